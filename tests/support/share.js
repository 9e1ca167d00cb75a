// Ways to use the Share dialog, as a teacher would.

import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { button, field } from "./lab.js";

export const EXAMPLE_3 = {
  version: 1,
  data: { inputs: [[1, -2, 0], [0, 1.5, -0.5], [-1, 1, 0.5]], targets: [[-1], [-1], [1]] },
  network: { layers: [{ activation: "sign", weights: [[0.5, 1, -1, 0]] }] },
  training: { rule: "perceptron", rate: 0.1 },
};

export const OUTPUTS = {
  link: "Link",
  iframe: "Iframe, for Moodle or Canvas",
  script: "Script, for your own page",
};

/** Opens the dialog, makes the choices, and gives the dialog. */
export async function share(scope, { heading, task, tick = [], untick = [] } = {}) {
  await button(scope, "Share").click();
  const dialog = scope.getByRole("dialog", { name: "Share" });
  if (heading) await field(dialog, "Title").fill(heading);
  if (task) await field(dialog, "Task").fill(task);
  for (const [group, name] of tick) await box(dialog, group, name).check();
  for (const [group, name] of untick) await box(dialog, group, name).uncheck();
  return dialog;
}

export function box(dialog, group, name) {
  return dialog.getByRole("group", { name: group }).getByRole("checkbox", { name, exact: true });
}

/** The text of the link or of a snippet. */
export async function output(dialog, name) {
  await expect(field(dialog, OUTPUTS[name])).not.toHaveValue("");
  return field(dialog, OUTPUTS[name]).inputValue();
}

/** Presses a button, and gives the `name`, `path` and `url` of the file that it saves. */
export async function saved(page, scope, label) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(scope, label).click()]);
  const name = download.suggestedFilename();
  const path = test.info().outputPath(`${performance.now()}`, `saved.${name.split(".").at(-1)}`);
  await download.saveAs(path);
  return { name, path, url: pathToFileURL(path).href };
}

/** The names of the panels that are shown. */
export function panelsOf(scope) {
  return scope.locator("section.panel").evaluateAll((all) => all.map(({ id }) => id.slice(6)).sort());
}

/** Hosts give these to test that they stay text. */
export const MARKUP = {
  heading: `<img src=x onerror="alert(1)"> 'A' & $x$ **b**`,
  task: `</script><!-- "权值" &amp; </textarea>\n\n  </perceptron-lab> $& <b>two</b>`,
};
