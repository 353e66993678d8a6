// The built-in rules, variants, mixes, bots and levels, to choose one to read.

import type { Shelf, SourceFile } from "../engine/protocol";
import { BUILT_IN, fileName } from "../paths";
import { openDialog } from "../ui/dialog";
import { button, element, fill } from "../ui/dom";

function sourceOf(shelf: Shelf, { name, text }: Shelf["files"][number]): SourceFile {
  const isMap = shelf.name === "levels" && !text.startsWith("--");
  return { path: `${BUILT_IN}${shelf.name}/${name}.${isMap ? "txt" : "lua"}`, text };
}

export function findOnShelves(shelves: Shelf[], pathOrName: string): SourceFile | undefined {
  const all = shelves.flatMap((shelf) => shelf.files.map((file) => sourceOf(shelf, file)));
  return all.find((it) => it.path === pathOrName || fileName(it.path) === pathOrName);
}

export function openShelves(shelves: Shelf[], read: (file: SourceFile) => void): void {
  const search = element("input", {
    type: "search",
    placeholder: "Search",
    "aria-label": "Search",
  });
  const list = element("div", { class: "shelves" });
  const draw = (): void => {
    const wanted = search.value.trim().toLowerCase();
    const sections = shelves.map((shelf) => {
      const files = shelf.files.filter((it) =>
        `${it.name} ${it.about}`.toLowerCase().includes(wanted),
      );
      const cards = files.map((file) =>
        button([element("b", {}, file.name), element("span", {}, file.about)], () => {
          dialog.close();
          read(sourceOf(shelf, file));
        }),
      );
      return cards.length > 0 && element("section", {}, element("h3", {}, shelf.name), ...cards);
    });
    fill(
      list,
      ...sections,
      !sections.some(Boolean) && element("p", { class: "muted" }, "Nothing found."),
    );
  };
  search.oninput = draw;
  draw();
  const dialog = openDialog("Built-in rules to read and copy", "large", search, list);
}
