// One instance of the engine, in a worker of its own, so that nothing it does holds up typing.

import type { Engine } from "./embedded";
import type { FileChange, FromWorker, OutgoingFile, ToWorker, Written } from "./messages";
import type { Frame, Requests } from "./protocol";

/** The engine stops any rule within seconds, so an instance that is silent this long has hung. */
const PATIENCE_MS = 90_000;

export interface Answer<Value> {
  value: Value;
  outbox: OutgoingFile[];
}

export interface InstanceListener {
  frame?(frame: Frame): void;
  /** The outbox of an answer goes to whoever asked, and is empty here. */
  written?(written: Written): void;
  died?(why: string): void;
}

/** The error of each request that was waiting when its instance ended. */
export class InstanceEnded extends Error {}

interface Waiting {
  resolve(answer: Answer<never>): void;
  reject(error: Error): void;
}

export class Instance {
  isAlive = true;
  private readonly worker: Worker;
  private readonly waiting = new Map<number, Waiting>();
  private lastId = 0;
  private watchdog = 0;

  constructor(
    engine: Engine,
    private readonly listener: InstanceListener = {},
  ) {
    this.worker = new Worker(engine.workerUrl);
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.receive(data);
    this.worker.onerror = (event) => this.die(event.message);
    this.post({ kind: "start", module: engine.module });
  }

  /** Makes the changes to its `files` first. Requests are answered in order. */
  ask<Name extends keyof Requests>(
    name: Name,
    details: Requests[Name][0],
    files: FileChange[] = [],
  ): Promise<Answer<Requests[Name][1]>> {
    if (!this.isAlive) return Promise.reject(new InstanceEnded("gridcoil has stopped"));
    const id = ++this.lastId;
    // What an input writes comes with the next frame.
    this.post({
      kind: "ask",
      id,
      request: { ask: name, ...details },
      files,
      writes: name !== "input",
    });
    return new Promise((resolve, reject) => {
      this.waiting.set(id, { resolve, reject });
      if (this.waiting.size === 1) this.watch();
    });
  }

  post(message: ToWorker, transfer: Transferable[] = []): void {
    this.worker.postMessage(message, transfer);
  }

  stop(why = "it was stopped"): void {
    this.isAlive = false;
    this.worker.terminate();
    this.waiting.forEach((waiting) => waiting.reject(new InstanceEnded(why)));
    this.waiting.clear();
    this.watch();
  }

  private receive(message: FromWorker): void {
    if (!this.isAlive) return;
    if (message.kind === "died") return this.die(message.why);
    if (message.kind === "frame") {
      if (message.written) this.listener.written?.(message.written);
      return this.listener.frame?.(message.frame);
    }
    if (message.written) this.listener.written?.({ ...message.written, outbox: [] });
    const waiting = this.waiting.get(message.id);
    this.waiting.delete(message.id);
    this.watch();
    if (message.error !== undefined) waiting?.reject(new Error(message.error));
    else waiting?.resolve({ value: message.value as never, outbox: message.written?.outbox ?? [] });
  }

  private watch(): void {
    clearTimeout(this.watchdog);
    if (this.waiting.size > 0) {
      this.watchdog = window.setTimeout(() => this.die("it stopped answering"), PATIENCE_MS);
    }
  }

  private die(why: string): void {
    if (!this.isAlive) return;
    this.stop(why);
    this.listener.died?.(why);
  }
}
