import { expect, test } from "./support/visitor";

const COUNTER = `use "wrap"
game.speed = 20
game.count = 0
function on_tick()
  game.count = game.count + 1
  print("count " .. game.count)
end
`;

test("a typed rule applies after a pause, with the game kept, and the desktop replays the edit", async ({
  me,
}) => {
  await me.make(COUNTER);
  await me.press("ArrowUp");
  await me.hears(/count 3/);
  await me.append('function on_draw()\nshow("Twice", game.count * 2)\nend');
  await expect(me.standing).toHaveText("In the game");
  await me.page.keyboard.press("Control+Enter");
  await expect(me.game).toBeFocused();
  const stoppedAt = me.reports.length;
  await expect.poll(() => me.reports.length).toBeGreaterThan(stoppedAt + 2);
  const { tick, fields, shown } = await me.replayedOnTheDesktop();
  expect([fields.count, shown.Twice]).toEqual([tick, `${tick * 2}`]);
  expect(me.reports.filter((line) => line === "count 1")).toHaveLength(1);
});

test("a half-typed line is underlined, and the game hears of it only on Ctrl+S", async ({ me }) => {
  await me.make(COUNTER);
  await me.append("function on_eat(snake)\ngrwo(snake)\nend");
  await expect(me.page.locator(".cm-lintRange-error")).toHaveText("grwo");
  await expect(me.page.locator(".problems")).toContainText("Did you mean grow?");
  await expect(me.standing).toHaveText("Not applied yet");
  expect(me.reports.join()).not.toContain("grwo");
  await me.save();
  await me.hears(/my_rules.lua:9: error/);
  await expect(me.standing).toHaveText("Needs mending");
});

test("a half-typed line that would load and then fail is held back too", async ({ me }) => {
  await me.make(COUNTER);
  await me.append('function on_draw()\nshow("Half", game.count // (game.tick - 9))\nend');
  await expect(me.standing).toHaveText("Not applied yet");
});

test("with Live off, only Ctrl+S applies", async ({ me }) => {
  await me.make(COUNTER);
  await me.page.getByLabel("Live").uncheck();
  await me.append('print("loaded")');
  await expect(me.standing).toHaveText("Ctrl+S applies it");
  expect(me.reports).not.toContain("loaded");
  await me.save();
  await me.hears(/loaded/);
});

test("an endless loop is stopped, the editor goes to its line, and the game goes on once it is mended", async ({
  me,
}) => {
  await me.make(COUNTER + "function on_key(key)\n  while key == 'x' do end\nend");
  await me.page.getByRole("tab", { name: "tests/plums.lua" }).click();
  await me.press("ArrowUp");
  await me.hears(/count 70/);
  await me.press("x");
  await expect(me.page.locator(".problems")).toContainText("a loop that never ends");
  await expect(me.page.locator(".cm-activeLine")).toContainText("while key");
  await me.replaceText(COUNTER);
  await me.button("Play").click();
  await me.hears(/count 120/);
  expect(me.reports.filter((line) => line === "count 1")).toHaveLength(1);
});

test("a hook's parameter completes, and hovering explains a name", async ({ me }) => {
  await me.make("every_snake.fuel = 3" + "\n".repeat(50));
  await me.append("function on_cr");
  await expect(me.page.getByRole("option")).toHaveText(["on_crash(snake, crash)"]);
  await me.page.keyboard.press("Escape");
  await me.page.keyboard.type("ash(s, c)\ns.");
  await expect(me.page.getByRole("option", { name: "fuel" })).toBeAttached();
  await expect(me.standing).toHaveText("Not applied yet");
  await expect(me.page.getByRole("listbox")).toBeInViewport();
  await me.page.keyboard.type("vaca");
  await expect(me.page.locator(".cm-completionInfo")).toContainText("its tail left");
  await me.page.waitForTimeout(200);
  await me.page.keyboard.press("Tab");
  await expect(me.editor).toContainText("s.vacated");
  await me.editor.getByText("on_crash").hover();
  await expect(me.page.locator(".help")).toContainText("A snake would crash");
});

