// A zip as text, in a link's fragment or in a copy of the page. docs/stored-data.md has the format.

import { fromBase64, toBase64 } from "../base64";

const VERSION = 1;
/** Browsers take twice this in a link, but mail and chat take far less. */
const LONGEST_PARCEL = 1_000_000;

export function wrap(zip: Uint8Array): string {
  const base64 = toBase64(zip);
  const parcel = `share${VERSION}=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  if (parcel.length > LONGEST_PARCEL)
    throw new Error("it is too large for that: download it instead");
  return parcel;
}

/** Undefined if the text is no parcel at all. */
export function unwrap(parcel: string): Uint8Array<ArrayBuffer> | undefined {
  const [heading, version] = /^share(\d+)=/.exec(parcel) ?? [];
  if (!heading) return undefined;
  if (Number(version) !== VERSION)
    throw new Error("it was made by a newer gridcoil, and needs one");
  if (parcel.length > LONGEST_PARCEL) throw new Error("it is too long");
  try {
    return fromBase64(parcel.slice(heading.length).replaceAll("-", "+").replaceAll("_", "/"));
  } catch {
    throw new Error("it has been cut short or changed on its way here");
  }
}
