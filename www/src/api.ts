// The functions of `PerceptronLab`.

import { Task } from "#bindings";
import type { Table, TableOptions } from "../package/table";
import { wholeEngine } from "./engine";
import { toJson } from "./json";
import { nextTask, SLICE_MS, workFor } from "./slices";
import { fromTape, type Tape } from "./tape";

/** Calls `step` until it gives false. It begins in a new task, since the present one may be long. */
async function inSlices(step: () => boolean): Promise<void> {
  do await nextTask();
  while (workFor(SLICE_MS, step));
}

async function finish(start: () => Task): Promise<unknown> {
  await wholeEngine();
  const task = start();
  try {
    let result: unknown;
    await inSlices(() => (result = task.advance()) === undefined);
    return result;
  } finally {
    task.free();
  }
}

/** Trains an experiment to its end. */
export async function run(experiment: unknown, options: { trace?: number } = {}): Promise<unknown> {
  const [json, settings] = [toJson(experiment), toJson(options)];
  const tapes = (await finish(() => Task.run(json, settings))) as Tape[];
  const values: unknown[] = [];
  await inSlices(() => values.push(fromTape(tapes[values.length])) < tapes.length);
  const [report, ...pieces] = values;
  return { ...(report as object), trace: pieces.flat() };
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

/** Reads CSV or TSV as the Import dialog does. */
export async function readTable(bytes: Uint8Array, options: TableOptions = {}): Promise<Table> {
  if (!ArrayBuffer.isView(bytes) || bytes.BYTES_PER_ELEMENT !== 1) {
    throw new TypeError("readTable takes the file’s bytes, as a Uint8Array.");
  }
  const settings = toJson(options);
  return (await finish(() => Task.readTable(bytes, settings))) as Table;
}
