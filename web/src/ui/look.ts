// Gives the page the game's own theme and size of text.

import type { Look } from "../engine/protocol";

export function applyLook(look: Look): void {
  const root = document.documentElement;
  for (const [name, colour] of Object.entries(look.colours))
    root.style.setProperty(`--${name}`, colour);
  root.style.setProperty("--scale", String(look.text_scale));
  root.classList.toggle("light", look.is_light);
  root.classList.toggle("projector", look.is_projector);
  root.classList.toggle("still", look.reduced_motion);
}
