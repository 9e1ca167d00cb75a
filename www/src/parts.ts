// The wasm files besides the first. `crates/view/src/parts.rs` asks for them by the part's name.

import { FILES_OF_PART } from "#parts";

export type Reader = (file: string) => Promise<BufferSource>;

/** It fires `change` when the parts that were asked for have arrived, or one fails or is tried again. */
export const parts = new EventTarget();

let shared: WebAssembly.Exports;
let read: Reader;
/** Parts have files in common. */
const files = new Map<string, Promise<void>>();
const here = new Set<string>();
/** Those that the engine has asked for in vain. */
const wanted = new Map<string, "coming" | "lost">();

/** Takes the exports of the first file. */
export function setUpParts(exports: WebAssembly.Exports, reader: Reader): void {
  [shared, read] = [exports, reader];
}

/** A file fills its places in the first one's memory and function table. */
async function link(file: string): Promise<void> {
  const module = await WebAssembly.compile(await read(file));
  // A debug build also imports a number whose name tells it from other builds.
  const names = WebAssembly.Module.imports(module).map(({ name }) => [name, shared[name] ?? 0] as const);
  await WebAssembly.instantiate(module, { __wasm_split: Object.fromEntries(names) });
}

function linkOnce(file: string): Promise<void> {
  const forget = (error: unknown): never => {
    files.delete(file);
    throw error;
  };
  const linking = files.get(file) ?? link(file).catch(forget);
  files.set(file, linking);
  return linking;
}

function mark(part: string, state: "coming" | "lost"): void {
  if (!wanted.has(part) || wanted.get(part) === state) return;
  wanted.set(part, state);
  parts.dispatchEvent(new Event("change"));
}

async function loadPart(part: string): Promise<void> {
  if (here.has(part)) return;
  mark(part, "coming");
  try {
    await Promise.all(FILES_OF_PART[part].map(linkOnce));
  } catch (cause) {
    mark(part, "lost");
    throw new Error(`A part of Perceptron Lab did not load. ${String(cause)}`, { cause });
  }
  here.add(part);
  // Parts that were asked for together are shown together.
  if (wanted.delete(part) && !anyPartIs("coming")) parts.dispatchEvent(new Event("change"));
}

export function loadAllParts(): Promise<unknown> {
  return Promise.all(Object.keys(FILES_OF_PART).map(loadPart));
}

export function anyPartIs(state: "coming" | "lost"): boolean {
  return [...wanted.values()].includes(state);
}

/** Tells the engine whether a part is there, and fetches it if not. */
export function answer(part: string, callback: number, asker: number): void {
  if (!here.has(part) && !wanted.has(part)) {
    wanted.set(part, "coming");
    // The page shows a failure in the part's place.
    loadPart(part).catch(() => undefined);
  }
  const table = shared.__indirect_function_table as WebAssembly.Table;
  (table.get(callback) as (asker: number, isHere: boolean) => void)(asker, here.has(part));
}
