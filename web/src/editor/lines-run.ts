// Marks the lines that ran in the tick shown, and the hooks that have never run.

import { type Extension, RangeSet, StateEffect, StateField, type Text } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  GutterMarker,
  WidgetType,
  gutter,
} from "@codemirror/view";
import type { Coverage } from "../engine/protocol";
import { element } from "../ui/dom";

class RanMarker extends GutterMarker {
  override toDOM(): Node {
    return element("div", { class: "ran", title: "This line ran in the tick shown" });
  }
}

class IdleLabel extends WidgetType {
  override toDOM(): HTMLElement {
    return element("span", { class: "idle" }, "has never run");
  }
}

const ranMarker = new RanMarker();
const ranLine = Decoration.line({ class: "line-ran" });
const idleLabel = Decoration.widget({ widget: new IdleLabel(), side: 1 });

interface Marks {
  markers: RangeSet<GutterMarker>;
  decorations: DecorationSet;
}

const setMarks = StateEffect.define<Marks>();
const marks = StateField.define<Marks>({
  create: () => ({ markers: RangeSet.of([]), decorations: Decoration.none }),
  update: ({ markers, decorations }, { changes, effects }) =>
    effects.find((effect): effect is StateEffect<Marks> => effect.is(setMarks))?.value ?? {
      markers: markers.map(changes),
      decorations: decorations.map(changes),
    },
  provide: (field) => EditorView.decorations.from(field, (it) => it.decorations),
});

export const linesRun: Extension = [
  marks,
  gutter({ class: "ran-gutter", markers: (view) => view.state.field(marks).markers }),
];

/** Where those lines of `then` are in `now`. The lines from the first edit to the last are left out. */
function followLines(lines: number[], then: string[], now: string[]): number[] {
  const countSame = (one: string[], other: string[]): number => {
    const index = one.findIndex((line, at) => line !== other[at]);
    return index < 0 ? one.length : index;
  };
  const head = countSame(then, now);
  const tail = countSame(then.slice(head).reverse(), now.slice(head).reverse());
  return lines.flatMap((line) => {
    if (line <= head) return [line];
    return line > then.length - tail && line <= then.length
      ? [line + now.length - then.length]
      : [];
  });
}

export function showLinesRun(
  coverage: Coverage | null,
  path: string,
  doc: Text,
): StateEffect<Marks> {
  const file = coverage?.files.find((it) => it.path === path);
  const idle = coverage?.idle_hooks.filter((it) => it.path === path) ?? [];
  const now = file || idle.length > 0 ? doc.toJSON() : [];
  const starts = followLines(file?.lines ?? [], file?.text.split("\n") ?? [], now).map(
    (it) => doc.line(it).from,
  );
  const labels = idle.flatMap(({ hook }) => {
    const index = now.findLastIndex((line) =>
      RegExp(`^\\s*(function +${hook}\\b|${hook} *=)`).test(line),
    );
    return index < 0 ? [] : [idleLabel.range(doc.line(index + 1).to)];
  });
  return setMarks.of({
    markers: RangeSet.of(starts.map((start) => ranMarker.range(start))),
    decorations: Decoration.set([...starts.map((start) => ranLine.range(start)), ...labels], true),
  });
}
