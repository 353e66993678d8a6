// Asks the engine for each frame, and shows it.

import type { Frame, Size } from "../engine/protocol";
import { type EngineModule, ask } from "./emscripten";

export class Display {
  size?: Size;

  constructor(
    private readonly engine: EngineModule,
    private readonly canvas: OffscreenCanvas,
  ) {}

  /** Undefined until the size is known. */
  drawFrame(): Frame | undefined {
    if (!this.size) return undefined;
    const began = performance.now();
    const { width, height } = this.size;
    const frame = ask(this.engine, { ask: "frame", ...this.size }).value as Frame;
    if (!frame.patch) return frame;
    const { address, columns, rows } = frame.patch;
    if (this.canvas.width !== width || this.canvas.height !== height) {
      Object.assign(this.canvas, { width, height });
    }
    // The view is made anew each time, since the memory may have grown.
    const pixels = new Uint8ClampedArray(this.engine.HEAPU8.buffer, address, width * height * 4);
    const context = this.canvas.getContext("2d", { alpha: false });
    context?.putImageData(
      new ImageData(pixels, width),
      0,
      0,
      columns.start,
      rows.start,
      columns.end - columns.start,
      rows.end - rows.start,
    );
    // For a profiler and the benchmark. Clearing it keeps the list from growing.
    performance.measure("frame", { start: began });
    performance.clearMeasures("frame");
    return frame;
  }
}