test("the gutter marks the lines of any past tick, and a hook that never ran says so", async ({
  me,
}) => {
  await me.make(`use "wrap"
function on_tick()
  if game.tick == 2 then
    print("two")
  elseif game.tick == 5 then
    print("five")
  end
end
function on_die() end`);
  const ran = me.page.locator(".line-ran", { hasText: "print" });
  await me.press("ArrowUp");
  await me.hears(/five/);
  await expect(me.page.locator(".line-ran")).toHaveCount(0);
  await me.press("Space", "Home", "ArrowRight", "ArrowRight");
  await expect(me.page.locator(".lines-run")).toHaveText("ran in tick 2");
  await expect(ran).toHaveText(['print("two")']);
  await me.press("ArrowRight", "ArrowRight", "ArrowRight");
  await expect(ran).toHaveText(['print("five")']);
  await expect(me.page.locator(".cm-line", { hasText: "has never run" })).toContainText(["on_die"]);

  await me.button("Log").click();
  await me.page.getByRole("log").getByText("two").click();
  await expect(me.page.locator(".cm-activeLine")).toContainText('print("two")');
});

test("files are made, renamed and deleted, and a built-in rule is copied, by keyboard alone", async ({
  me,
}) => {
  const { keyboard } = me.page;
  const tabs = me.page.getByRole("tab");
  const useTool = async (name) => {
    await keyboard.press("Escape");
    for (let presses = 0; presses < 9; presses++) {
      await keyboard.press("Shift+Tab");
      if (await me.button(name).evaluate((it) => it === document.activeElement))
        return keyboard.press("Enter");
    }
    throw new Error(`${name} cannot be reached`);
  };
  await keyboard.press("Control+e");
  await keyboard.press("Tab");
  await keyboard.press("Enter");
  await expect(me.editor).toContainText("Your own Snake");
  await keyboard.press("Control+e");
  await useTool("New file");
  await keyboard.type("My_Rules\n");
  await expect(me.page.getByRole("alert")).toHaveText("There is a file of that name already.");
  await keyboard.press("Control+a");
  await keyboard.type("extra\n");
  await expect(me.editor).toContainText("A new rule");
  await useTool("Rename this file");
  await keyboard.type("bonus\n");
  await expect(tabs.filter({ hasText: /extra|bonus/ })).toHaveText(["bonus.lua"]);
  await useTool("Delete this file");
  await keyboard.press("Tab");
  await keyboard.press("Enter");
  await expect(tabs).toHaveCount(3);
  await useTool("Built-in rules");
  await expect(me.page.getByRole("searchbox")).toBeFocused();
  await keyboard.type("rainbow");
  await keyboard.press("Tab");
  await keyboard.press("Enter");
  await useTool("Copy it into my game");
  await expect(me.standing).toHaveText("In the game");
  expect(await me.stored()).toHaveProperty(["gridcoil/1/games/my_game/rainbow.lua"]);
});

test("a built-in game's code is there to read, and to copy", async ({ me }) => {
  await me.press("Enter");
  await me.button("Code").click();
  await expect(me.page.getByRole("tab", { selected: true })).toHaveText("classic.lua");
  await me.button("Edit a copy").click();
  await expect(me.standing).toHaveText("In the game");
  expect(await me.stored()).toHaveProperty(["gridcoil/1/games/my_classic/classic.lua"]);
});

test("the divider is dragged, and stays where it was put", async ({ me }) => {
  await me.make();
  await me.page.getByRole("separator").hover();
  await me.page.mouse.down();
  await me.page.mouse.move(410, 300);
  await me.page.mouse.up();
  await me.page.reload();
  await expect(me.page.getByRole("separator")).toHaveAttribute("aria-valuenow", "30");
});
