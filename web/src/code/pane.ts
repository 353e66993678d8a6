// The code beside the game: its tabs, its editor and its foot.

import { Editor } from "../editor/editor";
import type { Jobs } from "../engine/jobs";
import type { Diagnostic, SourceFile } from "../engine/protocol";
import type { Game } from "../game/game";
import { isPicture } from "../paths";
import { changeChoices, changeVisit, readChoices, readVisit } from "../storage/page-state";
import type { Store } from "../storage/store";
import { type Child, button, element, fill, refill } from "../ui/dom";
import { type IconName, icon } from "../ui/icons";
import { attempt } from "../ui/notices";
import { type Document, Documents } from "./documents";
import { Drafts } from "./drafts";
import { FileActions } from "./file-actions";
import { Foot, type Standing } from "./foot";
import { pictureOf } from "./picture";
import { findOnShelves, openShelves } from "./shelves";
import { Tabs } from "./tabs";
import { welcome } from "./welcome";

/** A failed tick does not move the cursor of someone who typed this lately. */
const STILL_TYPING_MS = 3000;

export class CodePane {
  readonly element = element("section", { class: "code", "aria-label": "Code" });
  private readonly documents: Documents;
  private readonly drafts: Drafts;
  private readonly editor: Editor;
  private readonly tabs = new Tabs((path) => this.open(path));
  private readonly tools = element("div", { class: "tools" });
  private readonly offer = element("div", { class: "offer" });
  private readonly picture = element("figure");
  private readonly foot: Foot;
  private drawnFile?: string;
  private drawnFolder: string | null = null;
  private typedAt = -Infinity;

  constructor(
    private readonly store: Store,
    private readonly game: Game,
    private readonly jobs: Jobs,
  ) {
    this.documents = new Documents(store, game);
    this.documents.wanted = readVisit().file;
    this.drafts = new Drafts(store, game, jobs, () => this.drawProblems());
    this.editor = new Editor((path, text) => {
      this.typedAt = performance.now();
      store.write(path, text);
    });
    this.foot = new Foot({
      goTo: (pathOrName, line) => void this.goTo(pathOrName, line).then(() => this.focus()),
      play: () => this.play(),
      setAppliesOnPause: (appliesOnPause) => {
        changeChoices(store, { appliesOnPause });
        this.drafts.checkAfter(0, this.documents.wanted);
      },
    });
    const head = element("div", { class: "head" }, this.tabs.element, this.tools);
    const nothingOpen = welcome(game, () => this.browse());
    this.element.append(
      head,
      this.offer,
      this.editor.element,
      this.picture,
      this.foot.element,
      nothingOpen,
    );

    store.onChange((path, origin) => {
      if (origin === "elsewhere" || path !== this.drawnFile || store.read(path) === undefined)
        this.draw();
    });
    game.watch(["place", "running"], () => this.draw());
    game.watch(["problems"], () => this.followFailure());
    game.watch(["log"], () => this.foot.drawLog(game.status.log));
    game.watch(["coverage"], () => this.drawCoverage());
    this.draw();
    this.followFailure();
  }

  get hasFocus(): boolean {
    return this.element.contains(document.activeElement);
  }

  focus(): void {
    if (this.documents.open) this.editor.focus();
    else this.element.querySelector<HTMLElement>(".welcome button")?.focus();
  }

  open(path: string): void {
    this.documents.wanted = path;
    changeVisit({ file: path });
    this.draw();
    if (this.drawnFile === path) this.drafts.checkAfter(0, path);
  }

  /** To someone whose game has stopped, this is asking for it to be run again. */
  apply(): void {
    const { folder } = this.game;
    if (folder && folder === this.game.withheld) this.game.workIn(folder);
    else this.drafts.applyNow(this.drawnFile ?? "");
  }

  play(): void {
    this.apply();
    this.game.screen.element.focus();
    this.game.send({ kind: "play" });
  }

  private draw(): void {
    const { folder } = this.game;
    const { open } = this.documents;
    this.element.classList.toggle("empty", !open);
    const picture = open && isPicture(open.path) ? open : undefined;
    this.element.classList.toggle("shows-picture", Boolean(picture));
    fill(this.picture, ...(picture ? pictureOf(picture) : []));
    if (open && !picture) this.editor.show(open.path, open.text, open.isReadOnly);
    const isNewFolder = this.drawnFolder !== this.game.status.place.folder;
    this.drawnFolder = this.game.status.place.folder;
    this.drawnFile = open?.path;
    const actions = folder ? new FileActions(this.store, folder) : undefined;
    refill(this.tools, ...this.toolsFor(open, actions));
    refill(this.offer, ...(open ? this.offerFor(open, actions) : []));
    if (isNewFolder && this.drawnFolder) this.drafts.checkAfter(0, open?.path ?? "");
    this.drawProblems();
    this.drawCoverage();
  }

