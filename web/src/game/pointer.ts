// The mouse and a finger. The engine tells taps from swipes.

import type { Input, PointerStep } from "../engine/protocol";

/** A touchpad scrolls by less than this at a time. */
const PIXELS_A_NOTCH = 90;

export function listenToPointer(target: HTMLElement, send: (input: Input) => void): void {
  const follow = (step: PointerStep) => (event: PointerEvent) => {
    if (!event.isPrimary || event.button === 1) return;
    const { left, top } = target.getBoundingClientRect();
    const x = Math.floor((event.clientX - left) * devicePixelRatio);
    const y = Math.floor((event.clientY - top) * devicePixelRatio);
    if (step === "down") target.setPointerCapture(event.pointerId);
    send({
      kind: "pointer",
      step,
      x,
      y,
      is_finger: event.pointerType === "touch",
      is_right: event.button === 2,
    });
    // Not before the finger lifts, as larger text would move what it is on.
    if (step === "up" && event.pointerType === "touch") send({ kind: "touch", is_likely: true });
  };
  target.addEventListener("pointerdown", follow("down"));
  target.addEventListener("pointermove", follow("move"));
  target.addEventListener("pointerleave", follow("move"));
  target.addEventListener("pointerup", follow("up"));
  target.addEventListener("pointercancel", follow("up"));
  target.addEventListener("contextmenu", (event) => event.preventDefault());

  let scrolled = 0;
  const turnWheel = (event: WheelEvent): void => {
    const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    scrolled += isInPixels ? event.deltaY / PIXELS_A_NOTCH : Math.sign(event.deltaY);
    const notches = Math.trunc(scrolled);
    scrolled -= notches;
    if (notches !== 0) send({ kind: "wheel", notches });
  };
  target.addEventListener("wheel", turnWheel, { passive: true });
}
