// Completion and hover help, with no browser. A | is the cursor.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { readStubs } from "../src/lua/stubs";
import { explain, suggest } from "../src/lua/suggestions";
import { ROOT } from "./support/browser";

const stub = readFileSync(`${ROOT}/scripts/editor/rules.lua`, "utf8");
const api = readStubs(stub);
const labelsAt = (text) =>
  suggest(api, text.replace("|", ""), text.indexOf("|")).map((it) => it.label);

test("every function and hook of the stub is known, with what it does", () => {
  const names = [...stub.matchAll(/^(?:function (\w+)|(\w+) = nil)/gm)].map((it) => it[1] ?? it[2]);
  expect(names.length).toBeGreaterThan(60);
  expect(names.filter((name) => !api.globals.get(name)?.about)).toEqual([]);
});

for (const [text, wanted, unwanted] of [
  ["function on_eat(a, b)\n  a.|", "head", "kind"],
  ["function on_eat(a, b)\n  b.|", "kind", "head"],
  ["function on_crash(a, b)\n  b.others[1].head.|", "x", "head"],
  ["function on_eat(a)\nend\nfunction on_edge(a)\n  a.|", "y", "head"],
  ["for _, it in ipairs(things('food')) do\n  it.|", "age", "head"],
  ["local next_one = step(game.snakes[1].head, 'up') -- ahead\nprint(next_one.|)", "x", "head"],
  ["pick(snakes()).|", "score", "x"],
  ["local function feed(snake)\n  snake.|", "score", "x"],
  ["game.gold = 0\nfunction on_tick()\n  game.|", "gold", "head"],
  ["kind {\n  name = 'a',\n  |", "keep_away", "spawn"],
  ['kind { shape = "|" }', "skull", "up"],
  ['sound("|")', "boing", "skull"],
  ['function on_key(key)\n  if key == "|" then', "shift", "boing"],
  ['function on_turn(s)\n  step(s.head, "|")', "left", "shift"],
  ["math.|", "floor", "head"],
  ["function |", "on_eat", "spawn"],
  ["local my_count = 0\nsay('a' ..|", "my_count", "on_eat"],
]) {
  test(`${JSON.stringify(text)} offers ${wanted}`, () => {
    expect(labelsAt(text)).toContain(wanted);
    expect(labelsAt(text)).not.toContain(unwanted);
  });
}

test("nothing is offered in a comment, in other text, or for a new name", () => {
  for (const text of [
    "-- the snake.|",
    'say("a snake.|")',
    "local |",
    "function feed(|",
    "a = b\nb = a\na.|",
  ]) {
    expect(labelsAt(text), text).toEqual([]);
  }
});

test("a variable may have a name that every JavaScript object has", () => {
  expect(labelsAt("local constructor = game.snakes[1]\nconstructor.|")).toContain("head");
});

test("hover help knows functions, fields and parameters", () => {
  const source = "function on_eat(s)\n  grow(s, s.length) -- grow\nend";
  const helpFor = (word, start = source.indexOf(word)) =>
    explain(api, source, start, start + word.length);
  expect(helpFor("grow")).toEqual({
    heading: "grow(snake, n)",
    about: "Makes a snake longer by `n`, or by 1.",
  });
  expect(helpFor("length").heading).toBe("length: integer");
  expect(helpFor("s", source.indexOf("s,")).heading).toBe("s: Snake");
  expect(helpFor("grow", source.lastIndexOf("grow"))).toBeUndefined();
});
