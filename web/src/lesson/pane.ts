// A lesson's task and tests. The engine's workbench holds their state.

import type { Input, Lesson } from "../engine/protocol";
import type { Game } from "../game/game";
import { askForText } from "../ui/dialog";
import { type Child, button, element, fill, refill } from "../ui/dom";
import { icon } from "../ui/icons";
import { proseOf } from "./prose";

export class LessonPane {
  private readonly task = element("article", { tabindex: "0", "aria-live": "polite" });
  private readonly turns = element("nav", { "aria-label": "Steps" });
  private readonly tests = element("div", { class: "tests" });
  readonly element = element(
    "aside",
    { class: "lesson", "aria-label": "Lesson" },
    this.task,
    this.turns,
    this.tests,
  );
  private drawnTask = "";

  constructor(private readonly game: Game) {
    game.watch(["lesson"], () => this.draw());
    this.draw();
  }

  private draw(): void {
    const { lesson } = this.game.status;
    this.element.hidden = !lesson;
    if (!lesson) return;
    this.drawTask(lesson);
    const turn = (
      label: Child[],
      kind: "previous_step" | "hint" | "next_step",
      isOffered: boolean,
      more = {},
    ): Child =>
      button(label, () => this.game.send({ kind }), {
        disabled: !isOffered,
        "data-key": kind,
        ...more,
      });
    refill(
      this.turns,
      element("span", { class: "muted" }, `Step ${lesson.step + 1} of ${lesson.steps}`),
      turn([icon("back")], "previous_step", lesson.step > 0, { "aria-label": "Previous step" }),
      turn([icon("bulb"), "Hint"], "hint", lesson.has_another_hint),
      turn(["Next", icon("next")], "next_step", lesson.step + 1 < lesson.steps, {
        class: "primary",
      }),
    );
    this.drawTests(lesson);
  }

  /** Only when it has changed, so that a test's result does not scroll it or lose a selection. */
  private drawTask({ heading, blocks, hints }: Lesson): void {
    const state = JSON.stringify([heading, blocks, hints]);
    if (state === this.drawnTask) return;
    this.drawnTask = state;
    const hintOf = (hint: Lesson["blocks"], index: number): Child =>
      element("div", { class: "hint" }, element("h3", {}, `Hint ${index + 1}`), ...proseOf(hint));
    fill(this.task, element("h2", {}, heading), ...proseOf(blocks), ...hints.map(hintOf));
    this.task.scrollTop = hints.length > 0 ? this.task.scrollHeight : 0;
  }

  private drawTests({ tests, summary, inspected, is_testing }: Lesson): void {
    const isDone = tests.length > 0 && tests.every((test) => test.has_passed);
    const rows = tests.map(({ name, has_passed }, test) => {
      if (has_passed)
        return element(
          "li",
          { class: "passed", "aria-label": `Passes: ${name}` },
          icon("tick"),
          name,
        );
      const inspect: Input = { kind: "inspect", test };
      const attributes = {
        "aria-pressed": String(test === inspected),
        title: "See why it fails",
        "data-key": name,
      };
      return element(
        "li",
        {},
        button([icon("cross"), name], () => this.game.send(inspect), attributes),
      );
    });
    const handIn = button([icon("download"), "Hand in"], () => handInWork(this.game), {
      class: isDone ? "primary" : "",
      "data-key": "hand in",
    });
    this.tests.classList.toggle("done", isDone);
    this.tests.setAttribute("aria-busy", String(is_testing));
    refill(
      this.tests,
      element("header", {}, element("h3", { role: "status" }, summary), handIn),
      element("ul", {}, ...rows),
    );
  }
}

export async function handInWork(game: Game): Promise<void> {
  const pupil = await askForText({
    title: "Hand in",
    label: "Your name",
    first: game.status.place.pupil,
    action: "Download my work",
    note: "You get one file. Give it to your teacher in the usual way.",
    objection: (name) => (/[\p{L}\p{N}]/u.test(name) ? undefined : "Type your name first."),
  });
  if (!pupil) return;
  game.apply(game.status.place.folder ?? undefined);
  game.send({ kind: "hand_in", pupil });
}
