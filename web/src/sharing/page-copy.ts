// A copy of this page that opens on a game or a lesson.

import { embedded } from "../engine/embedded";

const PARCEL_ID = "opens-on";

/** As it was loaded, before anything was drawn. Its long texts are shared, not copied. */
const pristine = document.documentElement.cloneNode(true) as HTMLElement;

export function ownParcel(): string {
  return embedded(PARCEL_ID);
}

export function pageOpeningOn(parcel: string): Uint8Array<ArrayBuffer> {
  const copy = pristine.cloneNode(true) as HTMLElement;
  copy.querySelector(`#${PARCEL_ID}`)?.replaceChildren(parcel);
  return new TextEncoder().encode(`<!doctype html>\n${copy.outerHTML}\n`);
}
