import { readFileSync } from "node:fs";
import { expect, test } from "./support/visitor";

const HEARS_KEYS = `use "wrap"
function on_key(key) print("heard " .. key) end`;

const CLICKER = `
variant { title = "Clicker" }
tune { name = "ping", notes = "C4 E4 G4 -", speed = 8 }
tick_on_key(true)
print("remembered " .. remember("clicks", 0))
function on_click(cell)
  keep("clicks", remember("clicks", 0) + 1)
  sound("ping")
  print("clicked " .. remember("clicks", 0))
end`;

const reportSounds = () => {
  AudioBufferSourceNode.prototype.start = function () {
    console.info(`a sound of ${this.buffer.duration.toFixed(2)} s`);
  };
};

test("a player sees only the game, steers it, and the desktop replays what they did", async ({
  me,
}) => {
  await me.press("Enter");
  await expect(me.page).toHaveTitle("Classic - gridcoil");
  await expect(me.editor).toHaveCount(0);
  await me.press("ArrowUp");
  await expect.poll(async () => (await me.replayedOnTheDesktop()).snakes[0].direction).toBe("up");
  await expect.poll(async () => (await me.replayedOnTheDesktop()).status).toBe("lost");
});

test("keys steer by their places, whatever letters the layout gives them", async ({ me }) => {
  await me.make(HEARS_KEYS);
  await me.press("ArrowUp");
  await me.game.dispatchEvent("keydown", { code: "KeyW", key: "ц" });
  await me.hears(/heard w/);
});

test("on a phone one stroke turns two corners", async ({ visit }) => {
  const me = await visit({
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 3,
    hasTouch: true,
    isMobile: true,
  });
  await me.make(HEARS_KEYS);
  await me.button("Code").tap();
  await me.frames();
  const screen = await me.page.context().newCDPSession(me.page);
  const touch = (type, ...touchPoints) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: 200, y: 400 });
  for (const point of [
    { x: 200, y: 340 },
    { x: 140, y: 338 },
  ])
    await touch("touchMove", point);
  await touch("touchEnd");
  await me.hears(/heard up\nheard left/);
});

test("a gamepad's stick steers", async ({ me }) => {
  await me.make(HEARS_KEYS);
  await me.page.evaluate(() => {
    navigator.getGamepads = () => [null, { axes: [0.1, 0.9], buttons: [] }];
    dispatchEvent(new Event("gamepadconnected"));
  });
  await me.hears(/heard down/);
});

for (const deviceScaleFactor of [1, 1.25, 3]) {
  test(`at a pixel ratio of ${deviceScaleFactor} a picture has one pixel for each of the screen's`, async ({
    visit,
  }) => {
    const me = await visit({ viewport: { width: 800, height: 600 }, deviceScaleFactor });
    const png = readFileSync(await me.download(() => me.press("F6")));
    const { width, height } = await me.page.locator("canvas").boundingBox();
    expect(png.readUInt32BE(16)).toBe(800 * deviceScaleFactor);
    expect(png.readUInt32BE(16)).toBeCloseTo(width * deviceScaleFactor, 1);
    expect(png.readUInt32BE(20)).toBeCloseTo(height * deviceScaleFactor, 1);
  });
}

test("with no F key, the tools film a GIF and the console answers", async ({ me }) => {
  await me.make(HEARS_KEYS);
  await me.press("/", "ArrowDown", "ArrowDown", "Enter");
  await me.page.keyboard.type("game.snakes[1].score = 84 // 2\n");
  await me.press("Escape");
  expect((await me.replayedOnTheDesktop()).snakes[0].score).toBe(42);
  const film = () => me.press("/", ...Array(11).fill("ArrowDown"), "Enter");
  await film();
  expect(readFileSync(await me.download(film), "latin1")).toMatch(/^GIF89a/);
});

test("a rule's sound reaches the speaker", async ({ visit }) => {
  const me = await visit({ before: reportSounds });
  await me.make('use "wrap"\nfunction on_tick() sound("beep") end');
  await me.press("ArrowUp");
  await me.hears(/a sound of 0.14 s/);
});

test("a click plays a tune, replays on the desktop, and is remembered after a reload", async ({
  visit,
}) => {
  const me = await visit({ before: reportSounds });
  await me.make(CLICKER);
  await me.game.click();
  await me.hears(/clicked 1/);
  await me.hears(/a sound of 0.58 s/);
  expect((await me.replayedOnTheDesktop()).tick).toBe(1);
  await me.press("n");
  await expect.poll(async () => (await me.stored())["gridcoil/1/memory.json"]).toContain("clicks");
  me.reports.length = 0;
  await me.page.reload();
  await me.hears(/remembered 1/);
});

test("the theme and the last game outlast a reload, and the code follows the theme", async ({
  me,
}) => {
  await me.make(HEARS_KEYS);
  await me.press("ArrowUp", "F1", "ArrowLeft", "Enter", "Enter", "Escape");
  await expect(me.page.locator(".code")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await me.press("Space");
  await me.hears(/heard up/);
  await me.page.waitForTimeout(1500);
  await me.page.reload();
  await expect(me.page.locator("html")).toHaveClass(/light/);
  await me.more("Watch the last game");
  await expect(me.page.getByText("These rules are read only.")).toBeVisible();
  await expect(me.editor).toContainText("heard");
});

test("a level is painted over the game, which waits", async ({ me }) => {
  await me.make();
  await me.page.getByRole("tab", { name: "levels/garden.txt" }).click();
  const before = await me.editor.textContent();
  await me.button("Paint it").click();
  await expect(me.button("Done painting")).toBeVisible();
  await me.frames();
  await me.game.click();
  await expect(me.editor).not.toHaveText(before);
  await me.button("Done painting").click();
  await me.frames();
  const walls = (text) => text.slice(text.indexOf("xxx")).split("x").length - 1;
  expect((await me.replayedOnTheDesktop()).walls.length).toBe(walls(before) + 1);
});
