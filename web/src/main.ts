// Starts the page.

import { compileEngine } from "./engine/embedded";
import { Shell } from "./shell/shell";

compileEngine()
  .then((engine) => new Shell(engine).open())
  .catch((error: unknown) => {
    const needs =
      "It needs Chrome or Edge 111, Firefox 115 or Safari 16.4, or a later one, with WebAssembly allowed.";
    document.body.append(`gridcoil cannot start in this browser. ${needs} (${String(error)})`);
    document.querySelector(".loading")?.remove();
  });
