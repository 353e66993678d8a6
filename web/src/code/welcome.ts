// What the code's pane shows while there is no game.

import type { Game } from "../game/game";
import { type Child, button, element } from "../ui/dom";
import { type IconName, icon } from "../ui/icons";

export function welcome(game: Game, browse: () => void): HTMLElement {
  const card = (name: IconName, title: string, about: string, act: () => unknown): Child =>
    button([icon(name), element("b", {}, title), element("span", {}, about)], act);
  const learn = (): void => {
    game.send({ kind: "learn" });
    game.screen.element.focus();
  };
  return element(
    "div",
    { class: "welcome" },
    element("h2", {}, "Change the rules while you play"),
    element(
      "p",
      { class: "muted" },
      "Every rule of every game is a few lines of Lua. Start a game to see its code here, or:",
    ),
    card("bulb", "Learn", "Eight short lessons, each with its own tests", learn),
    card("plus", "Make a game", "Start from a small one that works", () =>
      game.send({ kind: "make" }),
    ),
    card("book", "Read the built-in rules", "Lasers, portals, darkness and many more", browse),
  );
}
