// Reads lua-language-server's annotations, as far as our stubs use them.

export interface Typed {
  name: string;
  type: string;
  about: string;
}

/** For a function or a hook, `type` is that of its first result. */
export interface Global extends Typed {
  role: "function" | "hook" | "value";
  parameters: Typed[];
}

export interface Api {
  globals: Map<string, Global>;
  classes: Map<string, Typed[]>;
  aliases: Map<string, string>;
}

/** Splits at each `separator` that is outside all brackets. */
export function splitOutsideBrackets(text: string, separator: RegExp): string[] {
  const parts = [""];
  let depth = 0;
  for (const letter of text) {
    if ("([{<".includes(letter)) depth++;
    if (")]}>".includes(letter)) depth--;
    if (depth === 0 && separator.test(letter)) parts.push("");
    else parts[parts.length - 1] += letter;
  }
  return parts;
}

/** `name? type Words about it`. */
function readTyped(text: string): Typed {
  const [name = "", ...rest] = splitOutsideBrackets(text, / /);
  const typeLength = rest[0]?.endsWith(":") ? 2 : 1;
  const [type, about] = [rest.slice(0, typeLength), rest.slice(typeLength)];
  return { name: name.replace(/\?$/, ""), type: type.join(" "), about: about.join(" ") };
}

/** The `a: A, b: B` of a function's or a table's type. */
export function readMembers(list: string): Typed[] {
  const members = splitOutsideBrackets(list, /,/).filter((member) => member.trim());
  return members.map((member) => readTyped(member.trim().replace(":", "")));
}

export function readStubs(...stubs: string[]): Api {
  const api: Api = { globals: new Map(), classes: new Map(), aliases: new Map() };
  for (const paragraph of stubs.flatMap((stub) => stub.split("\n\n"))) {
    const lines = paragraph.split("\n");
    const tagged = (tag: string): string[] =>
      lines
        .filter((line) => line.startsWith(`---@${tag} `))
        .map((line) => line.slice(tag.length + 5));
    for (const { name, type } of tagged("alias").map(readTyped)) api.aliases.set(name, type);
    const fields = tagged("field").filter((field) => !field.startsWith("["));
    for (const name of tagged("class")) api.classes.set(name, fields.map(readTyped));

    const about = lines.flatMap((line) => /^---([^@].*)/.exec(line)?.[1] ?? []).join(" ");
    const [, functionName, valueName] = /^(?:function ([\w.]+)|(\w+) = nil)/m.exec(paragraph) ?? [];
    if (functionName) {
      const type = readTyped(`result ${tagged("return")[0] ?? ""}`).type;
      const parameters = tagged("param").map(readTyped);
      api.globals.set(functionName, {
        name: functionName,
        role: "function",
        type,
        about,
        parameters,
      });
    } else if (valueName) {
      const declared = tagged("type")[0] ?? "";
      const [isHook, list = "", result = ""] = /^fun\((.*?)\)(?:: (.*))?$/.exec(declared) ?? [];
      const [role, type] = isHook ? (["hook", result] as const) : (["value", declared] as const);
      api.globals.set(valueName, {
        name: valueName,
        role,
        type,
        about,
        parameters: readMembers(list),
      });
    }
  }
  return api;
}

/** Such as `spawn(kind, cell, fields)`. */
export function signatureOf({ name, role, parameters }: Global): string {
  return role === "value" ? name : `${name}(${parameters.map((it) => it.name).join(", ")})`;
}
