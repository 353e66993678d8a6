import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath, pathToFileURL } from "node:url";
import { PAGE, ROOT } from "./support/browser";
import { gridcoil, writeFile } from "./support/desktop";
import { expect, test } from "./support/visitor";
import { linkTo, zipOf } from "./support/zips";

const GAME = 'variant { title = "Zoë’s" }\nuse "classic"\nuse "wrap"';

test("a link opens a game for a player, beside their own of the same name", async ({
  me,
  visit,
}) => {
  await me.make(GAME);
  const link = await me.link("This game");
  const friend = await visit();
  await friend.make("-- my own work");
  await friend.button("Code").click();
  for (let times = 0; times < 2; times++) {
    await friend.page.goto(link);
    await expect(friend.page).toHaveURL(PAGE);
    await expect(friend.page).toHaveTitle("Zoë’s - gridcoil");
  }
  await expect(friend.editor).toBeHidden();
  const rules = Object.entries(await friend.stored()).filter(([key]) =>
    key.endsWith("my_rules.lua"),
  );
  expect(rules.sort()).toEqual([
    ["gridcoil/1/games/my_game/my_rules.lua", "-- my own work"],
    ["gridcoil/1/games/my_game_2/my_rules.lua", GAME],
  ]);
});

test("a link holds a recording", async ({ me, visit }) => {
  await me.make(`${GAME}\nfunction on_tick() if game.tick == 3 then print("three") lose() end end`);
  await me.press("ArrowUp");
  await me.hears(/three/);
  const friend = await visit({ url: await me.link("A recording of the last game") });
  await expect(friend.page).toHaveTitle("Zoë’s - gridcoil");
  expect(await friend.replayedOnTheDesktop()).toMatchObject({
    tick: 3,
    snakes: [{ direction: "up" }],
  });
  expect(await friend.stored()).toEqual({});
});

test("the sample link of version 1 opens", async ({ visit }) => {
  const me = await visit({
    url: `${PAGE}#${readFileSync(`${ROOT}/tests/samples/link-1.txt`, "utf8").trim()}`,
  });
  await expect(me.page).toHaveTitle("Linked - gridcoil");
});

test("a saved page opens on its game from a static host, and can itself be saved as a page", async ({
  me,
  visit,
}) => {
  const saveAsAPage = async (visitor) => {
    await visitor.button("Share").click();
    return visitor.download(() => visitor.button("Save as a page").first().click());
  };
  await me.make(GAME);
  const saved = readFileSync(await saveAsAPage(me));
  const server = createServer((_, response) =>
    response.setHeader("Content-Type", "text/html").end(saved),
  );
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const friend = await visit({ url: `http://127.0.0.1:${server.address().port}/`, offline: false });
  server.close();
  await expect(friend.page).toHaveTitle("Zoë’s - gridcoil");
  await friend.button("Code").click();
  await friend.replaceText('variant { title = "Remix" }\nuse "classic"');
  const third = await visit({ url: pathToFileURL(await saveAsAPage(friend)).href });
  await expect(third.page).toHaveTitle("Remix - gridcoil");
  expect(saved.length - readFileSync(fileURLToPath(PAGE)).length).toBeLessThan(3000);
});

test("a zip is the desktop's folder, both ways", async ({ me }) => {
  gridcoil("new", "from_home");
  const folder = test.info().outputPath();
  execFileSync("zip", ["-qr", "from_home.zip", "from_home"], { cwd: folder });
  await me.drop(`${folder}/from_home.zip`);
  await expect(me.page).toHaveTitle("From home - gridcoil");
  execFileSync("unzip", [
    "-q",
    await me.download(() => me.more("Download this as a zip")),
    "-d",
    `${folder}/back`,
  ]);
  execFileSync("diff", ["-r", "from_home", "back/from_home"], { cwd: folder });
  expect(gridcoil("test", "back/from_home")).toContain("passed");
});

test("a rule as Notepad saves it joins the open game, and replaces nothing", async ({ me }) => {
  await me.make("-- mine");
  await me.drop(writeFile("my_rules.lua.txt", Buffer.from('\ufeffprint("é")\r\n', "utf16le")));
  await expect(me.page.getByRole("tab", { selected: true })).toHaveText("my_rules_2.lua");
  await me.hears(/é/);
  expect(Object.values(await me.stored())).toContain("-- mine");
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

test("what arrives stays text, and the policy would stop it if it did not", async ({ visit }) => {
  const markup = "<img src=x onerror=alert(1)><script>alert(2)</script>";
  const lesson = {
    "task.md": `# ${markup}\n\n## ${markup}\n\n${markup}\n\n[a link](javascript:alert(3)) ![a picture](picture.png)`,
    "<b>.lua": `print("${markup}")\nfunction on_die() error("${markup}") end`,
    "tests/a.lua": `test("${markup}", function() start {} expect(false) end)`,
  };
  const me = await visit({ url: linkTo(lesson) });
  await expect(me.page.getByRole("article")).toContainText(markup);
  await expect(me.page.locator(".tests")).toContainText(markup);
  await expect(me.page.locator("img, a, main script, [role=tab] b")).toHaveCount(0);
  const ran = await me.page.evaluate(() => {
    document.body.append(
      Object.assign(document.createElement("script"), { textContent: "window.ran = true" }),
    );
    return window.ran;
  });
  expect(ran).toBeUndefined();
  await expect.poll(() => me.faults.join()).toContain("Content Security Policy");
  me.faults.length = 0;
});

test("what is too large, cut short, too new or no game is refused in words, and nothing is kept", async ({
  me,
}) => {
  const whole = linkTo({ "a.lua": GAME });
  for (const [link, words] of [
    [linkTo({ "a.lua": "-".repeat(2 << 20) }), "1 MB of text"],
    [linkTo({ "a.lua": "-".repeat(100 << 20) }), "too large"],
    [whole.slice(0, -30), /cut short|cannot be unzipped/],
    [whole.replace("share1", "share2"), "a newer gridcoil"],
    [linkTo({ "notes.txt": "hello" }), "no game in it"],
  ]) {
    await me.page.goto(link);
    await expect(me.page.getByRole("alert")).toContainText(words);
  }
  await me.drop(zipOf("empty.zip", {}));
  await expect(me.page.getByRole("alert")).toContainText("empty.zip could not be opened");
  expect(await me.stored()).toEqual({});
});
