// Strips under the bar, for what must not be missed.

import { type Child, asSentence, button, element } from "./dom";
import { icon } from "./icons";

type Topic = "storage" | "stopped" | "failure";

export const noticeArea = element("div", { class: "notices" });
const shown = new Map<Topic, HTMLElement>();

/** Replaces any earlier notice on that topic. */
export function showNotice(topic: Topic, words: string, ...actions: Child[]): void {
  hideNotice(topic);
  const close = button(icon("cross"), () => hideNotice(topic), {
    class: "quiet",
    "aria-label": "Dismiss",
  });
  const notice = element(
    "div",
    { role: "alert" },
    element("p", {}, words),
    ...actions,
    topic === "failure" && close,
  );
  shown.set(topic, noticeArea.appendChild(notice));
}

export function hideNotice(topic: Topic): void {
  shown.get(topic)?.remove();
  shown.delete(topic);
}

export function reasonOf(error: unknown): string {
  return asSentence(error instanceof Error ? error.message : String(error));
}

/** Runs `work`, and if that fails says `what` did not happen, and why. */
export function attempt(what: string, work: () => Promise<unknown>): void {
  hideNotice("failure");
  work().catch((error: unknown) => showNotice("failure", `${what} ${reasonOf(error)}`));
}
