// Prints the page's figures for docs/performance.md.
//
// Chromium throttles only a page's main thread. So that the engine is slowed too, the first frame and
// the time of a frame are also taken with each worker's script run on that thread.

import { readFileSync } from "node:fs";
import { type Page, chromium } from "@playwright/test";
import { PAGE, ROOT, launchOptions } from "../tests/support/browser";
import { engineOf } from "../tests/support/engine";

const browser = await chromium.launch(launchOptions);

const WORKERS_ON_THE_MAIN_THREAD = `window.Worker = class {
  constructor(url) {
    const scope = { postMessage: (data) => this.onmessage({ data }), onmessage: null, WorkerGlobalScope: {}, window: undefined };
    this.scope = fetch(url).then((it) => it.text()).then((code) => (Function("scope", "with (scope) {" + code + "}")(scope), scope));
  }
  terminate() {}
  postMessage(data) { this.scope.then((scope) => scope.onmessage({ data })); }
}`;
const NOTE_THE_FIRST_FRAME = `new MutationObserver(() => {
  if (document.documentElement?.style.getPropertyValue("--panel")) window.firstFrame ??= performance.now();
}).observe(document, { attributes: true, subtree: true });`;

async function open(slowness: number, hasWorkers: boolean): Promise<[Page, number]> {
  const page = await browser.newPage({
    viewport: { width: 1366, height: 768 },
    bypassCSP: !hasWorkers,
  });
  await (
    await page.context().newCDPSession(page)
  ).send("Emulation.setCPUThrottlingRate", { rate: slowness });
  await page.addInitScript(NOTE_THE_FIRST_FRAME);
  if (!hasWorkers) await page.addInitScript(WORKERS_ON_THE_MAIN_THREAD);
  await page.goto(PAGE);
  const firstFrame = await page.waitForFunction(() => Reflect.get(window, "firstFrame"), null, {
    polling: 200,
  });
  return [page, Number(await firstFrame.jsonValue())];
}

function report(what: string, times: number[]): void {
  times.sort((a, b) => a - b);
  const at = (share: number): string =>
    (times[Math.floor((times.length - 1) * share)] ?? NaN).toFixed(1);
  console.log(
    `${what}: median ${at(0.5)} ms, 95% ${at(0.95)} ms, worst ${at(1)} ms, of ${times.length}`,
  );
}

/** A game of one's own under the autopilot, with the code beside it. */
async function playBesideTheCode(page: Page): Promise<void> {
  await page.getByRole("button", { name: "More" }).click();
  await page.getByRole("button", { name: "Make a game" }).click();
  await page.locator(".cm-content").focus();
  await page.keyboard.press("Control+End");
  await page.keyboard.insertText('use "lives"\nplayer { name = "Green", brain = bot "careful" }\n');
  await page.keyboard.press("Control+s");
  await page.waitForTimeout(3000);
  await page.getByRole("application").press("n");
  await page.getByRole("application").press("Space");
}

async function timeFrames(page: Page): Promise<number[]> {
  await page.waitForTimeout(2000);
  return page.evaluate(`new Promise((done) => {
    const times = [];
    new PerformanceObserver((list) => times.push(...list.getEntries().map((it) => it.duration))).observe({ type: "measure" });
    setTimeout(() => done(times), 6000);
  })`);
}

/** From each key's press to the next paint. It stops after every line, so that checks and saves happen. */
async function timeKeys(page: Page): Promise<number[]> {
  await page.locator(".cm-content").focus();
  await page.evaluate(`window.waits = [];
    addEventListener("keydown", ({ timeStamp }) => requestAnimationFrame(() => setTimeout(() => waits.push(performance.now() - timeStamp))), true)`);
  const lines = [
    "function on_tick()",
    "local head = game.snakes[1].head ",
    "if head.x == 3 then",
    "say(head.y) ",
    "end",
    "end",
  ];
  for (const line of [...lines, ...lines.map((it) => it.replace("on_tick", "on_key"))]) {
    await page.keyboard.type(`${line}\n`, { delay: 150 });
    await page.waitForTimeout(800);
  }
  return page.evaluate("waits");
}

/** The engine by itself, in its worker: each search, and the ticks that undoing a slip plays again. */
async function timeSearches(page: Page): Promise<void> {
  const isEngine = await Promise.all(
    page.workers().map((it) => it.evaluate('"createEngine" in self')),
  );
  const ask = await engineOf({ worker: () => page.workers()[isEngine.indexOf(true)] });
  const fastest = async (request: object, files: string[][]): Promise<number> => {
    const times = [];
    for (let count = 0; count < 3; count++) {
      const began = performance.now();
      const { value, error } = await ask(request, files);
      times.push(performance.now() - began);
      if (error || (Array.isArray(value) && value.some((test) => test.failure))) {
        throw new Error(JSON.stringify(error ?? value));
      }
    }
    return Math.min(...times);
  };
  const rule = readFileSync(`${ROOT}/benches/searches.lua`, "utf8");
  const search = (name: string): Promise<number> =>
    fastest({ ask: "trace", rules: ["mine.lua"], seed: 1, date: "2027-01-01", ticks: 5 }, [
      ["/tmp/mine.lua", rule.replace('SEARCH = "nothing', `SEARCH = "${name}`)],
    ]);
  const idle = await search("nothing");
  for (const name of ["path", "space_from", "count_areas", "nearest"]) {
    console.log(`${name} on 200 by 200: ${(((await search(name)) - idle) / 10).toFixed(1)} µs`);
  }
  for (const [side, ticks] of [
    [20, 28800],
    [200, 2880],
  ]) {
    const took = await fastest({ ask: "run_tests", folder: "/tmp/long" }, [
      ["/tmp/long/task.md", "# Long\n\nA long game.\n\n## Play\n\nWait.\n"],
      ["/tmp/long/mine.lua", `use "peaceful" levels { { width = ${side}, height = ${side} } }`],
      [
        "/tmp/long/tests/long.lua",
        `test("long", function() start { autopilot = true } wait(${ticks}) expect(game.tick, ${ticks}) end)`,
      ],
    ]);
    console.log(`${ticks} ticks of the autopilot on ${side} by ${side}: ${took.toFixed(0)} ms`);
  }
}

const [quietPage] = await open(1, true);
await timeSearches(quietPage);
await quietPage.close();
for (const [slowness, hasWorkers] of [
  [1, true],
  [6, true],
  [6, false],
] as const) {
  const times = [];
  for (let count = 0; count < 5; count++) {
    const [page, time] = await open(slowness, hasWorkers);
    times.push(time);
    await page.close();
  }
  report(`first frame, ${slowness} times slower${hasWorkers ? "" : ", engine too"}`, times);
}
for (const slowness of [1, 6]) {
  const [page] = await open(slowness, false);
  await page.getByRole("application").press("Enter");
  await page.getByRole("button", { name: "Code" }).click();
  await playBesideTheCode(page);
  report(`a frame beside the code, engine ${slowness} times slower`, await timeFrames(page));
  await page.getByRole("button", { name: "Code" }).click();
  report(`a frame of the whole window, engine ${slowness} times slower`, await timeFrames(page));
  await page.close();
}
const [page] = await open(6, true);
await playBesideTheCode(page);
report("a key in the editor, 6 times slower", await timeKeys(page));
await browser.close();
