// The one WebAssembly instance that the API and all elements share.

import init from "#bindings";

let started: Promise<unknown> = Promise.resolve();

export function startEngine(wasm: BufferSource | URL): Promise<unknown> {
  return (started = init({ module_or_path: wasm }));
}

export function engine(): Promise<unknown> {
  return started;
}
