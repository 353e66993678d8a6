// The last game's recording. It can be large, so it is kept apart from the user's own files.

import { createStore, get, set } from "idb-keyval";

const KEY = "last.coil";
const database = createStore("gridcoil", "recordings");

/** For where the browser refuses to keep it. */
let latest: Uint8Array<ArrayBuffer> | undefined;

export async function keepLastGame(recording: Uint8Array<ArrayBuffer>): Promise<void> {
  latest = recording;
  try {
    await set(KEY, recording, database);
  } catch {
    // It stays in memory, and the store tells of storage that is refused or full.
  }
}

export async function readLastGame(): Promise<Uint8Array<ArrayBuffer> | undefined> {
  try {
    return latest ?? (await get<Uint8Array<ArrayBuffer>>(KEY, database));
  } catch {
    return undefined;
  }
}
