// Says plainly when work is not being kept, or the game has stopped.

import type { Game } from "../game/game";
import type { Store, Trouble } from "../storage/store";
import { button } from "../ui/dom";
import { hideNotice, showNotice } from "../ui/notices";

const TROUBLES: Record<Trouble, string> = {
  refused:
    "This browser does not let gridcoil store anything, so your work will be lost when you close or reload the page.",
  full: "This browser's storage is full, so your latest changes are not being kept. Delete a game that you no longer need.",
};

export function warnOfStorage(store: Store, rescue: () => void): void {
  if (!store.trouble) return hideNotice("storage");
  showNotice(
    "storage",
    TROUBLES[store.trouble],
    button("Download my work", rescue, { class: "primary" }),
  );
}

/** With no game, takes the warning away. */
export function warnOfStopping(game: Game | undefined): void {
  const folder = game?.withheld;
  if (!game) return hideNotice("stopped");
  if (!folder)
    return showNotice("failure", "The game stopped unexpectedly, and has been started again.");
  const words =
    "The game stopped unexpectedly. Your code is safe, and will not run again until you say so.";
  showNotice(
    "stopped",
    words,
    button("Run it again", () => game.workIn(folder), { class: "primary" }),
  );
}
