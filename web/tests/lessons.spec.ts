import { readFileSync } from "node:fs";
import { ROOT } from "./support/browser";
import { gridcoil } from "./support/desktop";
import { expect, test } from "./support/visitor";
import { zipOf } from "./support/zips";

const lessonFile = (name) => readFileSync(`${ROOT}/scripts/lessons/1-numbers/${name}`, "utf8");
const ANSWER = lessonFile("answer/numbers.lua");

async function beginLesson(me) {
  await me.more("Learn");
  await me.frames();
  await me.press("Enter");
  await expect(me.page.getByText("1 of 5 tests pass")).toBeVisible();
}

test("a pupil goes from the task to Hand in, and the desktop marks that file", async ({
  me,
  visit,
}) => {
  await beginLesson(me);
  await expect(me.page.getByRole("article")).toContainText("The rules of this game are in a file.");
  await me.button("Next").click();
  await me.button("Hint").click();
  await expect(me.page.getByRole("heading", { name: "Hint 1" })).toBeVisible();
  await me.button("the speed is 5").click();
  await expect(me.button("the speed is 5")).toHaveAttribute("aria-pressed", "true");
  await me.replaceText(ANSWER);
  await expect(me.page.getByText("All 5 tests pass")).toBeVisible();
  await me.button("Hand in").click();
  const zip = await me.download(() => me.page.keyboard.type("Zoë Lee\n"));
  expect(zip).toMatch(/Zoë Lee - Change a number.zip$/);
  gridcoil(
    "mark",
    "numbers",
    zipOf("class.zip", { "zoe.zip": readFileSync(zip) }),
    "--out",
    "marks",
  );
  expect(readFileSync(test.info().outputPath("marks/marks.csv"), "utf8")).toMatch(/,5,5,.*Zoë Lee/);

  const atHome = await visit();
  await atHome.drop(zip);
  await expect(atHome.page.getByText("All 5 tests pass")).toBeVisible();
});

test("a lesson's link has no answer, and leads each time to the pupil's own copy", async ({
  me,
  visit,
}) => {
  await me.make("game.speed = 2");
  for (const [name, text] of [
    ["task.md", "# Faster\n\n## Speed up\n\nMake it **nine**."],
    ["answer/my_rules.lua", "game.speed = 9"],
  ]) {
    await me.button("New file").click();
    await me.page.getByRole("textbox", { name: "Name" }).fill(name);
    await me.button("Make it").click();
    await expect(me.page.getByRole("tab", { selected: true })).toHaveText(name);
    await me.replaceText(text);
  }
  await expect(me.page.getByRole("article")).toContainText("Make it nine.");
  const link = await me.link("This lesson");
  const pupil = await visit({ url: link });
  await pupil.append(" -- my try");
  await pupil.page.goto("about:blank");
  await pupil.arrive(link);
  await expect(pupil.editor).toHaveText("game.speed = 2 -- my try");
  expect(Object.keys(await pupil.stored()).join()).not.toContain("answer");
});

test("a class's zip that is dropped gives the sheet and the report that `mark` does, with progress", async ({
  me,
}) => {
  const zip = zipOf("class.zip", {
    "Ann/numbers.lua": ANSWER,
    "Bo/numbers.lua": lessonFile("numbers.lua"),
    "Cy/numbers.lua": `${ANSWER}\nfunction on_start() while true do end end`,
    "=Di/numbers.lua": "game.speed = = <b>",
    "Ed/essay.docx": "not Lua",
  });
  await me.drop(zip);
  await me.page.getByLabel("The lesson").selectOption("1. Change a number");
  await me.page.evaluate(() => {
    const outcome = document.querySelector(".outcome");
    const tell = () => console.info(outcome.textContent);
    new MutationObserver(tell).observe(outcome, { childList: true, subtree: true });
  });
  await me.button("Mark").click();
  await expect(me.page.frameLocator("iframe").getByRole("heading", { level: 1 })).toHaveText(
    "Change a number",
  );
  expect(me.reports).toContain("Marked 3 of 5");
  gridcoil("mark", "numbers", zip, "--out", "desktop");
  for (const name of ["marks.csv", "report.html"]) {
    const fromThePage = readFileSync(await me.download(() => me.button(name).click()), "utf8");
    expect(fromThePage).toBe(readFileSync(test.info().outputPath("desktop", name), "utf8"));
  }
});

test("the task, the code and the game are all in sight at every size", async ({ me }) => {
  await beginLesson(me);
  for (const [width, height] of [
    [1920, 1080],
    [1366, 768],
    [1024, 600],
    [390, 844],
  ]) {
    await me.page.setViewportSize({ width, height });
    for (const part of [me.page.locator(".lesson"), me.page.locator(".cm-scroller"), me.game]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
      const box = await part.boundingBox();
      expect(Math.min(box.width, box.height), `${width} by ${height}`).toBeGreaterThan(150);
    }
  }
});
