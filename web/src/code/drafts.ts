// Takes what is typed to the game. After a pause it is checked first, so that a half-typed line is
// only underlined, and the game shows no mistake.

import type { Jobs } from "../engine/jobs";
import type { Diagnostic } from "../engine/protocol";
import type { Game } from "../game/game";
import { projectOf } from "../paths";
import { readChoices } from "../storage/page-state";
import type { Store } from "../storage/store";

const PAUSE_MS = 700;

export class Drafts {
  /** What the last check found. Undefined while the text is newer than that. */
  problems?: Diagnostic[];
  private edited = "";
  private timer = 0;
  private changes = 0;
  private isChecking = false;

  constructor(
    private readonly store: Store,
    private readonly game: Game,
    private readonly jobs: Jobs,
    private readonly changed: () => void,
  ) {
    store.onChange((path) => {
      if (projectOf(path) === game.status.place.folder) this.checkAfter(PAUSE_MS, path);
    });
  }

  /** Whatever mistakes it has. */
  applyNow(edited: string): void {
    this.game.apply(this.game.status.place.folder ?? undefined);
    this.checkAfter(0, edited);
  }

  checkAfter(delay: number, edited: string): void {
    this.edited = edited;
    this.changes++;
    const wasChecked = this.problems !== undefined;
    this.problems = undefined;
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => void this.check(), delay);
    // Of a run of keys, only the first has anything new to show.
    if (wasChecked || delay === 0) this.changed();
  }

  private async check(): Promise<void> {
    const { folder } = this.game.status.place;
    if (!folder) return;
    // A slow check must not have a queue grow behind it.
    if (this.isChecking) return void (this.timer = window.setTimeout(() => void this.check(), 100));
    const changes = this.changes;
    this.isChecking = true;
    const problems = await this.jobs
      .check(folder, this.store.inside(folder), this.edited)
      .catch(uncheckable);
    this.isChecking = false;
    if (changes !== this.changes) return;
    this.problems = problems;
    const hasNoError = problems.every((it) => it.severity !== "error");
    if (hasNoError && readChoices(this.store).appliesOnPause) this.game.apply(folder);
    this.changed();
  }
}

function uncheckable(): Diagnostic[] {
  const message = "this could not be checked, because of a fault in gridcoil itself";
  return [
    { severity: "error", file: null, line: null, column: null, excerpt: null, message, help: null },
  ];
}
