// A task's blocks as elements. The engine has read the Markdown, and gives only text.

import type { Block, Span } from "../engine/protocol";
import { type Child, element } from "../ui/dom";

function spansOf(spans: Span[]): Child[] {
  return spans.map(({ text, style }) =>
    style === "plain" ? text : element(style === "bold" ? "b" : "code", {}, text),
  );
}

export function proseOf(blocks: Block[]): Child[] {
  return blocks.map((block) => {
    if ("code" in block) return element("pre", { tabindex: "0" }, block.code);
    if ("paragraph" in block) return element("p", {}, ...spansOf(block.paragraph));
    const [marker, spans] = block.item;
    return element(
      "p",
      { class: "item" },
      element("span", {}, marker),
      element("span", {}, ...spansOf(spans)),
    );
  });
}
