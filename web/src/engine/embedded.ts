// What `pack` put in the page, as xz in base64.

import { XzReadableStream } from "xz-decompress";

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

export function unpack(id: "engine" | "worker" | "notices", type = "text/plain"): Response {
  const packed = new Blob([fromBase64(document.getElementById(id)?.textContent ?? "")]);
  const bytes = new XzReadableStream(packed.stream());
  return new Response(bytes, { headers: { "Content-Type": type } });
}

/** All that an instance is made from. */
export interface Engine {
  module: WebAssembly.Module;
  workerUrl: string;
}

export async function compileEngine(): Promise<Engine> {
  const [module, worker] = await Promise.all([
    WebAssembly.compileStreaming(unpack("engine", "application/wasm")),
    unpack("worker", "text/javascript").blob(),
  ]);
  return { module, workerUrl: URL.createObjectURL(worker) };
}