  private toolsFor(open: Document | undefined, actions: FileActions | undefined): Child[] {
    const tool = (name: IconName, title: string, act: () => unknown): Child =>
      button(icon(name), act, { class: "quiet", title, "aria-label": title, "data-key": name });
    const own = open && !open.isReadOnly ? open.path : undefined;
    return [
      actions && tool("plus", "New file", () => this.openResult(actions.create())),
      actions &&
        own &&
        tool("pencil", "Rename this file", () => this.openResult(actions.rename(own))),
      actions && own && tool("bin", "Delete this file", () => this.openResult(actions.delete(own))),
      tool("book", "Built-in rules", () => this.browse()),
    ];
  }

  /** A strip above the text, for a file that has something to offer besides typing. */
  private offerFor(open: Document, actions: FileActions | undefined): Child[] {
    const strip = (words: string, label: string, act: () => unknown): Child[] => [
      element("span", {}, words),
      button(label, act, { class: "primary", "data-key": "offer" }),
    ];
    const { folder, has_game } = this.game.status.place;
    if (!open.isReadOnly) {
      if (!folder || !/^levels\/.*\.txt$/.test(open.label)) return [];
      return strip("A map can be painted too.", "Paint it", () => this.paint(open.path));
    }
    if (actions)
      return strip("This one is built in.", "Copy it into my game", () =>
        this.open(actions.copyIn(open)),
      );
    if (has_game)
      return strip("These rules are read only.", "Edit a copy", () =>
        this.game.send({ kind: "edit_copy" }),
      );
    return strip("This one is built in.", "Make a game", () => this.game.send({ kind: "make" }));
  }

  paint(path: string): void {
    const { folder } = this.game.status.place;
    if (!folder) return;
    this.game.apply(folder);
    this.game.send({ kind: "paint", path, folder });
    this.game.screen.element.focus();
  }

  private async openResult(action: Promise<string | undefined>): Promise<void> {
    const path = await action;
    if (path) this.open(path);
    this.focus();
  }

  private browse(): void {
    attempt("The built-in rules could not be listed.", async () => {
      openShelves(await this.jobs.shelves(), (file) => {
        this.read(file);
        this.focus();
      });
    });
  }

  private read(file: SourceFile): void {
    this.documents.reading = file;
    this.open(file.path);
  }

  private async goTo(pathOrName: string, line: number): Promise<void> {
    const known = this.documents.find(pathOrName);
    const builtIn = known ? undefined : findOnShelves(await this.jobs.shelves(), pathOrName);
    if (builtIn) this.read(builtIn);
    else if (known && known.path !== this.drawnFile) this.open(known.path);
    if (known ?? builtIn) this.editor.goToLine(line);
  }

  private followFailure(): void {
    const failure = this.game.status.problems.tick;
    this.drawProblems();
    if (failure?.file && failure.line && performance.now() - this.typedAt > STILL_TYPING_MS) {
      void this.goTo(failure.file, failure.line);
    }
  }

  private drawCoverage(): void {
    this.editor.markLinesRun(this.game.status.coverage);
    this.foot.drawCoverage(this.game.status.coverage);
  }

  private drawProblems(): void {
    const { folder } = this.game;
    const { open } = this.documents;
    const { load, tick } = this.game.status.problems;
    const isApplied = !folder || this.game.isApplied(folder);
    const checked = this.game.status.place.folder ? this.drafts.problems : [];
    // The game's own are about the text that it has.
    const ofGame = isApplied ? [load, tick].flatMap((it) => it ?? []) : [];
    const isNew = (it: Diagnostic): boolean =>
      ofGame.every((known) => known.file !== it.file || known.line !== it.line);
    const problems = [...ofGame, ...(checked ?? []).filter(isNew)];
    const { appliesOnPause } = readChoices(this.store);
    this.foot.drawStanding(standingOf(open, isApplied, ofGame, checked), appliesOnPause);
    this.tabs.draw(this.documents.all(), open?.path, problems);
    // Until the next check, the last underlines move with the text.
    if (!checked && ofGame.length === 0) return;
    this.foot.drawProblems(problems);
    this.editor.underline(problems);
  }
}

function standingOf(
  open: Document | undefined,
  isApplied: boolean,
  ofGame: Diagnostic[],
  checked?: Diagnostic[],
): Standing {
  if (open?.isReadOnly) return "reading";
  if (isApplied) return ofGame.length > 0 ? "refused" : "applied";
  if (!checked) return "typing";
  return checked.some((it) => it.severity === "error") ? "held" : "waiting";
}
