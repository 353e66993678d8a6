// Someone at the page. Every test fails if the page throws, or asks the network for anything.

import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { PAGE } from "./browser";
import { gridcoil } from "./desktop";

export class Visitor {
  /** What a desktop would print in its terminal. */
  reports = [];
  faults = [];

  constructor(page) {
    this.page = page;
    this.game = page.getByRole("application");
    this.editor = page.locator(".cm-content");
    this.standing = page.locator(".status > [role=status]");
    page.on("console", (message) => {
      const isFault = message.type() === "error" && !message.text().startsWith("gridcoil stopped");
      (isFault ? this.faults : this.reports).push(message.text());
    });
    page.on("pageerror", (error) => this.faults.push(error.stack));
    page.on("request", (request) => {
      if (!request.isNavigationRequest() && !/^(blob|data):/.test(request.url()))
        this.faults.push(request.url());
    });
  }

  async arrive(url = PAGE) {
    await this.page.goto(url);
    await this.ready();
    return this;
  }

  /** The colours come with the first frame. */
  async ready() {
    await expect(this.page.locator("html")).toHaveAttribute("style", /--panel/);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async more(item) {
    await this.button("More").click();
    await this.page.getByRole("dialog").getByRole("button", { name: item }).click();
  }

  /** Makes a game whose one rule is this, and starts it afresh. */
  async make(rule) {
    await this.more("Make a game");
    await expect(this.editor).toContainText("Your own Snake");
    if (rule === undefined) return;
    await this.replaceText(rule);
    await this.save();
    await this.press("n");
  }

  async replaceText(text) {
    await this.editor.focus();
    await this.page.keyboard.press("Control+a");
    await this.page.keyboard.insertText(text);
  }

  async append(text) {
    await this.editor.focus();
    await this.page.keyboard.press("Control+End");
    await this.page.keyboard.type(text);
  }

  async save() {
    await this.page.keyboard.press("Control+s");
    await this.frames();
  }

  /** In the game. */
  async press(...keys) {
    await this.game.focus();
    for (const key of keys) await this.page.keyboard.press(key);
    await this.frames();
  }

  /** Waits until the game's worker has taken in all that was sent, and made a frame of it. */
  async frames() {
    const twoFrames = () =>
      new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    await (await this.worker()).evaluate(twoFrames);
  }

  /** The one that plays. */
  async worker() {
    for (const worker of this.page.workers()) {
      if (await worker.evaluate(() => "createEngine" in self).catch(() => false)) return worker;
    }
  }

  async hears(pattern) {
    await expect.poll(() => this.reports.join("\n")).toMatch(pattern);
  }

  /** Gives the path of the file that `act` downloads. */
  async download(act) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), act()]);
    const path = base.info().outputPath(file.suggestedFilename());
    await file.saveAs(path);
    return path;
  }

  /** The game so far, as the desktop program replays it. */
  async replayedOnTheDesktop() {
    return JSON.parse(gridcoil("replay", await this.download(() => this.press("F5")), "--json"));
  }

  async drop(...paths) {
    const files = paths.map((path) => [path.split("/").at(-1), readFileSync(path, "base64")]);
    await this.page.evaluate((files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, base64] of files) {
        dataTransfer.items.add(
          new File([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))], name),
        );
      }
      document.body.dispatchEvent(
        new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
      );
    }, files);
  }

  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  async link(section) {
    await this.button("Share").click();
    const part = this.page.getByRole("region", { name: section });
    await part.getByRole("button", { name: "Copy a link" }).click();
    await expect(part.getByRole("textbox")).toBeVisible();
    const link = await part.getByRole("textbox").inputValue();
    await this.button("Close").click();
    return link;
  }
}

export const test = base.extend({
  /** Each `visit` is from a computer of its own, unless it is given a page. */
  visit: async ({ browser, viewport }, use) => {
    const [visitors, contexts] = [[], []];
    await use(async ({ url, page, before, ...device } = {}) => {
      if (!page) contexts.push(await browser.newContext({ viewport, offline: true, ...device }));
      const visitor = new Visitor(page ?? (await contexts.at(-1).newPage()));
      visitors.push(visitor);
      if (before) await visitor.page.addInitScript(before);
      return visitor.arrive(url);
    });
    for (const context of contexts) await context.close();
    expect(visitors.flatMap((visitor) => visitor.faults)).toEqual([]);
  },
  me: async ({ visit }, use) => use(await visit()),
});

export { expect };
