// Files that leave the page, and files that the user chooses for it.

import type { OutgoingFile } from "../engine/messages";
import { element } from "../ui/dom";

export function download({ name, bytes }: OutgoingFile): void {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  // A browser may ask where to save it first.
  setTimeout(() => URL.revokeObjectURL(href), 120_000);
}

export function chooseFiles(accept: string, chosen: (files: File[]) => void): void {
  const chooser = element("input", { type: "file", accept, multiple: true });
  chooser.onchange = () => chosen([...(chooser.files ?? [])]);
  chooser.click();
}
