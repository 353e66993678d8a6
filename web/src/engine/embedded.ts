// What `pack` put in the page.

export function embedded(id: string): string {
  return document.getElementById(id)?.textContent ?? "";
}

function scriptUrl(id: "unpacker" | "worker"): string {
  return URL.createObjectURL(new Blob([embedded(id)], { type: "text/javascript" }));
}

export function unpack(id: "engine-start" | "engine-end" | "notices"): Promise<Uint8Array> {
  const worker = new Worker(scriptUrl("unpacker"));
  worker.postMessage(embedded(id));
  const unpacked = new Promise<Uint8Array>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<ArrayBuffer | string>) =>
      typeof data === "string" ? reject(new Error(data)) : resolve(new Uint8Array(data));
    worker.onerror = (event) => reject(new Error(event.message));
  });
  return unpacked.finally(() => worker.terminate());
}

/** All that an instance is made from. */
export interface Engine {
  module: WebAssembly.Module;
  workerUrl: string;
}

/** Unpacking is half of the wait for the first frame, so it is shared between two cores. */
export async function compileEngine(): Promise<Engine> {
  const [start, end] = await Promise.all([unpack("engine-start"), unpack("engine-end")]);
  const whole = new Uint8Array(start.length + end.length);
  whole.set(start);
  whole.set(end, start.length);
  return { module: await WebAssembly.compile(whole), workerUrl: scriptUrl("worker") };
}
