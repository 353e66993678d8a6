// The desktop program, which `cargo test` has built, to compare the page with.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "@playwright/test";
import { ROOT } from "./browser";

/** Runs it in the test's own folder. */
export function gridcoil(...words) {
  const cwd = test.info().outputPath();
  mkdirSync(cwd, { recursive: true });
  const program = process.env.GRIDCOIL ?? `${ROOT}/target/debug/gridcoil`;
  const env = { ...process.env, GRIDCOIL_HOME: `${cwd}/home` };
  return execFileSync(program, words, { cwd, env, maxBuffer: 1 << 28, stdio: "pipe" }).toString();
}

export function writeFile(name, contents) {
  const path = test.info().outputPath(name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
  return path;
}
