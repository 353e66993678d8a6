// The page and the desktop are one engine.

import { readFileSync, readdirSync } from "node:fs";
import { ROOT } from "./support/browser";
import { gridcoil, writeFile } from "./support/desktop";
import { engineOf } from "./support/engine";
import { expect, test } from "./support/visitor";

const DATE = "2027-03-14";

async function expectTheSameTrace(ask, rule, files = [], seed = 7) {
  const options = ["--autopilot", "--trace", "--ticks", "150", "--seed", `${seed}`, "--date", DATE];
  const { value, error } = await ask(
    { ask: "trace", rules: [rule], seed, date: DATE, ticks: 150 },
    files,
  );
  expect(error, rule).toBeUndefined();
  expect(value === gridcoil("run", rule, ...options), rule).toBe(true);
}

test("every variant, rule and bot gives the desktop's trace", async ({ me }) => {
  const ask = await engineOf(me);
  const names = ["variants", "mixes", "rules", "bots"].flatMap((shelf) =>
    readdirSync(`${ROOT}/scripts/${shelf}`),
  );
  expect(names.length).toBeGreaterThan(40);
  for (const name of names) await expectTheSameTrace(ask, name.replace(".lua", ""));
});

test("trigonometry, packing, hashing and cells as keys agree to the last bit", async ({ me }) => {
  const rule = `use "wrap"
    game.bits = ""
    local gaps = {}
    function on_tick()
      local results = {}
      for _ = 1, 30 do
        local x, unit = (math.random() - 0.5) * 10 ^ math.random(0, 6), math.random() * 2 - 1
        for _, y in ipairs {
          math.sin(x), math.cos(x), math.tan(x), math.asin(unit), math.acos(unit), math.atan(x, unit),
          math.log(math.abs(x), 10), math.log(math.abs(x)), math.log(math.abs(x), 2), math.exp(unit * 9),
          math.abs(x) ^ unit, math.sqrt(math.abs(x)), math.fmod(x, unit), math.tanh(unit),
        } do results[#results + 1] = string.unpack("i8", string.pack("d", y)) end
      end
      local sum = string.packsize("lT") + #string.pack("s", "")
      for _, bits in ipairs(results) do sum = sum * 31 + bits end
      for _, key in ipairs { at(3, game.tick), {}, math.random(12), 1 << game.tick } do gaps[key] = 1 end
      gaps[math.random(12)] = nil
      game.bits = sum .. " " .. #gaps .. tostring(at(3, 0) == at(3, 16)) .. tostring(gaps[at(3, 2)])
    end`;
  writeFile("maths.lua", rule);
  await expectTheSameTrace(await engineOf(me), "maths.lua", [["/tmp/maths.lua", rule]]);
});

test("each of the desktop's recordings replays to the same trace", async ({ me }) => {
  const ask = await engineOf(me);
  const samples = readdirSync(`${ROOT}/tests/samples`).filter((name) => name.endsWith(".coil"));
  expect(samples).toContain("recording-3.coil");
  for (const path of samples.map((name) => `${ROOT}/tests/samples/${name}`)) {
    const { value } = await ask({ ask: "trace_recording", text: readFileSync(path, "utf8") });
    expect(value === gridcoil("replay", path, "--trace"), path).toBe(true);
  }
});

test("every runaway is stopped on its line", async ({ me }) => {
  test.slow();
  const ask = await engineOf(me);
  const rows = readFileSync(`${ROOT}/tests/runaways.tsv`, "utf8").trim().split("\n");
  for (const [words, body] of rows.map((row) => row.split("\t"))) {
    const rule = `function on_tick() if game.tick == 3 then\n${body}\nend end`;
    const request = { ask: "trace", rules: ["mine.lua"], seed: 1, date: DATE, ticks: 5 };
    const { error } = await ask(request, [["/tmp/mine.lua", rule]]);
    expect(error, body).toContain("mine.lua:2");
    // On a busy computer the time limit may come before another.
    if (!error.includes("repeats something very slow")) expect(error, body).toContain(words);
  }
});

test("the deepest source that Lua takes is checked or passed over, and kills nothing", async ({
  me,
}) => {
  const ask = await engineOf(me);
  const check = async (source) => {
    const request = { ask: "check", folder: "/tmp/deep", edited: "/tmp/deep/a.lua" };
    const { value } = await ask(request, [
      ["/tmp/deep/a.lua", `${source}\nfunction on_die() sayy(1) end`],
    ]);
    return value.map((it) => it.message).join();
  };
  const nested = (open, middle, close, times) => open.repeat(times) + middle + close.repeat(times);
  for (const source of [
    `x = 1${"+1".repeat(400)}`,
    `x = ${nested("(", "1" + "+1".repeat(390), ")", 190)}`,
    `x = ${nested("{", "", "}", 190)}`,
    nested("if game then ", "", " end", 190),
    `x = ${nested("function() return ", "1", " end", 95)}`,
  ]) {
    expect(await check(source)).toContain("sayy");
  }
  for (const chain of ["+1".repeat(45_000), " or function() y = 1 end".repeat(4000)]) {
    expect(await check(`x = 1${chain}`)).toContain("not checked for slips");
  }
});
