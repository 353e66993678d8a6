// Completion and hover help.

import {
  type CompletionContext,
  type CompletionResult,
  acceptCompletion,
  autocompletion,
} from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import {
  type EditorView,
  type Tooltip,
  activateHover,
  hoverTooltip,
  keymap,
} from "@codemirror/view";
import { apiFor } from "../lua/api";
import { KEYWORDS, explain, suggest } from "../lua/suggestions";
import { element, withCode } from "../ui/dom";

/** Both read the whole text, so a longer one would slow each key. */
const LONGEST_TEXT = 60_000;

function complete(path: string, context: CompletionContext): CompletionResult | null {
  const { from = context.pos, text: word = "" } = context.matchBefore(/[A-Za-z_]\w*/) ?? {};
  const isInvited = context.explicit || word || context.matchBefore(/[\w)\]]\.|["']|function /);
  // After a whole keyword, Enter must begin a new line.
  if (!isInvited || KEYWORDS.includes(word) || context.state.doc.length > LONGEST_TEXT) return null;
  const suggestions = suggest(apiFor(path), context.state.doc.toString(), from);
  const options = suggestions.map(({ about, ...option }) => ({
    ...option,
    info: about ? () => element("div", {}, ...withCode(about)) : undefined,
  }));
  return { from, options, validFor: (text) => /^\w*$/.test(text) && !KEYWORDS.includes(text) };
}

function hover(path: string, { state }: EditorView, position: number): Tooltip | null {
  const word = state.doc.length > LONGEST_TEXT ? null : state.wordAt(position);
  const help = word && explain(apiFor(path), state.doc.toString(), word.from, word.to);
  if (!word || !help) return null;
  const about = help.about && element("p", {}, ...withCode(help.about));
  const dom = element("div", { class: "help" }, element("code", {}, help.heading), about);
  return { pos: word.from, end: word.to, above: true, create: () => ({ dom }) };
}

function showHelpAtCursor(view: EditorView): boolean {
  activateHover(view, view.state.selection.main.head, -1, {
    until: (it) => it.docChanged || Boolean(it.selection),
  });
  return true;
}

export function assistance(path: string): Extension {
  return [
    autocompletion({
      override: [(context) => complete(path, context)],
      icons: false,
      maxRenderedOptions: 24,
    }),
    hoverTooltip((view, position) => hover(path, view, position)),
    keymap.of([
      { key: "Tab", run: acceptCompletion },
      { key: "Mod-i", run: showHelpAtCursor, preventDefault: true },
    ]),
  ];
}
