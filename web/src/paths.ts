// Paths as the engine has them. A game or a lesson is a folder two below `HOME`.

/** The engine's data folder. */
export const HOME = "/home";
export const BUILT_IN = "<built-in>/";
/** The recordings of the best runs. The engine deletes those that fall off a list. */
export const RUNS = `${HOME}/runs`;
const PROFILE_FILES = ["scores", "runs", "settings", "memory"].map((it) => `${HOME}/${it}.json`);

/** The scores, the preferences and what rules keep, which are in the desktop's own formats. */
export function isOfProfile(path: string): boolean {
  return PROFILE_FILES.includes(path) || isInside(path, RUNS);
}

export function fileName(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** It is stored, and passed to and from an instance, in base64. */
export function isPicture(path: string): boolean {
  return /\.(png|jpe?g)$/i.test(path);
}

export function isInside(path: string, folder: string): boolean {
  return path.startsWith(`${folder}/`);
}

/** The folder of the game or lesson that a file belongs to. */
export function projectOf(path: string): string | undefined {
  const parts = path.split("/");
  return parts.length > 4 ? parts.slice(0, 4).join("/") : undefined;
}

/** `path`, or the same with `_2` and so on before its extension. */
export function freePath(path: string, isTaken: (path: string) => boolean): string {
  let free = path;
  for (let number = 2; isTaken(free); number++) free = path.replace(/(\.\w+)?$/, `_${number}$1`);
  return free;
}
