// Work that must cost the game no frame: checks, tests and zips, in a second instance.

import type { Engine } from "./embedded";
import { Instance } from "./instance";
import type { FileChange, OutgoingFile } from "./messages";
import type { Diagnostic, Shelf } from "./protocol";

export type Files = ReadonlyMap<string, string>;

/** Makes an instance's `folder` hold just these files. */
export function replacing(folder: string, files: Files): FileChange[] {
  return [[folder, null], ...files];
}

export class Jobs {
  private current?: Instance;
  private knownShelves?: Promise<Shelf[]>;

  constructor(private readonly engine: Engine) {}

  async check(folder: string, files: Files, edited: string): Promise<Diagnostic[]> {
    return (await this.instance.ask("check", { folder, edited }, replacing(folder, files))).value;
  }

  async runTests(folder: string, files: Files): Promise<unknown[]> {
    return (await this.instance.ask("run_tests", { folder }, replacing(folder, files))).value;
  }

  async zip(folder: string, files: Files, isShared: boolean): Promise<OutgoingFile[]> {
    const details = { folder, is_shared: isShared };
    return (await this.instance.ask("pack_folder", details, replacing(folder, files))).outbox;
  }

  shelves(): Promise<Shelf[]> {
    return (this.knownShelves ??= this.instance.ask("shelves", {}).then((answer) => answer.value));
  }

  async lessonTitles(): Promise<string[]> {
    return (await this.instance.ask("papers", {})).value;
  }

  /** A player who never asks for the code never starts it. One that has died is replaced. */
  private get instance(): Instance {
    if (!this.current?.isAlive) this.current = new Instance(this.engine);
    return this.current;
  }
}
