// A worker that is given xz in base64, and answers with its bytes or with why it cannot.

import { XzReadableStream } from "xz-decompress";
import { fromBase64 } from "../base64";

async function unpack(base64: string): Promise<void> {
  const packed = new Blob([fromBase64(base64)]).stream();
  const bytes = await new Response(new XzReadableStream(packed)).arrayBuffer();
  postMessage(bytes, { transfer: [bytes] });
}

onmessage = ({ data }: MessageEvent<string>) => {
  unpack(data).catch((error: unknown) => postMessage(String(error)));
};
