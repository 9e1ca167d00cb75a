// The functions of `PerceptronLab`.

import { Task } from "#bindings";
import { engine } from "./engine";
import { toJson } from "./json";
import { nextTask, SLICE_MS, workFor } from "./slices";
import { fromTape, type Tape } from "./tape";

async function finish(start: () => Task): Promise<unknown> {
  await engine();
  const task = start();
  try {
    let result: unknown;
    while (workFor(SLICE_MS, () => (result = task.advance()) === undefined)) await nextTask();
    return result;
  } finally {
    task.free();
  }
}

/** Trains an experiment to its end. */
export async function run(experiment: unknown, options: { trace?: number } = {}): Promise<unknown> {
  const [json, settings] = [toJson(experiment), toJson(options)];
  return fromTape((await finish(() => Task.run(json, settings))) as Tape);
}

/** Proves that two classes can, or cannot, be separated by one threshold unit. */
export async function separability(data: unknown): Promise<unknown> {
  const json = toJson(data);
  return finish(() => Task.separability(json));
}

/** Counts the Boolean functions of `n` inputs, and those that are linearly separable. */
export function census(n: number): Promise<unknown> {
  return finish(() => Task.census(toJson(n)));
}

export interface TableOptions {
  /** A label that `TextDecoder` knows. A byte-order mark overrides it, and the default is UTF-8. */
  encoding?: string;
  separator?: "tab" | "semicolon" | "comma" | "any-comma" | "bar" | "spaces";
  /** Settles numbers such as `1,250`. */
  decimal?: "point" | "comma";
  header?: boolean;
}

export interface Table {
  columns: string[];
  /** Numbers as exact strings, and labels as they were written. */
  rows: string[][];
  /** The first cells of numeric columns that are no numbers, if there are any. */
  problems?: string[];
}

/** Reads CSV or TSV as the Import dialog does. */
export async function readTable(bytes: Uint8Array, options: TableOptions = {}): Promise<Table> {
  if (!ArrayBuffer.isView(bytes) || bytes.BYTES_PER_ELEMENT !== 1) {
    throw new TypeError("readTable takes the file’s bytes, as a Uint8Array.");
  }
  const settings = toJson(options);
  return (await finish(() => Task.readTable(bytes, settings))) as Table;
}
