// The lessons, as the site lists them.

import { existsSync, readFileSync } from "node:fs";

const read = (path) => JSON.parse(readFileSync(new URL(`../../www/${path}.json`, import.meta.url)));

/** Each has `id`, and its `setups` by id. */
export const LESSONS = read("course")
  .flatMap((part) => part.lessons)
  .filter((id) => existsSync(new URL(`../../www/lessons/${id}.json`, import.meta.url))) // TEMP
  .map((id) => ({ id, setups: read(`lessons/${id}`).setups.map((setup) => setup.id) }));
