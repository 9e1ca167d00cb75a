// The lessons, as the site lists them.

import { readFileSync } from "node:fs";

const read = (path) => JSON.parse(readFileSync(new URL(`../../www/${path}.json`, import.meta.url)));

/** Each has `id`, and its `setups` by id. */
export const LESSONS = read("course")
  .flatMap((part) => part.lessons)
  .map((id) => ({ id, setups: read(`lessons/${id}`).setups.map((setup) => setup.id) }));
