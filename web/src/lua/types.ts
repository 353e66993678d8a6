// Guesses the type of an expression from the text before it, which is seldom whole Lua.

import { type Api, type Typed, readMembers } from "./stubs";

/** A pupil's own function gives its parameters no types, but their names say much. */
const USUAL_NAMES: [RegExp, string][] = [
  [/(^|_)(snake|me|other|rival|player)$/, "Snake"],
  [/(^|_)(thing|food|apple)$/, "Thing"],
  [/(^|_)(cell|head|tail)$/, "Cell"],
];
/** Ends a chain such as `a = b` and `b = a`. */
const MAX_STEPS = 8;

/** Blanks out comments and the insides of quotes, so that patterns meet only code. */
export function onlyCode(source: string): string {
  const skipped =
    /--\[\[[^]*?(?:\]\]|$)|--.*|\[\[[^]*?(?:\]\]|$)|"(?:\\.|[^"\n])*"?|'(?:\\.|[^'\n])*'?/g;
  return source.replace(skipped, (text) => (text.startsWith("--") ? " " : "#").repeat(text.length));
}

/** The index of the bracket that is still open at `end`, or -1. */
export function openBracketBefore(code: string, end: number): number {
  let depth = 0;
  for (let index = end - 1; index >= 0; index--) {
    const letter = code.charAt(index);
    if (")]}".includes(letter)) depth++;
    else if ("([{".includes(letter) && depth-- === 0) return index;
  }
  return -1;
}

/** The types of a type such as `Cell[]?` or `Thing|Snake`. */
function alternatives(type: string): string[] {
  return type.split("|").map((it) => it.replace(/\?$/, ""));
}

function itemType(list: string): string {
  return (
    alternatives(list)
      .find((it) => it.endsWith("[]"))
      ?.slice(0, -2) ?? ""
  );
}

export class Types {
  private readonly code: string;

  constructor(
    private readonly api: Api,
    source: string,
  ) {
    this.code = onlyCode(source);
  }

  /** The API's fields of a type, and then those that this file declares. */
  fieldsOf(type: string): Typed[] {
    if (type.startsWith("{")) return readMembers(type.slice(1, -1));
    const name = alternatives(type).find((it) => this.api.classes.has(it)) ?? "";
    const declarer = { Game: "game", Snake: "every_snake", Thing: "every_thing" }[name];
    const declared = declarer
      ? [...this.code.matchAll(RegExp(`^${declarer}\\.(\\w+) *=`, "gm"))]
      : [];
    const fields = [...(this.api.classes.get(name) ?? [])];
    for (const [, own = ""] of declared) {
      if (fields.every((it) => it.name !== own))
        fields.push({ name: own, type: "", about: "Your own field." });
    }
    return fields;
  }

  /** The texts that a type allows, such as the names of the shapes. */
  textsOf(type: string): string[] {
    return alternatives(type).flatMap((it) => {
      const alias = this.api.aliases.get(it);
      return alias ? this.textsOf(alias) : (/^"(.*)"$/.exec(it)?.[1] ?? []);
    });
  }

  /** Of the expression that ends at `end`. Empty if that is not known. */
  endingAt(end: number, steps = 0): string {
    const last = this.code.charAt(end - 1);
    if (steps > MAX_STEPS) return "";
    if (last === ")" || last === "]") {
      const open = openBracketBefore(this.code, end - 1);
      if (open < 0) return "";
      if (last === "]") return itemType(this.endingAt(open, steps + 1));
      const called = this.api.globals.get(this.nameEndingAt(open));
      // Such as `pick`, which gives an item of its list.
      if (called?.type === "T") return itemType(this.endingAt(end - 1, steps + 1));
      return called?.role === "function" ? called.type : "";
    }
    const name = this.nameEndingAt(end);
    const start = end - name.length;
    if (!name) return "";
    if (this.code.charAt(start - 1) !== "." || this.code.charAt(start - 2) === ".") {
      return this.ofVariable(name, end, steps);
    }
    return (
      this.fieldsOf(this.endingAt(start - 1, steps + 1)).find((it) => it.name === name)?.type ?? ""
    );
  }

  nameEndingAt(end: number): string {
    return /[A-Za-z_]\w*$/.exec(this.code.slice(Math.max(0, end - 100), end))?.[0] ?? "";
  }

  /** By the last place before `end` that gives it a value. */
  private ofVariable(name: string, end: number, steps: number): string {
    const sources = [
      `function +(?<hook>[\\w.:]*) *\\((?<parameters>[^)]*\\b${name}\\b[^)]*)\\)`,
      `for +\\w+ *, *${name} +in +i?pairs *\\(.*(?<list>\\)) *do`,
      `(?<![\\w.])${name} *=(?!=).*[\\w)\\]](?<value>) *$`,
    ];
    const before = this.code.slice(0, end);
    const matches = [...before.matchAll(RegExp(sources.join("|"), "gmd"))];
    const match = matches.findLast((it) => it.indices?.groups?.value?.[0] !== end);
    const [list, value] = [match?.indices?.groups?.list, match?.indices?.groups?.value];
    const names = match?.groups?.parameters?.split(",").map((it) => it.trim());
    const hook = this.api.globals.get(match?.groups?.hook ?? "");
    const found =
      (list && itemType(this.endingAt(list[0], steps + 1))) ||
      (value && this.endingAt(value[0], steps + 1)) ||
      (names && hook?.role === "hook" && hook.parameters[names.indexOf(name)]?.type);
    const global = this.api.globals.get(name);
    const usual =
      global?.role === "value" ? global.type : USUAL_NAMES.find(([it]) => it.test(name))?.[1];
    return found || usual || "";
  }
}
