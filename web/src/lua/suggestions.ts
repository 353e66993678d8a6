// What could be typed at a place in a Lua file.

import { type Api, type Typed, signatureOf, splitOutsideBrackets } from "./stubs";
import { Types, onlyCode, openBracketBefore } from "./types";

export const KEYWORDS = `and break do else elseif end false for function goto if in local nil not or
  repeat return then true until while`.split(/\s+/);
const BASICS =
  "assert error ipairs math next pairs pcall print select string table tonumber tostring type";
const LIBRARIES = new Map([
  ["math", "abs ceil cos floor huge max min pi random sin sqrt"],
  ["string", "find format gmatch gsub len lower match rep reverse sub upper"],
  ["table", "concat insert remove sort unpack"],
]);

export interface Suggestion {
  label: string;
  type: "function" | "property" | "variable" | "keyword" | "text";
  detail?: string;
  about?: string;
  /** What to insert, if that is more than the label. */
  apply?: string;
}

function ofField({ name, type, about }: Typed): Suggestion {
  return { label: name, type: "property", detail: type, about };
}

function ofWords(words: string[], type: Suggestion["type"]): Suggestion[] {
  return words.map((label) => ({ label, type }));
}

/** For the word that starts at `start`. */
export function suggest(api: Api, source: string, start: number): Suggestion[] {
  const types = new Types(api, source);
  const code = onlyCode(source.slice(0, start));
  const line = code.slice(code.lastIndexOf("\n") + 1);
  if (/(^|[^#])#$/.test(line) && /["']/.test(source.charAt(start - 1))) {
    return ofWords(types.textsOf(wantedType(api, types, code.slice(0, -1).trimEnd())), "text");
  }
  // Inside a comment or a text, one more letter would be blanked out too.
  if (!onlyCode(`${source.slice(0, start)}x`).endsWith("x")) return [];
  if (/[^.]\.$/.test(line)) {
    const library = LIBRARIES.get(types.nameEndingAt(start - 1));
    return library
      ? ofWords(library.split(" "), "function")
      : types.fieldsOf(types.endingAt(start - 1)).map(ofField);
  }
  const globals = [...api.globals.values()];
  if (/^\s*function +$/.test(line)) {
    const hasParameters = /^\w*\(/.test(source.slice(start, start + 50));
    return globals
      .filter((it) => it.role === "hook")
      .map((it) => {
        const [label, detail] = [it.name, signatureOf(it).slice(it.name.length)];
        return {
          label,
          type: "function",
          detail,
          about: it.about,
          apply: hasParameters ? label : label + detail,
        };
      });
  }
  // A new name is being made up.
  if (/\b(local( +function)?|for) +$|\bfunction *[\w.:]*\([^)]*$/.test(line)) return [];
  const keys = /[{,]\s*$/.test(code) ? keysOfOpenTable(api, types, code) : [];
  if (keys.length > 0) return keys.map((key) => ({ ...ofField(key), apply: `${key.name} = ` }));
  const ofApi = globals.filter((it) => it.role !== "hook" && !it.name.includes("."));
  const known = new Set([...KEYWORDS, ...BASICS.split(" "), ...api.globals.keys()]);
  const words = [...onlyCode(source).matchAll(/(?<![\w.])[A-Za-z_]\w+/g)].filter(
    (it) => it.index !== start,
  );
  return [
    ...ofApi.map((it): Suggestion => {
      const detail = signatureOf(it).slice(it.name.length);
      return {
        label: it.name,
        type: it.role === "value" ? "variable" : "function",
        detail,
        about: it.about,
      };
    }),
    ...ofWords(BASICS.split(" "), "function"),
    ...ofWords(KEYWORDS, "keyword"),
    ...ofWords(
      [...new Set(words.map(([word]) => word))].filter((word) => !known.has(word)),
      "variable",
    ),
  ];
}

/** The type of the value that comes after `code`. */
function wantedType(api: Api, types: Types, code: string): string {
  const compared = /\s*[=~]?=$/.exec(code.slice(-40));
  if (!compared) return argumentType(api, types, code);
  const end = code.length - compared[0].length;
  const key = keysOfOpenTable(api, types, code).find((it) => it.name === types.nameEndingAt(end));
  return key?.type ?? types.endingAt(end);
}

/** The type of the argument that comes after `code`, which may be a call's only one and have no brackets. */
function argumentType(api: Api, types: Types, code: string): string {
  const open = /\w$/.test(code) ? code.length : openBracketBefore(code, code.length);
  const index = splitOutsideBrackets(code.slice(open + 1).replace(/[<>]/g, ""), /,/).length - 1;
  return api.globals.get(types.nameEndingAt(open))?.parameters[index]?.type ?? "";
}

function keysOfOpenTable(api: Api, types: Types, code: string): Typed[] {
  const open = openBracketBefore(code, code.length);
  return code.charAt(open) === "{"
    ? types.fieldsOf(argumentType(api, types, code.slice(0, open).trimEnd()))
    : [];
}

export interface Help {
  heading: string;
  about: string;
}

/** For the word from `start` to `end`. */
export function explain(api: Api, source: string, start: number, end: number): Help | undefined {
  const code = onlyCode(source.slice(0, end));
  const name = code.slice(start);
  const types = new Types(api, source);
  const isField = /[^.]\.$/.test(code.slice(Math.max(0, start - 2), start));
  const isKey = /^ *=(?!=)/.test(source.slice(end, end + 10));
  const fields = isField
    ? types.fieldsOf(types.endingAt(start - 1))
    : isKey
      ? keysOfOpenTable(api, types, code.slice(0, start))
      : [];
  const field = fields.find((it) => it.name === name);
  if (field) return { heading: field.type ? `${name}: ${field.type}` : name, about: field.about };
  const global = isField ? undefined : api.globals.get(name);
  if (global) return { heading: signatureOf(global), about: global.about };
  const type = isField || !/^\w+$/.test(name) ? "" : types.endingAt(end);
  return type ? { heading: `${name}: ${type}`, about: "" } : undefined;
}
