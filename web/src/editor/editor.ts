// The text of one file at a time. Each file keeps its own cursor and undo.

import { setDiagnostics } from "@codemirror/lint";
import { EditorState, type TransactionSpec } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Coverage, Diagnostic } from "../engine/protocol";
import { extensionsFor } from "./extensions";
import { showLinesRun } from "./lines-run";
import { underlineOf } from "./underlines";

/** The one change that makes `before` into `after`, so that the cursor and the marks can stay. */
function difference(before: string, after: string): TransactionSpec["changes"] {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}

export class Editor {
  private readonly view = new EditorView();
  private readonly states = new Map<string, EditorState>();
  private path = "";
  private isFollowing = false;

  constructor(private readonly typed: (path: string, text: string) => void) {}

  get element(): HTMLElement {
    return this.view.dom;
  }

  focus(): void {
    this.view.focus();
  }

  /** If the text is not what the editor last had, that is a change which can be undone. */
  show(path: string, text: string, isReadOnly: boolean): void {
    if (path !== this.path || isReadOnly !== this.view.state.readOnly) {
      this.states.set(this.path, this.view.state);
      this.path = path;
      const known = this.states.get(path);
      this.view.setState(known?.readOnly === isReadOnly ? known : this.newState(text, isReadOnly));
      this.view.dispatch({ scrollIntoView: true });
    }
    const shown = this.view.state.doc.toString();
    if (shown === text) return;
    this.isFollowing = true;
    this.view.dispatch({ changes: difference(shown, text) });
    this.isFollowing = false;
  }

  underline(diagnostics: Diagnostic[]): void {
    const { state } = this.view;
    const here = diagnostics.filter((it) => it.file === this.path && it.line !== null);
    this.view.dispatch(
      setDiagnostics(
        state,
        here.map((it) => underlineOf(it, state.doc)),
      ),
    );
  }

  markLinesRun(coverage: Coverage | null): void {
    this.view.dispatch({ effects: showLinesRun(coverage, this.path, this.view.state.doc) });
  }

  goToLine(number: number): void {
    const { doc } = this.view.state;
    const { from, text } = doc.line(Math.max(1, Math.min(number, doc.lines)));
    const anchor = from + text.length - text.trimStart().length;
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
  }

  private newState(doc: string, isReadOnly: boolean): EditorState {
    const listener = EditorView.updateListener.of((update) => {
      if (update.docChanged && !this.isFollowing)
        this.typed(this.path, update.state.doc.toString());
    });
    return EditorState.create({
      doc,
      extensions: [extensionsFor(this.path, isReadOnly), listener],
    });
  }
}
