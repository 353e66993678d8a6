// A worker that holds one instance of the engine.

import type { FromWorker, ToWorker } from "../engine/messages";
import { HOME } from "../paths";
import { Display } from "./display";
import { type EngineModule, ask, instantiate } from "./emscripten";
import { InstanceFiles } from "./files";

let engine: EngineModule;
let files: InstanceFiles;
let display: Display | undefined;

function post(message: FromWorker): void {
  postMessage(message);
}

function die(error: unknown): void {
  post({ kind: "died", why: String(error) });
  close();
}

/** As POSIX spells it, with the hours that lead to UTC. */
function timeZone(): string {
  const minutes = new Date().getTimezoneOffset();
  const rest = String(Math.abs(minutes) % 60).padStart(2, "0");
  return `LOCAL${minutes < 0 ? "-" : ""}${Math.floor(Math.abs(minutes) / 60)}:${rest}`;
}

function showFrame(): void {
  const frame = display?.drawFrame();
  if (!frame) return;
  if (frame.has_written || frame.effects.length > 0 || Object.keys(frame.status).length > 0) {
    post({ kind: "frame", frame, written: frame.has_written ? files.takeWritten() : undefined });
  }
}

function showFrames(): void {
  try {
    showFrame();
    requestAnimationFrame(showFrames);
  } catch (error) {
    die(error);
  }
}

async function receive(message: ToWorker): Promise<void> {
  switch (message.kind) {
    case "start":
      engine = await instantiate(message.module, { GRIDCOIL_HOME: HOME, TZ: timeZone() });
      files = new InstanceFiles(engine.FS);
      break;
    case "ask": {
      files.change(message.files);
      const answer = ask(engine, message.request);
      const written = message.writes ? files.takeWritten() : undefined;
      post({ kind: "answer", id: message.id, ...answer, written });
      break;
    }
    case "display":
      display = new Display(engine, message.canvas);
      showFrames();
      break;
    case "size":
      if (display) display.size = message.size;
      // At once, so that the old frame is never seen stretched, and since a hidden tab has no frames.
      showFrame();
  }
}

let queue = Promise.resolve();
onmessage = ({ data }: MessageEvent<ToWorker>) => {
  queue = queue.then(() => receive(data)).catch(die);
};
