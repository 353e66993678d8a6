// Puts the engine, the scripts and the styles together as target/web/gridcoil.html.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

const ENGINE = "../target/web/engine/wasm32-unknown-emscripten/page/gridcoil";
const PAGE = "../target/web/gridcoil.html";
const MAX_BYTES = 4_000_000;

function bundle(entry: string): string {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    target: ["chrome111", "firefox115", "safari16.4"],
    // xz-decompress asks for this, and uses it only under Node.
    alias: { "stream/web": "data:text/javascript," },
    loader: { ".lua": "text", ".svg": "dataurl" },
    // They are in docs/notices.md, which the page carries.
    legalComments: "none",
  });
  return outputFiles.map((file) => file.text).join("");
}

/** With gzip, which browsers can undo by themselves, the page would be 4.5 MB. */
function packed(input: Buffer | string): string {
  const options = { input, maxBuffer: MAX_BYTES };
  return execFileSync("xz", ["--lzma2=preset=9,dict=8MiB", "--check=crc32"], options).toString(
    "base64",
  );
}

function inline(script: string): string {
  if (/<\/script|<!--/i.test(script)) throw new Error("a script would end its own element");
  return script;
}

const engine = readFileSync(`${ENGINE}.wasm`);
const script = inline(bundle("src/main.ts"));
const policy = [
  "default-src 'none'",
  `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}' 'wasm-unsafe-eval'`,
  "worker-src blob:",
  // CodeMirror writes its own styles.
  "style-src 'unsafe-inline'",
  "img-src data:",
  "base-uri 'none'",
  "form-action 'none'",
];
const parts: Record<string, string> = {
  policy: policy.join("; "),
  icon: encodeURIComponent(readFileSync("src/styles/logo.svg", "utf8")),
  style: bundle("src/styles/all.css"),
  start: packed(engine.subarray(0, engine.length / 2)),
  end: packed(engine.subarray(engine.length / 2)),
  unpacker: inline(bundle("src/worker/unpacker.ts")),
  worker: inline(`${readFileSync(`${ENGINE}.js`, "utf8")};${bundle("src/worker/main.ts")}`),
  notices: packed(readFileSync("../docs/notices.md")),
  script,
};
const template = readFileSync("src/page.html", "utf8");
const page = template.replace(/\{\{(\w+)\}\}/g, (_, name: string) => parts[name] ?? "");

const bytes = Buffer.byteLength(page);
if (bytes >= MAX_BYTES) throw new Error(`the page is ${bytes} bytes, and must be under 4 MB`);
writeFileSync(`${PAGE}.new`, page);
renameSync(`${PAGE}.new`, PAGE);
console.log(`target/web/gridcoil.html: ${(bytes / 1e6).toFixed(2)} MB`);
