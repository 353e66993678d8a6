// Puts the engine's messages on the text that they are about.

import type { Diagnostic as Underline } from "@codemirror/lint";
import type { Text } from "@codemirror/state";
import type { Diagnostic } from "../engine/protocol";
import { asSentence, element, withCode } from "../ui/dom";

export function describe({ message, help }: Diagnostic): HTMLElement {
  const advice = help && element("span", { class: "advice" }, ...withCode(help));
  return element(
    "span",
    { class: "problem" },
    element("span", {}, ...withCode(asSentence(message))),
    advice,
  );
}

/** The engine counts characters, and CodeMirror counts UTF-16 units. */
function offsetOf(text: string, characters: number): number {
  return [...text].slice(0, characters).join("").length;
}

function rangeOf({ line, column, excerpt }: Diagnostic, doc: Text): { from: number; to: number } {
  const { from, text } = doc.line(Math.min(line ?? 1, doc.lines));
  const whole = {
    from: from + text.length - text.trimStart().length,
    to: from + text.trimEnd().length,
  };
  // The excerpt of a long line is only a part of it.
  const isWholeLine = excerpt && text.replaceAll("\t", " ").startsWith(excerpt.text);
  const marked = isWholeLine
    ? excerpt.marked
    : column
      ? { start: column - 1, end: column }
      : undefined;
  if (!marked) return whole.from < whole.to ? whole : { from, to: from };
  return { from: from + offsetOf(text, marked.start), to: from + offsetOf(text, marked.end) };
}

export function underlineOf(diagnostic: Diagnostic, doc: Text): Underline {
  const { severity, message } = diagnostic;
  return {
    ...rangeOf(diagnostic, doc),
    severity,
    message,
    renderMessage: () => describe(diagnostic),
  };
}
