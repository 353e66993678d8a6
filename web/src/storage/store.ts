// The user's files, kept in the browser as they are typed. docs/stored-data.md has the format.

import { HOME, freePath, isInside, projectOf } from "../paths";

/** Each file is one key: this, with the version of the format, and then its path from `HOME`. */
const PREFIX = "gridcoil/1";

export type Trouble = "refused" | "full";

/** The engine's changes and another tab's are `elsewhere`. */
export type Origin = "here" | "elsewhere";

export class Store {
  /** Why some files are only in memory. */
  trouble?: Trouble;
  private readonly files = new Map<string, string>();
  /** Each file as the browser was last known to hold it. */
  private readonly kept = new Map<string, string>();
  private readonly unkept = new Set<string>();
  private readonly listeners: ((path: string, origin: Origin) => void)[] = [];
  private troubleListener = (): void => {};

  constructor() {
    this.readAll();
    addEventListener("storage", (event) => {
      if (event.key?.startsWith(`${PREFIX}/`)) this.adopt(event.key);
      // Someone has cleared the storage, but what is open here need not be lost.
      else if (event.key === null) this.keepAll();
    });
    // A tab that was asleep has missed those events.
    document.addEventListener("visibilitychange", () => this.readAll());
    addEventListener("beforeunload", (event) => {
      if (this.unkeptProjects().length > 0) event.preventDefault();
    });
  }

  onChange(listener: (path: string, origin: Origin) => void): void {
    this.listeners.push(listener);
  }

  onTrouble(listener: () => void): void {
    this.troubleListener = listener;
    listener();
  }

  read(path: string): string | undefined {
    return this.files.get(path);
  }

  inside(folder: string): Map<string, string> {
    return new Map([...this.files].filter(([path]) => isInside(path, folder)));
  }

  /** Null deletes the file. */
  write(path: string, text: string | null, origin: Origin = "here"): void {
    if (text === (this.files.get(path) ?? null)) return;
    this.setInMemory(path, text);
    this.unkept.add(path);
    this.keep();
    this.listeners.forEach((listener) => listener(path, origin));
  }

  /** The folders that have a change which the browser does not hold. */
  unkeptProjects(): string[] {
    return [...new Set([...this.unkept].flatMap((path) => projectOf(path) ?? []))];
  }

  private setInMemory(path: string, text: string | null): void {
    if (text === null) this.files.delete(path);
    else this.files.set(path, text);
  }

  private readAll(): void {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(`${PREFIX}/`));
      new Set([...keys, ...[...this.kept.keys()].map(keyOf)]).forEach((key) => this.adopt(key));
    } catch {
      this.trouble = "refused";
    }
  }

  /** Takes in another tab's change, unless this one has a change of its own waiting. */
  private adopt(key: string): void {
    const path = HOME + key.slice(PREFIX.length);
    const text = localStorage.getItem(key);
    if (this.unkept.has(path) || text === (this.kept.get(path) ?? null)) return;
    this.noteKept(path, text);
    this.setInMemory(path, text);
    this.listeners.forEach((listener) => listener(path, "elsewhere"));
  }

  private noteKept(path: string, text: string | null): void {
    if (text === null) this.kept.delete(path);
    else this.kept.set(path, text);
  }

  private keepAll(): void {
    this.kept.clear();
    this.files.forEach((_, path) => this.unkept.add(path));
    this.keep();
  }

  /** Tries all that is owed, so the first write that works makes up for those that failed. */
  private keep(): void {
    const before = this.trouble;
    this.trouble = undefined;
    // Deletions make room for the rest.
    const owed = [...this.unkept].sort(
      (a, b) => Number(this.files.has(a)) - Number(this.files.has(b)),
    );
    for (const path of owed) {
      try {
        this.keepOne(path);
        this.unkept.delete(path);
      } catch (error) {
        const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
        this.trouble = isFull ? "full" : "refused";
      }
    }
    if (this.trouble !== before) this.troubleListener();
  }

  private keepOne(path: string): void {
    const text = this.files.get(path) ?? null;
    const theirs = localStorage.getItem(keyOf(path));
    if (theirs !== null && theirs !== this.kept.get(path) && theirs !== text && projectOf(path)) {
      // Two tabs changed it at once. As a .txt, the other's is kept and is not played.
      const copy = keyOf(freePath(`${path}.other_tab.txt`, (it) => this.files.has(it)));
      localStorage.setItem(copy, theirs);
      this.adopt(copy);
      this.noteKept(path, theirs);
    }
    if (text === null) localStorage.removeItem(keyOf(path));
    else localStorage.setItem(keyOf(path), text);
    this.noteKept(path, text);
  }
}

function keyOf(path: string): string {
  return PREFIX + path.slice(HOME.length);
}
