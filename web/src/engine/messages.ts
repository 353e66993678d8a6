// What passes between the page and a worker that holds an instance of the engine.

import type { Frame, Size } from "./protocol";

/** Null deletes a file, or a whole folder. */
export type FileChange = [path: string, contents: string | Uint8Array | null];

export interface OutgoingFile {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** What the engine has written. */
export interface Written {
  /** Null for a file that it has deleted. */
  stored: [path: string, text: string | null][];
  outbox: OutgoingFile[];
  lastGame?: Uint8Array<ArrayBuffer>;
}

export type ToWorker =
  | { kind: "start"; module: WebAssembly.Module }
  | { kind: "ask"; id: number; request: object; files: FileChange[]; writes: boolean }
  | { kind: "display"; canvas: OffscreenCanvas }
  | { kind: "size"; size: Size };

export type FromWorker =
  | { kind: "answer"; id: number; value?: unknown; error?: string; written?: Written }
  | { kind: "frame"; frame: Frame; written?: Written }
  | { kind: "died"; why: string };
