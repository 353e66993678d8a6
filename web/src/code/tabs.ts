// A tab for each file.

import type { Diagnostic } from "../engine/protocol";
import { button, element, refill } from "../ui/dom";
import { icon } from "../ui/icons";
import type { Document } from "./documents";

const KEY_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export class Tabs {
  readonly element = element("div", { class: "tabs", role: "tablist", "aria-label": "Files" });
  private drawn = "";

  constructor(private readonly choose: (path: string) => void) {
    this.element.onkeydown = (event) => {
      const step = KEY_STEPS[event.key];
      if (!step) return;
      const tabs = [...this.element.children] as HTMLElement[];
      const next = tabs.at((tabs.indexOf(event.target as HTMLElement) + step) % tabs.length);
      next?.focus();
      next?.click();
    };
    this.element.addEventListener("wheel", (event) => (this.element.scrollLeft += event.deltaY), {
      passive: true,
    });
  }

  draw(documents: Document[], open: string | undefined, problems: Diagnostic[]): void {
    const hasMistake = ({ path }: Document): boolean =>
      problems.some((it) => it.file === path && it.severity === "error");
    // This is called at each key.
    const state = JSON.stringify([open, documents.map((it) => [it.path, hasMistake(it)])]);
    if (state === this.drawn) return;
    this.drawn = state;
    const tabs = documents.map((it) =>
      button([it.isReadOnly && icon("lock"), it.label], () => this.choose(it.path), {
        role: "tab",
        class: [hasMistake(it) && "mistaken", it.isTeachers && "teachers"]
          .filter(Boolean)
          .join(" "),
        tabindex: it.path === open ? "0" : "-1",
        "aria-selected": String(it.path === open),
        "data-key": it.path,
      }),
    );
    refill(this.element, ...tabs);
    this.element
      .querySelector("[aria-selected=true]")
      ?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}
