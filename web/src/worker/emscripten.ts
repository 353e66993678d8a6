// The parts of Emscripten's glue that `web/build` exports. `pack` puts the glue before this script.

export interface FileSystem {
  analyzePath(path: string): { exists: boolean };
  stat(path: string): { ino: number; mode: number };
  isDir(mode: number): boolean;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array<ArrayBuffer>;
  writeFile(path: string, contents: string | Uint8Array): void;
  mkdirTree(path: string): void;
  unlink(path: string): void;
  rmdir(path: string): void;
  chdir(path: string): void;
}

export interface EngineModule {
  FS: FileSystem;
  ENV: Record<string, string>;
  HEAPU8: Uint8Array<ArrayBuffer>;
  stringToNewUTF8(text: string): number;
  UTF8ToString(address: number): string;
  _free(address: number): void;
  _gridcoil_ask(request: number): number;
}

interface Options {
  instantiateWasm(
    imports: WebAssembly.Imports,
    done: (instance: WebAssembly.Instance) => void,
  ): void;
  preRun: ((engine: EngineModule) => void)[];
}

declare const createEngine: (options: Options) => Promise<EngineModule>;

export function instantiate(
  module: WebAssembly.Module,
  environment: Record<string, string>,
): Promise<EngineModule> {
  return createEngine({
    instantiateWasm: (imports, done) => void WebAssembly.instantiate(module, imports).then(done),
    preRun: [(engine) => Object.assign(engine.ENV, environment)],
  });
}

/** Anything that this throws leaves the instance unusable. */
export function ask(engine: EngineModule, request: object): { value?: unknown; error?: string } {
  // JSON can spell half of a surrogate pair, which Rust refuses.
  const json = JSON.stringify(request, (_, value: unknown) =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value,
  );
  const address = engine.stringToNewUTF8(json);
  const answer = engine.UTF8ToString(engine._gridcoil_ask(address));
  engine._free(address);
  return JSON.parse(answer) as object;
}
