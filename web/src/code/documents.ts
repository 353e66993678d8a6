// Which files have tabs, and which of them is open.

import type { SourceFile } from "../engine/protocol";
import type { Game } from "../game/game";
import { fileName } from "../paths";
import type { Store } from "../storage/store";

export interface Document extends SourceFile {
  label: string;
  isReadOnly: boolean;
  /** In a lesson, it is no part of the pupil's work. */
  isTeachers: boolean;
}

export class Documents {
  /** Empty, or of a file that has gone, for the first. */
  wanted = "";
  /** A built-in file that has been opened to be read. */
  reading?: SourceFile;

  constructor(
    private readonly store: Store,
    private readonly game: Game,
  ) {}

  get open(): Document | undefined {
    const all = this.all();
    return all.find((it) => it.path === this.wanted) ?? all[0];
  }

  /** The main rule first, then the other rules, and then what is in folders. */
  all(): Document[] {
    const { place, running } = this.game.status;
    const { folder } = this.game;
    const own = folder
      ? [...this.store.inside(folder)].map((file) => this.ownFile(folder, ...file))
      : [];
    const rank = (it: Document): number =>
      it.path === place.file ? 0 : it.isTeachers ? 3 : it.label.includes("/") ? 2 : 1;
    own.sort((a, b) => rank(a) - rank(b) || a.label.localeCompare(b.label));
    const toRead = folder ? [] : [...(running ?? [])];
    if (this.reading && toRead.every((it) => it.path !== this.reading?.path))
      toRead.push(this.reading);
    const readOnly = toRead.map((it) => ({
      ...it,
      label: fileName(it.path),
      isReadOnly: true,
      isTeachers: false,
    }));
    return [...own, ...readOnly];
  }

  /** By its path, or as the log names it, by its file name alone. */
  find(pathOrName: string): Document | undefined {
    return this.all().find((it) => it.path === pathOrName || fileName(it.path) === pathOrName);
  }

  private ownFile(folder: string, path: string, text: string): Document {
    const label = path.slice(folder.length + 1);
    const isLesson = this.store.read(`${folder}/task.md`) !== undefined;
    const isTeachers = isLesson && (label === "task.md" || /^(tests|support|answer)\//.test(label));
    return { path, text, label, isReadOnly: false, isTeachers };
  }
}
