// Makes elements. Text only ever becomes a text node.

export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | boolean | undefined>;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false)
      made.setAttribute(name, value === true ? "" : value);
  }
  fill(made, ...children);
  return made;
}

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

/** As `fill`, but the keyboard stays on the element that has the same `data-key`. */
export function refill(parent: Element, ...children: Child[]): void {
  const key =
    parent.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
  fill(parent, ...children);
  if (!key) return;
  const enabled = [...parent.querySelectorAll<HTMLElement>("[data-key]:not(:disabled)")];
  (enabled.find((it) => it.dataset.key === key) ?? enabled[0])?.focus();
}

export function button(
  label: Child | Child[],
  action: () => unknown,
  attributes: Attributes = {},
): HTMLButtonElement {
  const made = element("button", { type: "button", ...attributes }, ...[label].flat());
  made.onclick = action;
  return made;
}

/** Our messages mark code with backticks. */
export function withCode(message: string): Child[] {
  return message.split("`").map((part, index) => (index % 2 ? element("code", {}, part) : part));
}

/** Our messages begin in lower case, and have no full stop. */
export function asSentence(message: string): string {
  return message
    .replace(/^[a-z]+(?= )/, (word) => word.charAt(0).toUpperCase() + word.slice(1))
    .replace(/[^.?!]$/, "$&.");
}
