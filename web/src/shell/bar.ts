// The strip at the top, and its menu.

import type { Game } from "../game/game";
import { openDialog } from "../ui/dialog";
import { button, element, fill } from "../ui/dom";
import { icon } from "../ui/icons";

export type MenuItem = [label: string, action: () => unknown];

export function bar(
  game: Game,
  codeButton: HTMLElement,
  share: () => void,
  menu: () => MenuItem[][],
): HTMLElement {
  const title = element("span", { class: "title" });
  game.watch(["place"], () => {
    const name = game.status.place.title;
    fill(title, name);
    document.body.classList.toggle("at-menu", game.status.place.is_at_menu);
    document.title = name ? `${name} - gridcoil` : "gridcoil";
  });
  const openMenu = (): void => {
    const itemOf = ([label, action]: MenuItem): HTMLElement =>
      button(label, () => {
        dialog.close();
        game.screen.element.focus();
        action();
      });
    const groups = menu().filter((items) => items.length > 0);
    const dialog = openDialog(
      "More",
      "menu",
      ...groups.map((items) => element("section", {}, ...items.map(itemOf))),
    );
  };
  // Taking the keys from the game would pause it.
  codeButton.onmousedown = (event) => event.preventDefault();
  return element(
    "header",
    { class: "bar" },
    element("h1", {}, "gridcoil"),
    title,
    codeButton,
    button([icon("share"), "Share"], share),
    button(icon("menu"), openMenu, {
      "aria-label": "More",
      title: "More",
      "aria-haspopup": "dialog",
    }),
  );
}
