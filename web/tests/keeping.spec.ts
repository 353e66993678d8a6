// Nothing typed is lost.

import { readFileSync } from "node:fs";
import { ROOT } from "./support/browser";
import { gridcoil } from "./support/desktop";
import { expect, test } from "./support/visitor";

const FILE = "gridcoil/1/games/my_game/my_rules.lua";

test("half a line outlasts a reload at once, in the same file", async ({ me }) => {
  await me.make();
  await me.page.getByRole("tab", { name: "tests/plums.lua" }).click();
  await me.append("if half");
  await me.page.reload();
  await expect(me.page.getByRole("tab", { selected: true })).toHaveText("tests/plums.lua");
  await me.append("");
  await expect(me.editor).toContainText("if half");
});

test("the stored sample of version 1 opens whole", async ({ visit }) => {
  const me = await visit();
  const sample = JSON.parse(readFileSync(`${ROOT}/tests/samples/browser-1.json`, "utf8"));
  await me.page.evaluate((sample) => Object.assign(localStorage, sample), sample);
  await me.page.reload();
  await expect(me.page.locator("html")).toHaveClass(/light/);
  await me.press("ArrowLeft", "Enter");
  await expect(me.page).toHaveTitle("Kept - gridcoil");
  await me.button("Code").click();
  await expect(me.page.getByRole("tab")).toHaveText(["my_rules.lua", "levels/yard.txt"]);
  await expect(me.page.getByLabel("Live")).not.toBeChecked();
  expect(await me.stored()).toEqual(sample);
});

test("two tabs on one file follow each other", async ({ me, visit }) => {
  await me.make("-- one");
  const other = await visit({ page: await me.page.context().newPage() });
  await other.press("ArrowLeft", "Enter");
  await other.button("Code").click();
  await other.append(" two");
  await expect(me.editor).toHaveText("-- one two");
  await me.append(" three");
  await expect(other.editor).toHaveText("-- one two three");
});

test("a change that a tab never heard of is kept beside its own", async ({ me }) => {
  await me.make("-- one");
  await me.page.evaluate((key) => localStorage.setItem(key, "-- from elsewhere"), FILE);
  await me.append("!");
  expect(await me.stored()).toMatchObject({
    [FILE]: "-- one!",
    [`${FILE}.other_tab.txt`]: "-- from elsewhere",
  });
});

test("storage that is refused is said plainly, and the work can be downloaded", async ({
  visit,
}) => {
  const before = () => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage", "indexedDB"])
      Object.defineProperty(window, name, { get });
  };
  const me = await visit({ before });
  await expect(me.page.getByRole("alert")).toContainText("does not let gridcoil store anything");
  await me.make('print("precious")');
  const zip = await me.download(() => me.button("Download my work").click());
  const other = await visit();
  await other.drop(zip);
  await expect(other.editor).toHaveText('print("precious")');
});

test("storage that is full is said plainly, until there is room again", async ({ me }) => {
  await me.make("-- one");
  await me.page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size > 0; count++) {
      try {
        localStorage.setItem(`filler${count}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await me.append(" and a good deal more than fits");
  await expect(me.page.getByRole("alert")).toContainText("storage is full");
  await me.page.evaluate(() => localStorage.removeItem("filler0"));
  await me.append("!");
  await expect(me.page.getByRole("alert")).toHaveCount(0);
  expect((await me.stored())[FILE]).toBe("-- one and a good deal more than fits!");
});

test("when the instance dies a new one starts, and the text is not run again unasked", async ({
  me,
}) => {
  await me.make('print("ran")');
  await (
    await me.worker()
  ).evaluate(() => {
    self.ImageData = () => {};
  });
  await me.page.keyboard.press("ArrowUp");
  await expect(me.page.getByRole("alert")).toContainText("Your code is safe");
  me.reports.length = 0;
  await me.append(' print("again")');
  await me.page.waitForTimeout(1500);
  await expect(me.editor).toHaveText('print("ran") print("again")');
  expect(me.reports).toEqual([]);
  await me.button("Run it again").click();
  await me.hears(/ran\nagain/);
  await expect(me.page.getByRole("alert")).toHaveCount(0);
});

test("an instance that keeps dying with no code to blame is not started for ever", async ({
  me,
}) => {
  await expect(async () => {
    await (await me.worker())?.evaluate(() => void (self.ImageData = () => {}));
    await expect(me.page.getByRole("alert")).toContainText("cannot start", { timeout: 1000 });
  }).toPass({ timeout: 30_000 });
});

test("after a tab has crashed on new rules, a reload has the text and does not run it", async ({
  me,
}) => {
  await me.make('print("ran")');
  // A crash is an ending with no `pagehide`.
  await me.page.evaluate(() => (Storage.prototype.setItem = () => {}));
  me.reports.length = 0;
  await me.page.reload();
  await expect(me.button("Run it again")).toBeVisible();
  await expect(me.editor).toHaveText('print("ran")');
  expect(me.reports).toEqual([]);
});

test("a best score is stored in the desktop's format", async ({ me }) => {
  await me.make("function on_tick() game.snakes[1].score = 7 lose() end");
  await me.press("ArrowUp");
  await expect
    .poll(async () => (await me.stored())["gridcoil/1/scores.json"])
    .toMatch(/"version": 1[^]*: 7/);
  expect(
    JSON.parse(gridcoil("replay", await me.download(() => me.press("F5")), "--json")).status,
  ).toBe("lost");
});

test("a game is deleted only after a question", async ({ me }) => {
  await me.make();
  await me.more("Delete my_game");
  await me.button("Keep it").click();
  expect(await me.stored()).toHaveProperty([FILE]);
  await me.more("Delete my_game");
  await me.button("Delete").click();
  await expect(me.page).toHaveTitle("gridcoil");
  expect(await me.stored()).toEqual({});
});

test("the ten best runs outlast a reload, and the recording of one that falls off is deleted", async ({
  me,
}) => {
  await me.make(`function on_tick()
  local score = remember("games", 0) + 1
  keep("games", score)
  game.snakes[1].score = score
  print("scored " .. score)
  lose()
end`);
  for (let score = 1; score <= 11; score++) {
    await me.press("n", "ArrowUp");
    await me.hears(new RegExp(`scored ${score}`));
  }
  await expect.poll(async () => (await me.stored())["gridcoil/1/runs.json"]).toMatch(/"score": 11/);
  await me.page.reload();
  const paths = Object.keys(await me.stored());
  expect(paths.filter((path) => path.startsWith("gridcoil/1/runs/"))).toHaveLength(10);
});
