// The keys, by their places on the keyboard, so that WASD is a square in every layout.

import type { Input } from "../engine/protocol";

const NAMES: Record<string, string> = {
  Equal: "plus",
  NumpadAdd: "plus",
  NumpadSubtract: "minus",
  NumpadDivide: "slash",
  ShiftLeft: "shift",
  ShiftRight: "shift",
  ControlLeft: "ctrl",
  ControlRight: "ctrl",
};

function nameOf({ code }: KeyboardEvent): string {
  return NAMES[code] ?? code.replace(/^(Key|Digit|Arrow|Numpad)/, "").toLowerCase();
}

/** The browser's shortcuts, and the page's own, and Shift+Tab as the way out of the game. */
function isForThePage(event: KeyboardEvent): boolean {
  const isShortcut =
    (event.ctrlKey && /^(Key|Digit|Tab)/.test(event.code)) || event.metaKey || event.altKey;
  return (
    (isShortcut && !event.getModifierState("AltGraph")) || (event.shiftKey && event.code === "Tab")
  );
}

export function listenToKeys(target: HTMLElement, send: (input: Input) => void): void {
  target.addEventListener("keydown", (event) => {
    if (isForThePage(event)) return;
    event.preventDefault();
    send({ kind: "key", name: nameOf(event), is_down: true });
    if ([...event.key].length === 1) send({ kind: "typed", text: event.key });
  });
  target.addEventListener("keyup", (event) =>
    send({ kind: "key", name: nameOf(event), is_down: false }),
  );
  target.addEventListener("blur", () => send({ kind: "focus_lost" }));
  // It goes to the document, as the game is no field.
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text").slice(0, 2000).replaceAll("\n", " ");
    if (text && document.activeElement === target) send({ kind: "typed", text });
  });
}
