import { zipSync } from "fflate";
import { PAGE } from "./browser";
import { writeFile } from "./desktop";

function zipped(files) {
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([name, it]) => [name, Buffer.from(it)])),
  );
}

/** Gives its path. */
export function zipOf(name, files) {
  return writeFile(name, zipped(files));
}

export function linkTo(files) {
  return `${PAGE}#share1=${Buffer.from(zipped(files)).toString("base64url")}`;
}
