// Ways to set an exercise and answer it.

import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { button, field, openSite } from "./lab.js";

const pinned = JSON.parse(readFileSync(new URL("../fixtures/v1/exercises.json", import.meta.url)));

/** Li Ming's full answers to each kind, and the variant, as version 1 made them. */
export const SOLVED = Object.fromEntries(
  pinned.filter(({ file }) => file.student === "Li Ming").map((one) => [one.file.exercise.kind, one]),
);

export const HOSTILE = `</title></script><img src=x onerror="throw 1"> & ]]> 'a' $x$ **b** 题`;

export const handout = (exercise) => ({
  lesson: "exercises",
  view: { state: { assignment: { version: 1, exercise } } },
});

export const upload = (name, content) => ({
  name,
  mimeType: "application/json",
  buffer: Buffer.from(typeof content === "string" ? content : JSON.stringify(content)),
});

export const cell = (scope, id) => scope.locator(`[id="answer-${id}"]`);
export const feedback = (scope) => scope.locator("#exercise-feedback");

export async function signIn(scope, name) {
  await field(scope, "Your name or student number").fill(name);
  await field(scope, "Your name or student number").press("Enter");
}

export async function answer(scope, { separable, ...numbers }) {
  if (separable) await button(scope, separable === "yes" ? "Separable" : "Not separable").click();
  for (const [id, text] of Object.entries(numbers)) await cell(scope, id).fill(String(text));
}

export async function check(scope, answers = {}) {
  await answer(scope, answers);
  await button(scope, "Check").click();
}

/** Opens the teacher's side, and types the exercise in. */
export async function setExercise(page, site, { kind, seed, title = "", task = "" }) {
  await openSite(page, site, { lesson: "exercises" });
  await button(page, "Set for a class").click();
  await page.getByRole("combobox", { name: "Kind" }).selectOption({ index: Object.keys(SOLVED).indexOf(kind) });
  await field(page, "Assignment number").fill(String(seed));
  await field(page, "Title").fill(title);
  await field(page, "Task text").fill(task);
}

/** Presses a button, and gives the bytes of the file that it saves. */
export async function saved(page, name, scope = page) {
  const [download] = await Promise.all([page.waitForEvent("download", { timeout: 0 }), button(scope, name).click()]);
  return readFile(await download.path());
}
