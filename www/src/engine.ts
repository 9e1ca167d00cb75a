// The one WebAssembly instance that the API and all elements share.

import init from "#bindings";
import { loadAllParts, type Reader, setUpParts } from "./parts";

export interface Wasm {
  first: BufferSource | URL;
  read: Reader;
}

let started: Promise<void>;

/** Starts the first file, which is enough for an element. */
export function startEngine({ first, read }: Wasm): Promise<void> {
  return (started = init({ module_or_path: first }).then((exports) => setUpParts({ ...exports }, read)));
}

/** Waits for the first file and all the parts. */
export async function wholeEngine(): Promise<void> {
  await started;
  await loadAllParts();
}
