// What a rule can show, play and keep, where the page has a part in it.

import { ROOT } from "./support/browser";
import { expect, test } from "./support/visitor";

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

test("a click plays a tune, replays on the desktop, and is remembered after a reload", async ({
  visit,
}) => {
  const before = () => {
    AudioBufferSourceNode.prototype.start = function () {
      console.info(`a sound of ${this.buffer.duration.toFixed(1)} s`);
    };
  };
  const me = await visit({ before });
  await me.make(CLICKER);
  await me.game.click();
  await me.hears(/clicked 1/);
  await me.hears(/a sound of 0.6 s/);
  expect((await me.replayedOnTheDesktop()).tick).toBe(1);
  await me.press("n");
  await expect.poll(async () => (await me.stored())["gridcoil/1/memory.json"]).toContain("clicks");
  me.reports.length = 0;
  await me.page.reload();
  await me.hears(/remembered 1/);
});

test("a dropped picture gets a tab, is a sprite, and travels in a link and a recording", async ({
  me,
  visit,
}) => {
  await me.make("-- no sprite yet");
  await me.drop(`${ROOT}/tests/samples/picture.jpg`);
  await me.page.getByRole("tab", { name: "picture.jpg" }).click();
  const picture = me.page.getByRole("img", { name: "picture.jpg" });
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await me.page.getByRole("tab", { name: "my_rules.lua" }).click();
  await me.replaceText('sprite { name = "apple", file = "picture.jpg" } print("has its picture")');
  await me.save();
  await me.hears(/has its picture/);
  await me.press("n", "ArrowUp");
  await me.press("Space");
  expect(await me.replayedOnTheDesktop()).toHaveProperty("tick");
  const friend = await visit({ url: await me.link("This game") });
  await friend.hears(/has its picture/);
});
