// The instance that plays: its files, its status, and its replacement if it dies.

import type { Engine } from "../engine/embedded";
import { Instance, InstanceEnded } from "../engine/instance";
import type { Files, Jobs } from "../engine/jobs";
import type { FileChange, Written } from "../engine/messages";
import type { Frame, Input, PageEffect, Status, TestRun } from "../engine/protocol";
import { HOME, isInside, isOfProfile, projectOf } from "../paths";
import { download } from "../sharing/download";
import { keepLastGame } from "../storage/last-game";
import { changeVisit } from "../storage/page-state";
import type { Store } from "../storage/store";
import { reasonOf, showNotice } from "../ui/notices";
import { Screen } from "./screen";
import { Speaker } from "./speaker";

/** A tab that is still there this long after new rules ran was not killed by them. */
const RISK_MS = 4000;

/** An instance that dies with no rules of the user's to withhold is likely to die again. */
const MAX_UNEXPLAINED_DEATHS = 3;

const FIRST_STATUS: Status = {
  look: null,
  place: {
    title: null,
    folder: null,
    file: null,
    has_game: false,
    is_at_menu: true,
    is_painting: false,
    pupil: "",
  },
  lesson: null,
  running: null,
  problems: { load: null, tick: null },
  log: [],
  coverage: null,
};

export class Game {
  readonly screen = new Screen();
  status = FIRST_STATUS;
  /** The folder whose rules were running when an instance died. None is run again unasked. */
  withheld?: string;
  onDeath = (): void => {};
  onShowCode = (): void => {};
  instance!: Instance;
  /** The files as the instance has them. Typing reaches it only through `apply`. */
  private readonly applied = new Map<string, string>();
  private readonly speaker = new Speaker();
  private readonly listeners: [keyof Status, () => void][] = [];
  private nextTestRun?: TestRun;
  private isTesting = false;
  private riskTimer = 0;
  private unexplainedDeaths = 0;

