// Making, renaming, copying and deleting the files of a folder. Each gives the path to open.

import type { SourceFile } from "../engine/protocol";
import { BUILT_IN, fileName, freePath, isPicture } from "../paths";
import type { Store } from "../storage/store";
import { askForText, confirmDeletion } from "../ui/dialog";

const NEW_RULE =
  '-- A new rule. Every .lua file at the top of the folder plays.\n\nfunction on_eat(snake, thing)\n  say("Yum!")\nend\n';
const NAME_NOTE = "A name such as levels/cave.txt is a map, and lib/maths.lua is a module.";

function withExtension(name: string): string {
  return /\.\w+$/.test(name) ? name : `${name}.${name.startsWith("levels/") ? "txt" : "lua"}`;
}

function firstText(name: string): string {
  if (name.endsWith(".txt")) return `${".".repeat(20)}\n`.repeat(20);
  if (name.startsWith("lib/")) return "local module = {}\n\nreturn module\n";
  if (name.startsWith("tests/"))
    return 'test("it starts", function()\n  start {}\n  wait(1)\n  expect(game.tick, 1)\nend)\n';
  return name.endsWith(".lua") && !name.includes("/") ? NEW_RULE : "";
}

export class FileActions {
  constructor(
    private readonly store: Store,
    private readonly folder: string,
  ) {}

  async create(): Promise<string | undefined> {
    const first = fileName(this.free("new_rule.lua"));
    const path = await this.askForPath("New file", "Make it", first);
    if (path) this.store.write(path, firstText(this.nameOf(path)));
    return path;
  }

  async rename(path: string): Promise<string | undefined> {
    const renamed = await this.askForPath("Rename", "Rename it", this.nameOf(path), path);
    if (!renamed || renamed === path) return undefined;
    // In this order, so that the text is always somewhere.
    this.store.write(renamed, this.store.read(path) ?? "");
    this.store.write(path, null);
    return renamed;
  }

  async delete(path: string): Promise<undefined> {
    if (await confirmDeletion(`Delete ${this.nameOf(path)}?`, "It cannot be brought back.")) {
      this.store.write(path, null);
    }
  }

  /** Under its own name, a rule takes the place of the built-in one. */
  copyIn({ path, text }: SourceFile): string {
    const inside = path.slice(BUILT_IN.length);
    const copy = this.free(/^(levels|bots)\//.test(inside) ? inside : fileName(path));
    this.store.write(copy, text);
    return copy;
  }

  free(name: string): string {
    return freePath(`${this.folder}/${name}`, (path) => this.isTaken(path));
  }

  private nameOf(path: string): string {
    return path.slice(this.folder.length + 1);
  }

  /** Windows and macOS ignore case, and the folder may be taken there. A folder's name is taken too. */
  private isTaken(path: string, except?: string): boolean {
    const wanted = `${path.toLowerCase()}/`;
    const others = [...this.store.inside(this.folder).keys()].filter((it) => it !== except);
    return others
      .map((it) => `${it.toLowerCase()}/`)
      .some((it) => it.startsWith(wanted) || wanted.startsWith(it));
  }

  private async askForPath(
    title: string,
    action: string,
    first: string,
    except?: string,
  ): Promise<string | undefined> {
    const pathOf = (name: string): string => `${this.folder}/${withExtension(name)}`;
    const objection = (name: string): string | undefined => {
      if (!/^([\p{L}\p{N}_-]+\/){0,3}[\p{L}\p{N}_][\p{L}\p{N}_ -]*(\.\w+)?$/u.test(name)) {
        return "Use letters, digits, _ and - in a name, and / after a folder.";
      }
      if (except && isPicture(except)) {
        if (!isPicture(name)) return "End a picture's name with .png or .jpg.";
      } else if (!/\.(lua|txt|md|csv)$/.test(withExtension(name))) {
        return "End the name with .lua, .txt or .md.";
      }
      return this.isTaken(pathOf(name), except)
        ? "There is a file of that name already."
        : undefined;
    };
    const name = await askForText({
      title,
      label: "Name",
      first,
      action,
      note: NAME_NOTE,
      objection,
    });
    return name && pathOf(name);
  }
}
