// Under the editor: the mistakes, the log, and whether the game has what was typed.

import { describe } from "../editor/underlines";
import type { Coverage, Diagnostic, Note } from "../engine/protocol";
import { fileName } from "../paths";
import { type Child, button, element, fill, refill } from "../ui/dom";
import { icon } from "../ui/icons";

const MAX_PROBLEMS = 20;

export type Standing = "applied" | "typing" | "held" | "refused" | "waiting" | "reading";

const WORDS: Record<Standing, string> = {
  applied: "In the game",
  typing: "Typing…",
  held: "Not applied yet",
  refused: "Needs mending",
  waiting: "Ctrl+S applies it",
  reading: "Read only",
};

export interface FootActions {
  goTo(pathOrName: string, line: number): void;
  play(): void;
  setAppliesOnPause(isOn: boolean): void;
}

export class Foot {
  private readonly problems = element("div", { class: "problems", "aria-live": "polite" });
  private readonly log = element("div", {
    class: "log",
    role: "log",
    "aria-live": "off",
    hidden: true,
  });
  private readonly standing = element("span", { role: "status" });
  private readonly linesRun = element("span", { class: "lines-run" });
  private readonly switch = element("input", { type: "checkbox" });
  private readonly switchLabel = element(
    "label",
    { title: "Apply after each pause in typing" },
    this.switch,
    "Live",
  );
  private readonly logButton = button("Log", () => this.toggleLog(), {
    class: "quiet",
    "aria-expanded": "false",
  });
  readonly element = element("div", { class: "foot" }, this.problems, this.log);
  private notes: Note[] = [];
  private drawnProblems = "";

  constructor(private readonly actions: FootActions) {
    this.switch.onchange = () => actions.setAppliesOnPause(this.switch.checked);
    const play = button([icon("play"), "Play"], () => actions.play(), {
      class: "primary",
      title: "Apply, and go to the game (Ctrl+Enter)",
    });
    const row = [this.standing, this.linesRun, this.switchLabel, this.logButton, play];
    this.element.append(element("div", { class: "status" }, ...row));
  }

  drawStanding(standing: Standing, appliesOnPause: boolean): void {
    if (this.standing.className !== standing) {
      this.standing.className = standing;
      fill(this.standing, WORDS[standing]);
    }
    this.switch.checked = appliesOnPause;
    this.switchLabel.hidden = standing === "reading";
  }

  drawProblems(problems: Diagnostic[]): void {
    const state = JSON.stringify(problems);
    if (state === this.drawnProblems) return;
    this.drawnProblems = state;
    const rows = problems.slice(0, MAX_PROBLEMS).map((problem, index) => {
      const { file, line } = problem;
      const place =
        file && element("b", {}, line ? `${fileName(file)} line ${line}` : fileName(file));
      const goThere = (): unknown => file && this.actions.goTo(file, line ?? 1);
      return button([place, describe(problem)], goThere, {
        class: problem.severity,
        "data-key": String(index),
      });
    });
    refill(this.problems, ...rows);
  }

  drawCoverage(coverage: Coverage | null): void {
    const when = coverage?.tick ? `in tick ${coverage.tick}` : "at the start";
    fill(this.linesRun, coverage && `${coverage.is_complete ? "ran" : "ran early"} ${when}`);
  }

  /** Newest first, so that the news needs no scrolling. */
  drawLog(notes: Note[]): void {
    this.notes = notes;
    if (this.log.hidden) return;
    const empty = element(
      "p",
      { class: "muted" },
      "Meals, deaths and whatever a rule prints will appear here.",
    );
    refill(this.log, ...notes.map((note) => this.rowOf(note)), notes.length === 0 && empty);
  }

  private rowOf({ tick, text, by }: Note): Child {
    const [place, name, line] = /^(.+?\.lua) line (\d+)/.exec(by ?? text) ?? [];
    const parts = [
      element("i", {}, String(tick)),
      element("span", {}, text),
      by && element("u", {}, place),
    ];
    if (!name) return element("div", {}, ...parts);
    const row = button(parts, () => this.actions.goTo(name, Number(line)), {
      "data-key": `${tick} ${text}`,
    });
    // In a running game, the row may be replaced before the click ends.
    row.onpointerdown = (event) => {
      event.preventDefault();
      row.click();
    };
    return row;
  }

  private toggleLog(): void {
    this.log.hidden = !this.log.hidden;
    this.logButton.setAttribute("aria-expanded", String(!this.log.hidden));
    this.drawLog(this.notes);
  }
}