  constructor(
    private readonly engine: Engine,
    private readonly store: Store,
    private readonly jobs: Jobs,
  ) {
    store.onChange((path) => {
      if (isOfProfile(path)) this.give((it) => it === path, "profile_changed");
      else if (projectOf(path) !== this.status.place.folder) this.apply(projectOf(path));
    });
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) return;
      this.send({ kind: "hidden" });
      this.screen.requestFrame();
    });
    addEventListener("pagehide", () => changeVisit({ isAtRisk: false }));
  }

  /** The one that is open. It stays so when the game has stopped, so that its text can be mended. */
  get folder(): string | undefined {
    return this.status.place.folder ?? this.withheld;
  }

  /** Opens on the menu. */
  start(withheld?: string): void {
    this.withheld = withheld;
    this.instance = new Instance(this.engine, {
      frame: (frame) => this.takeFrame(frame),
      written: (written) => this.takeWritten(written),
      died: (why) => this.replaceInstance(why),
    });
    this.applied.clear();
    // An empty folder keeps the name from being given to a new game.
    const placeholder: FileChange[] = withheld ? [[`${withheld}/.withheld`, ""]] : [];
    const files = [...placeholder, ...this.changes(() => true)];
    this.send({ kind: "touch", is_likely: matchMedia("(pointer: coarse)").matches }, files);
    this.screen.showInstance(this.instance);
  }

  /** Calls `listener` whenever one of these parts of the status has changed. */
  watch(parts: (keyof Status)[], listener: () => void): void {
    parts.forEach((part) => this.listeners.push([part, listener]));
  }

  send(input: Input, files: FileChange[] = []): void {
    this.instance.ask("input", { input }, files).catch((error: unknown) => {
      if (!(error instanceof InstanceEnded)) showNotice("failure", reasonOf(error));
    });
  }

  /** As saving does on a desktop. */
  apply(folder: string | undefined): void {
    if (folder && this.give((path) => isInside(path, folder), "files_changed")) this.takeRisk();
  }

  isApplied(folder: string): boolean {
    const [typed, applied] = [this.store.inside(folder), this.appliedFiles(folder)];
    return (
      typed.size === applied.size && [...typed].every(([path, text]) => applied.get(path) === text)
    );
  }

  workIn(folder: string): void {
    if (folder === this.withheld) this.withheld = undefined;
    this.apply(folder);
    this.takeRisk();
    this.send({ kind: "work_in", folder });
  }

  private appliedFiles(folder: string): Files {
    return new Map([...this.applied].filter(([path]) => isInside(path, folder)));
  }

  /** Says whether any of those files had changed. */
  private give(
    isWanted: (path: string) => boolean,
    kind: "files_changed" | "profile_changed",
  ): boolean {
    const changes = this.changes(isWanted);
    if (changes.length > 0) this.send({ kind }, changes);
    return changes.length > 0;
  }

  /** How the store differs from the instance, which is then taken to have those changes. */
  private changes(isWanted: (path: string) => boolean): FileChange[] {
    const changes: FileChange[] = [];
    for (const path of new Set([...this.applied.keys(), ...this.store.inside(HOME).keys()])) {
      const text = this.store.read(path);
      const isWithheld = this.withheld !== undefined && isInside(path, this.withheld);
      if (!isWanted(path) || isWithheld || text === this.applied.get(path)) continue;
      if (text === undefined) this.applied.delete(path);
      else this.applied.set(path, text);
      changes.push([path, text ?? null]);
    }
    return changes;
  }

  private takeRisk(): void {
    changeVisit({ isAtRisk: true });
    clearTimeout(this.riskTimer);
    this.riskTimer = window.setTimeout(() => changeVisit({ isAtRisk: false }), RISK_MS);
  }

  private takeWritten({ stored, outbox, lastGame }: Written): void {
    for (const [path, text] of stored) {
      if (text === null) this.applied.delete(path);
      else this.applied.set(path, text);
      this.store.write(path, text, "elsewhere");
    }
    outbox.forEach(download);
    if (lastGame) void keepLastGame(lastGame);
  }

  private takeFrame({ status, effects }: Frame): void {
    const left = this.status.place.folder;
    this.update(status);
    if (left && left !== this.status.place.folder) this.apply(left);
    effects.forEach((effect) => this.perform(effect));
  }

  private update(change: Partial<Status>): void {
    this.status = { ...this.status, ...change };
    const told = this.listeners.filter(([part]) => part in change).map(([, listener]) => listener);
    new Set(told).forEach((listener) => listener());
  }

  private perform(effect: PageEffect): void {
    switch (effect.kind) {
      case "play_sound":
        return this.speaker.play(effect);
      case "show_code":
        return this.onShowCode();
      case "report":
        return console.info(effect.text);
      case "run_tests":
        this.nextTestRun = effect.run;
        if (!this.isTesting) void this.runTests();
    }
  }

  /** Of the runs that are asked for during one, only the last is made. */
  private async runTests(): Promise<void> {
    this.isTesting = true;
    for (let run; (run = this.nextTestRun);) {
      this.nextTestRun = undefined;
      const reports = await this.jobs
        .runTests(run.folder, this.appliedFiles(run.folder))
        .catch((error) => {
          showNotice("failure", `The tests could not be run. ${reasonOf(error)}`);
          return [];
        });
      this.send({ kind: "tested", run, reports });
    }
    this.isTesting = false;
  }

  private replaceInstance(why: string): void {
    console.error(`gridcoil stopped: ${why}`);
    const { look, place } = this.status;
    if (!place.folder) this.unexplainedDeaths += 1;
    if (!look || this.unexplainedDeaths >= MAX_UNEXPLAINED_DEATHS) {
      return showNotice("failure", `gridcoil cannot start in this browser: ${why}`);
    }
    this.start(this.folder);
    this.update(FIRST_STATUS);
    this.onDeath();
  }
}
