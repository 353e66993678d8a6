// The bar between the code and the game, which is dragged or moved with the arrows.

import { element } from "./dom";

const MIN_SHARE = 0.2;
const MAX_SHARE = 0.8;
const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
};

export class Divider {
  readonly element = element("div", {
    class: "divider",
    role: "separator",
    tabindex: "0",
    "aria-label": "Share of the window for the code",
  });
  private share = 0.5;

  constructor(
    private readonly area: HTMLElement,
    settled: (share: number) => void,
  ) {
    this.element.onpointerdown = (event) => {
      event.preventDefault();
      this.element.setPointerCapture(event.pointerId);
    };
    this.element.onpointermove = (event) => {
      if (this.element.hasPointerCapture(event.pointerId)) this.follow(event);
    };
    this.element.onlostpointercapture = () => settled(this.share);
    this.element.onkeydown = (event) => {
      const step = KEY_STEPS[event.key];
      if (!step) return;
      event.preventDefault();
      this.moveTo(this.share + step * 0.03);
      settled(this.share);
    };
  }

  moveTo(share: number): void {
    this.share = Math.min(MAX_SHARE, Math.max(MIN_SHARE, share));
    this.area.style.setProperty("--code-share", `${this.share * 100}%`);
    this.element.setAttribute("aria-valuenow", String(Math.round(this.share * 100)));
  }

  /** In a narrow window the code is below the game. */
  private follow({ clientX, clientY }: PointerEvent): void {
    const { left, bottom, width, height } = this.area.getBoundingClientRect();
    const isAcross = this.element.offsetWidth > this.element.offsetHeight;
    this.moveTo(isAcross ? (bottom - clientY) / height : (clientX - left) / width);
  }
}
