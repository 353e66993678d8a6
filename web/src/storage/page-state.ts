// The page's own small choices, and where this tab had got to.

import { HOME } from "../paths";
import type { Store } from "./store";

const CHOICES_FILE = `${HOME}/page.json`;
const VISIT_KEY = "gridcoil/1/visit";

export interface Choices {
  appliesOnPause: boolean;
  /** How much of the window the code has, without a lesson and with one. */
  codeShare: number;
  lessonShare: number;
}

/** It outlasts a reload, but belongs to one tab. */
export interface Visit {
  folder: string;
  file: string;
  showsCode: boolean;
  /** The rules have just been run, and the tab has yet to show that it survives them. */
  isAtRisk: boolean;
}

/** A value that is missing or of another type is the usual one. */
function withStored<Values extends object>(
  usual: Values,
  read: () => string | null | undefined,
): Values {
  try {
    const stored = Object.entries(JSON.parse(read() ?? "{}") as object);
    const fitting = stored.filter(
      ([name, value]) => typeof value === typeof usual[name as keyof Values],
    );
    return { ...usual, ...Object.fromEntries(fitting) };
  } catch {
    return usual;
  }
}

export function readChoices(store: Store): Choices {
  const usual: Choices = { appliesOnPause: true, codeShare: 0.52, lessonShare: 0.63 };
  return withStored(usual, () => store.read(CHOICES_FILE));
}

export function changeChoices(store: Store, change: Partial<Choices>): void {
  store.write(CHOICES_FILE, JSON.stringify({ ...readChoices(store), ...change }));
}

export function readVisit(): Visit {
  const usual: Visit = { folder: "", file: "", showsCode: false, isAtRisk: false };
  return withStored(usual, () => sessionStorage.getItem(VISIT_KEY));
}

export function changeVisit(change: Partial<Visit>): void {
  try {
    sessionStorage.setItem(VISIT_KEY, JSON.stringify({ ...readVisit(), ...change }));
  } catch {
    // The store says when storage is refused, and a reload then only opens on the menu.
  }
}
