// The instance's files: taking in the page's changes, and finding those that the engine made.

import { fromBase64, toBase64 } from "../base64";
import type { FileChange, Written } from "../engine/messages";
import { HOME, RUNS, fileName, isInside, isPicture } from "../paths";
import type { FileSystem } from "./emscripten";

const OUTBOX = `${HOME}/outbox`;
const LAST_GAME = `${HOME}/last.coil`;
const LOCK = `${HOME}/lock`;

export class InstanceFiles {
  /** The engine replaces a file to write it, so a new inode means new contents. */
  private readonly inodes = new Map<string, number>();

  constructor(private readonly system: FileSystem) {
    system.mkdirTree(HOME);
    // The menu looks for games in the current folder, so that must be one with none.
    system.chdir("/tmp");
  }

  change(changes: FileChange[]): void {
    for (const [path, contents] of changes) {
      this.remove(path);
      if (contents === null) continue;
      this.system.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      const isEncoded = typeof contents === "string" && isPicture(path);
      this.system.writeFile(path, isEncoded ? fromBase64(contents) : contents);
      this.inodes.set(path, this.system.stat(path).ino);
    }
  }

  takeWritten(): Written {
    const written: Written = { stored: [], outbox: [] };
    const present = new Map(this.walk(HOME));
    // Deletions come first, as they make room in the browser's storage.
    for (const path of this.inodes.keys()) {
      if (!isInside(path, RUNS) || present.has(path)) continue;
      this.inodes.delete(path);
      written.stored.push([path, null]);
    }
    for (const [path, inode] of present) {
      if (this.inodes.get(path) === inode) continue;
      this.inodes.set(path, inode);
      const bytes = this.system.readFile(path);
      if (path === LAST_GAME) {
        written.lastGame = bytes;
      } else if (isInside(path, OUTBOX)) {
        written.outbox.push({ name: fileName(path), bytes });
        this.remove(path);
      } else {
        written.stored.push([
          path,
          isPicture(path) ? toBase64(bytes) : new TextDecoder().decode(bytes),
        ]);
      }
    }
    return written;
  }

  /** Without the hidden files, which are the same in every folder and are not stored. */
  private *walk(folder: string): Generator<[string, number]> {
    for (const name of this.system.readdir(folder)) {
      const path = `${folder}/${name}`;
      if (name.startsWith(".") || path === LOCK) continue;
      const { ino, mode } = this.system.stat(path);
      if (this.system.isDir(mode)) yield* this.walk(path);
      else yield [path, ino];
    }
  }

  private remove(path: string): void {
    if (!this.system.analyzePath(path).exists) return;
    this.inodes.delete(path);
    if (!this.system.isDir(this.system.stat(path).mode)) return this.system.unlink(path);
    for (const name of this.system.readdir(path)) {
      if (name !== "." && name !== "..") this.remove(`${path}/${name}`);
    }
    this.system.rmdir(path);
  }
}
