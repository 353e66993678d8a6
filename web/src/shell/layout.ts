// The bar, and below it the game, with the code beside it once someone has asked for that.

import { CodePane } from "../code/pane";
import type { Jobs } from "../engine/jobs";
import type { Game } from "../game/game";
import { LessonPane } from "../lesson/pane";
import { changeChoices, changeVisit, readChoices } from "../storage/page-state";
import type { Store } from "../storage/store";
import { Divider } from "../ui/divider";
import { button, element } from "../ui/dom";
import { icon } from "../ui/icons";

export class Layout {
  readonly element = element("main");
  readonly codeButton = button([icon("code"), "Code"], () => this.toggleCode(), {
    title: "Show or hide the code (Ctrl+E)",
  });
  private readonly work = element("div", { class: "work" });
  private readonly divider: Divider;
  private madePane?: CodePane;
  private showsCode = false;

  constructor(
    private readonly store: Store,
    private readonly game: Game,
    private readonly jobs: Jobs,
  ) {
    this.divider = new Divider(this.element, (share) =>
      changeChoices(store, { [this.shareName]: share }),
    );
    const donePainting = button(
      [icon("tick"), "Done painting"],
      () => game.send({ kind: "end_painting" }),
      { class: "primary" },
    );
    const painting = element(
      "div",
      { class: "offer", hidden: true },
      element("span", {}, "Each stroke is saved."),
      donePainting,
    );
    this.element.append(
      this.work,
      this.divider.element,
      element("div", { class: "stage" }, painting, game.screen.element),
    );
    game.watch(["place"], () => (painting.hidden = !game.status.place.is_painting));
    let hadLesson = false;
    game.watch(["lesson"], () => {
      const hasLesson = game.status.lesson !== null;
      // The task is on that side.
      if (hasLesson !== hadLesson) this.setShowsCode(this.showsCode || hasLesson);
      hadLesson = hasLesson;
    });
    addEventListener("keydown", (event) => this.press(event), { capture: true });
  }

  /** A player who never asks for it pays nothing for it. */
  get pane(): CodePane {
    if (!this.madePane) {
      this.madePane = new CodePane(this.store, this.game, this.jobs);
      this.work.append(new LessonPane(this.game).element, this.madePane.element);
    }
    return this.madePane;
  }

  setShowsCode(showsCode = this.showsCode): void {
    this.showsCode = showsCode;
    this.element.classList.toggle("shows-code", showsCode);
    this.codeButton.setAttribute("aria-pressed", String(showsCode));
    this.divider.moveTo(readChoices(this.store)[this.shareName]);
    this.game.send({ kind: "code_shown", is_shown: showsCode });
    changeVisit({ showsCode });
    if (showsCode) void this.pane;
  }

  private get shareName(): "lessonShare" | "codeShare" {
    return this.game.status.lesson ? "lessonShare" : "codeShare";
  }

  private toggleCode(): void {
    this.setShowsCode(!this.showsCode);
    // The game goes on, so the keys stay with it.
    this.game.screen.element.focus();
  }

  private press(event: KeyboardEvent): void {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector("dialog"))
      return;
    // By the letter where the layout has one, and otherwise by its place.
    const key = /^[a-z]$/i.test(event.key)
      ? event.key.toLowerCase()
      : event.code.replace("Key", "").toLowerCase();
    if (key === "s") this.madePane?.apply();
    else if (key === "enter" && this.madePane?.hasFocus) this.pane.play();
    else if (key === "e") this.switchSides();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  private switchSides(): void {
    if (this.madePane?.hasFocus) return this.game.screen.element.focus();
    this.setShowsCode(true);
    this.pane.focus();
  }
}
