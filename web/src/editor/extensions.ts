// How the editor behaves for each sort of file.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import {
  HighlightStyle,
  StreamLanguage,
  bracketMatching,
  indentOnInput,
  syntaxHighlighting,
} from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { nextDiagnostic } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorState, type Extension } from "@codemirror/state";
import {
  EditorView,
  drawSelection,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { apiFor } from "../lua/api";
import { fileName } from "../paths";
import { assistance } from "./assistance";
import { linesRun } from "./lines-run";

/** The classes get their colours in `styles/editor.css`. */
const colours = HighlightStyle.define([
  { tag: tags.keyword, class: "lua-keyword" },
  { tag: tags.string, class: "lua-text" },
  { tag: tags.number, class: "lua-number" },
  { tag: tags.comment, class: "lua-comment" },
  { tag: tags.standard(tags.variableName), class: "lua-api" },
]);

/** The stock mode, which also knows the API's names. */
function language(path: string): Extension {
  return StreamLanguage.define({
    ...lua,
    token(stream, state) {
      const style = lua.token(stream, state);
      return style === "variable" && apiFor(path).globals.has(stream.current()) ? "builtin" : style;
    },
  });
}

export function extensionsFor(path: string, isReadOnly: boolean): Extension {
  const isLua = path.toLowerCase().endsWith(".lua");
  return [
    lineNumbers(),
    linesRun,
    history(),
    // Room for a message to appear below without hiding the line that is being typed.
    EditorView.cursorScrollMargin.of({ x: 5, y: 80 }),
    drawSelection(),
    highlightSpecialChars(),
    highlightActiveLine(),
    highlightActiveLineGutter(),
    isLua ? [language(path), syntaxHighlighting(colours), assistance(path)] : [],
    isLua
      ? [indentOnInput(), bracketMatching(), closeBrackets(), keymap.of(closeBracketsKeymap)]
      : [],
    // A map's rows must stay rows.
    path.endsWith(".txt") ? [] : EditorView.lineWrapping,
    EditorState.readOnly.of(isReadOnly),
    EditorView.contentAttributes.of({
      "aria-label": `${fileName(path)}. Escape and then Tab leaves it.`,
    }),
    keymap.of([
      // The page has this key, for playing.
      ...defaultKeymap.filter((binding) => binding.key !== "Mod-Enter"),
      ...historyKeymap,
      ...searchKeymap,
      indentWithTab,
      { key: "Mod-.", run: nextDiagnostic },
    ]),
  ];
}
