// Puts the page together, and decides what it opens on.

import { FileActions } from "../code/file-actions";
import { type Engine, unpack } from "../engine/embedded";
import { Jobs } from "../engine/jobs";
import type { Arrival, Input } from "../engine/protocol";
import { Game } from "../game/game";
import { listenToGamepads } from "../game/gamepads";
import { listenToKeys } from "../game/keyboard";
import { listenToPointer } from "../game/pointer";
import { handInWork } from "../lesson/pane";
import { openMarking } from "../marking/dialog";
import { fileName } from "../paths";
import { Arrivals } from "../sharing/arrivals";
import { chooseFiles } from "../sharing/download";
import { ownParcel } from "../sharing/page-copy";
import { Sharing } from "../sharing/share-dialog";
import { readLastGame } from "../storage/last-game";
import { changeVisit, readVisit } from "../storage/page-state";
import { Store } from "../storage/store";
import { confirmDeletion, openDialog } from "../ui/dialog";
import { element } from "../ui/dom";
import { applyLook } from "../ui/look";
import { attempt, noticeArea } from "../ui/notices";
import { type MenuItem, bar } from "./bar";
import { Layout } from "./layout";
import { warnOfStopping, warnOfStorage } from "./warnings";

export class Shell {
  private readonly store = new Store();
  private readonly jobs: Jobs;
  private readonly game: Game;
  private readonly layout: Layout;
  private readonly sharing: Sharing;
  private readonly arrivals: Arrivals;

  constructor(private readonly engine: Engine) {
    const { store } = this;
    const jobs = (this.jobs = new Jobs(engine));
    const game = (this.game = new Game(engine, store, jobs));
    const layout = (this.layout = new Layout(store, game, jobs));
    this.sharing = new Sharing(store, game, jobs);
    this.arrivals = new Arrivals(game, (...arrival) => this.follow(...arrival));
    const top = bar(
      game,
      layout.codeButton,
      () => this.sharing.openDialog(),
      () => this.menu(),
    );
    document.querySelector(".loading")?.replaceWith(top, noticeArea, layout.element);

    const send = (input: Input): void => game.send(input);
    listenToKeys(game.screen.element, send);
    listenToPointer(game.screen.element, send);
    listenToGamepads(send);
    game.watch(["look"], () => game.status.look && applyLook(game.status.look));
    game.watch(["place"], () => {
      changeVisit({ folder: game.folder ?? "" });
      if (!game.withheld) warnOfStopping(undefined);
    });
    game.onShowCode = () => layout.setShowsCode(true);
    game.onDeath = () => {
      warnOfStopping(game);
      layout.setShowsCode();
    };
    store.onTrouble(() => warnOfStorage(store, () => this.rescueWork()));
  }

  /** On what a link holds, or else where this tab had got to, or else on what the page was saved with. */
  open(): void {
    const { game, layout } = this;
    const visit = readVisit();
    const folder =
      this.store.inside(visit.folder).size > 0 && visit.folder ? visit.folder : undefined;
    game.start(visit.isAtRisk ? folder : undefined);
    game.screen.element.focus();
    layout.setShowsCode(visit.showsCode);
    if (game.withheld) warnOfStopping(game);
    if (this.arrivals.openLink() || game.withheld) return;
    if (folder) game.workIn(folder);
    else this.arrivals.openParcel(ownParcel(), "What this page was saved with");
  }

  private follow(arrival: Arrival, files: File[], isShared: boolean): void {
    if (arrival.kind === "class") return this.mark(files);
    // Someone who follows a link to a game is a player, until they ask for the code.
    if (arrival.kind !== "recording" && !isShared) this.layout.setShowsCode(true);
    if (arrival.kind === "added") this.layout.pane.open(arrival.paths[0] ?? "");
    this.game.screen.element.focus();
  }

  private menu(): MenuItem[][] {
    const { game } = this;
    const { folder } = game;
    const ifInFolder = (...items: MenuItem[]): MenuItem[] => (folder ? items : []);
    return [
      [
        ["Learn", () => game.send({ kind: "learn" })],
        ["Make a game", () => game.send({ kind: "make" })],
        ["Paint a level", () => this.paintLevel()],
      ],
      [
        [
          "Open a file…",
          () =>
            chooseFiles(".zip,.coil,.lua,.txt,.csv,.gnl,.nsnake,.png,.jpg,.jpeg", (it) =>
              this.arrivals.openFiles(it),
            ),
        ],
        ["Watch the last game", () => this.watchLastGame()],
        ...ifInFolder(
          ["Download this as a zip", () => this.rescueWork()],
          ["Hand in…", () => handInWork(game)],
          [`Delete ${fileName(folder ?? "")}…`, () => this.deleteFolder(folder ?? "")],
        ),
      ],
      [
        ["Mark a class…", () => this.mark([])],
        [
          game.status.look?.is_projector ? "Leave projector mode" : "Projector mode",
          () => game.send({ kind: "projector" }),
        ],
        ["Licences", () => attempt("The licences could not be shown.", showLicences)],
      ],
    ];
  }

  private mark(files: File[]): void {
    attempt("Marking could not begin.", () =>
      openMarking(this.engine, this.jobs, this.store, files),
    );
  }

  /** Downloads the open folder, and any other that the browser has not kept. */
  private rescueWork(): void {
    const open = this.game.folder;
    const folders = new Set([...(open ? [open] : []), ...this.store.unkeptProjects()]);
    attempt("Nothing was downloaded.", async () => {
      if (folders.size === 0) throw new Error("you have not made or opened anything yet");
      for (const folder of folders) await this.sharing.downloadFolder(folder);
    });
  }

  private watchLastGame(): void {
    attempt("There is nothing to watch.", async () => {
      const recording = await readLastGame();
      if (!recording) throw new Error("play a game first");
      this.arrivals.openFiles([new File([recording], "last.coil")]);
    });
  }

  /** A level needs a game to belong to, so one is made if none is open. */
  private paintLevel(): void {
    const { game } = this;
    const paint = (folder: string): void =>
      game.send({
        kind: "paint",
        path: new FileActions(this.store, folder).free("levels/my_level.txt"),
        folder,
      });
    if (game.status.place.folder) return paint(game.status.place.folder);
    let isAwaited = true;
    game.watch(["place"], () => {
      if (isAwaited && game.status.place.folder) paint(game.status.place.folder);
      isAwaited &&= !game.status.place.folder;
    });
    game.send({ kind: "make" });
  }

  private async deleteFolder(folder: string): Promise<void> {
    const warning = "All its files go from this browser, and cannot be brought back.";
    if (!(await confirmDeletion(`Delete ${fileName(folder)}?`, warning))) return;
    this.game.withheld = undefined;
    this.store.inside(folder).forEach((_, path) => this.store.write(path, null));
    this.game.send({ kind: "close_folder" }, [[folder, null]]);
    warnOfStopping(undefined);
  }
}

async function showLicences(): Promise<void> {
  const text = new TextDecoder().decode(await unpack("notices"));
  openDialog("Licences", "large", element("pre", { tabindex: "0" }, text));
}
