// The canvas that the game is drawn on, with one pixel for each of the screen's own.

import type { Instance } from "../engine/instance";
import type { Size } from "../engine/protocol";
import { element, fill } from "../ui/dom";

export class Screen {
  readonly element = element("div", {
    class: "game",
    tabindex: "0",
    role: "application",
    "aria-label": "The game. Shift and Tab leaves it.",
  });
  private instance?: Instance;
  private size?: Size;

  constructor() {
    new ResizeObserver(() => this.measure()).observe(this.element);
    this.watchPixelRatio();
  }

  /** A canvas can be handed over only once, so each instance gets a new one. */
  showInstance(instance: Instance): void {
    const canvas = element("canvas");
    fill(this.element, canvas);
    const offscreen = canvas.transferControlToOffscreen();
    instance.post({ kind: "display", canvas: offscreen }, [offscreen]);
    this.instance = instance;
    this.measure();
  }

  /** Has a frame made even in a hidden tab, which brings in what the engine has written. */
  requestFrame(): void {
    if (this.size) this.instance?.post({ kind: "size", size: this.size });
  }

  private measure(): void {
    const box = this.element.getBoundingClientRect();
    const width = Math.max(1, Math.floor(box.width * devicePixelRatio));
    const height = Math.max(1, Math.floor(box.height * devicePixelRatio));
    // Stretching it over a part of a pixel would blur it.
    this.element.style.setProperty("--width", `${width / devicePixelRatio}px`);
    this.element.style.setProperty("--height", `${height / devicePixelRatio}px`);
    this.size = { width, height, pixel_ratio: devicePixelRatio };
    this.requestFrame();
  }

  /** It changes with no resize when the window is dragged to a projector. */
  private watchPixelRatio(): void {
    const changed = (): void => {
      this.measure();
      this.watchPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, {
      once: true,
    });
  }
}
