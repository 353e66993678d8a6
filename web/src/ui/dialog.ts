// Cards that lie over the page and take the keys.

import { type Child, button, element } from "./dom";
import { icon } from "./icons";

/** It is removed when it closes. */
export function openDialog(
  title: string,
  className: string,
  ...contents: Child[]
): HTMLDialogElement {
  const close = button(icon("cross"), () => dialog.close(), {
    class: "quiet close",
    "aria-label": "Close",
  });
  const inside = element("div", {}, element("h2", {}, title), ...contents, close);
  const dialog = element("dialog", { class: className, "aria-label": title }, inside);
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("pointerdown", (event) => event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export interface Question {
  title: string;
  label: string;
  first: string;
  action: string;
  note?: string;
  /** Says what is wrong with an answer, if anything. */
  objection(answer: string): string | undefined;
}

/** Undefined if it is closed with no answer. */
export function askForText(question: Question): Promise<string | undefined> {
  const field = element("input", {
    value: question.first,
    maxlength: "60",
    spellcheck: "false",
    autocapitalize: "off",
  });
  const objection = element("p", { class: "objection", role: "alert" });
  const form = element(
    "form",
    {},
    element("label", {}, question.label, field),
    question.note && element("p", { class: "muted" }, question.note),
    objection,
    element("div", { class: "actions" }, element("button", { class: "primary" }, question.action)),
  );
  const dialog = openDialog(question.title, "small", form);
  field.setSelectionRange(0, question.first.replace(/\.(lua|txt|md|png|jpe?g)$/, "").length);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(undefined));
    form.onsubmit = (event) => {
      event.preventDefault();
      objection.textContent = question.objection(field.value.trim()) ?? "";
      if (objection.textContent) return;
      resolve(field.value.trim());
      dialog.close();
    };
  });
}

export function confirmDeletion(title: string, warning: string): Promise<boolean> {
  return new Promise((resolve) => {
    const answer = (isSure: boolean) => () => {
      resolve(isSure);
      dialog.close();
    };
    const buttons = [
      button("Keep it", answer(false)),
      button("Delete", answer(true), { class: "danger" }),
    ];
    const actions = element("div", { class: "actions" }, ...buttons);
    const dialog = openDialog(title, "small", element("p", {}, warning), actions);
    dialog.addEventListener("close", () => resolve(false));
  });
}
