// What the page asks of the engine, and what it answers. `src/page` has the same types in Rust.

export interface Range {
  start: number;
  end: number;
}

export interface Diagnostic {
  severity: "error" | "warning";
  file: string | null;
  line: number | null;
  column: number | null;
  excerpt: { text: string; marked: Range } | null;
  message: string;
  help: string | null;
}

export type Direction = "up" | "right" | "down" | "left";
export type PointerStep = "down" | "move" | "up";

export interface TestRun {
  folder: string;
  number: number;
}

export type Input =
  | { kind: "key"; name: string; is_down: boolean }
  | { kind: "typed"; text: string }
  | { kind: "steer"; player: number; direction: Direction; is_down: boolean }
  | {
      kind: "pointer";
      step: PointerStep;
      x: number;
      y: number;
      is_finger: boolean;
      is_right: boolean;
    }
  | { kind: "wheel"; notches: number }
  | { kind: "touch"; is_likely: boolean }
  | { kind: "tested"; run: TestRun; reports: unknown[] }
  | { kind: "code_shown"; is_shown: boolean }
  | { kind: "work_in"; folder: string }
  | { kind: "inspect"; test: number }
  | { kind: "hand_in"; pupil: string }
  | { kind: "paint"; path: string; folder: string }
  | { kind: "focus_lost" | "files_changed" | "profile_changed" | "hidden" }
  | { kind: "learn" | "make" | "edit_copy" | "close_folder" | "play" | "projector" }
  | { kind: "previous_step" | "next_step" | "hint" | "end_painting" };

export interface Look {
  colours: Record<string, string>;
  is_light: boolean;
  is_projector: boolean;
  text_scale: number;
  reduced_motion: boolean;
}

export interface Place {
  title: string | null;
  /** The folder that is being worked in, and the file to open first. */
  folder: string | null;
  file: string | null;
  has_game: boolean;
  is_at_menu: boolean;
  is_painting: boolean;
  pupil: string;
}

export interface Span {
  text: string;
  style: "plain" | "bold" | "code";
}

export type Block = { paragraph: Span[] } | { item: [string, Span[]] } | { code: string };

export interface Lesson {
  step: number;
  steps: number;
  heading: string;
  blocks: Block[];
  hints: Block[][];
  has_another_hint: boolean;
  tests: { name: string; has_passed: boolean }[];
  summary: string;
  is_testing: boolean;
  inspected: number | null;
}

export interface SourceFile {
  path: string;
  text: string;
}

export interface Note {
  tick: number;
  text: string;
  by: string | null;
}

export interface Coverage {
  tick: number;
  is_complete: boolean;
  /** Each with the text that it had in that tick. */
  files: (SourceFile & { lines: number[] })[];
  idle_hooks: { path: string; hook: string }[];
}

export interface Status {
  look: Look | null;
  place: Place;
  lesson: Lesson | null;
  /** The rules of a game that has no folder. */
  running: SourceFile[] | null;
  problems: { load: Diagnostic | null; tick: Diagnostic | null };
  log: Note[];
  coverage: Coverage | null;
}

export type PageEffect =
  | { kind: "play_sound"; name: string; rate: number; samples: number[] | null }
  | { kind: "run_tests"; run: TestRun }
  | { kind: "show_code" }
  | { kind: "report"; text: string };

export interface Frame {
  patch: { address: number; columns: Range; rows: Range } | null;
  status: Partial<Status>;
  effects: PageEffect[];
  has_written: boolean;
}

export type Arrival =
  | { kind: "recording" | "class" }
  | { kind: "folder"; folder: string }
  | { kind: "added"; paths: string[] };

export interface Shelf {
  name: string;
  files: { name: string; about: string; text: string }[];
}

export type PaperSource = { unit: number } | { path: string };

export interface MarkingProgress {
  marked: number;
  of: number;
}

export interface Size {
  width: number;
  height: number;
  pixel_ratio: number;
}

/** Each request by name, with its details and its answer. */
export interface Requests {
  frame: [Size, Frame];
  input: [{ input: Input }, null];
  open: [{ paths: string[]; folder: string | null; is_shared: boolean }, Arrival];
  pack_recording: [object, null];
  pack_rules: [object, null];
  pack_folder: [{ folder: string; is_shared: boolean }, null];
  shelves: [object, Shelf[]];
  check: [{ folder: string; edited: string }, Diagnostic[]];
  run_tests: [{ folder: string }, unknown[]];
  papers: [object, string[]];
  begin_marking: [{ class: string; paper: PaperSource }, MarkingProgress];
  mark_next: [object, MarkingProgress];
}
