// dist/package/, packed and installed in an empty folder.

import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import Ajv from "ajv";
import { createServer } from "vite";
import { expect } from "./support/fixtures.js";
import { ROOT, test as base } from "./support/folders.js";
import { field, openSite } from "./support/lab.js";
import { LOOPBACK } from "./support/server.js";
import { EXAMPLE_3, saved, share } from "./support/share.js";

const PACKAGE = join(ROOT, "dist/package");
const json = async (path) => JSON.parse(await readFile(path, "utf8"));

base.describe.configure({ timeout: 180_000 });

const test = base.extend({
  app: async ({ folder }, use) => {
    await folder.write({ "package.json": '{ "private": true, "type": "module" }' });
    const packed = (await folder.run("npm", "pack", "--silent", PACKAGE)).trim();
    await folder.run("npm", "install", "--offline", "--no-audit", `./${packed}`);
    await use(folder);
  },
});

test("Node runs an experiment and exits, and has the functions of PerceptronLab", async ({ app, page, site }) => {
  await app.write({
    "main.js": `import * as lab from "perceptron-lab";
      const { outcome, weights } = await lab.run(${JSON.stringify(EXAMPLE_3)});
      const refusal = await lab.run({}).catch((error) => error.message);
      console.log(JSON.stringify({ outcome, weights, refusal, ...(await lab.census(3)), names: Object.keys(lab) }));`,
  });
  await openSite(page, site);
  const names = await page.evaluate(() => Object.keys(PerceptronLab).sort());
  expect(JSON.parse(await app.run("node", "main.js"))).toEqual({
    outcome: "converged",
    weights: [[["0.3", "-0.2", "0.3", "0.5"]]],
    refusal: expect.stringMatching(/^data: /),
    functions: "256",
    separable: "104",
    names,
  });
  const declared = (await readFile(join(PACKAGE, "index.d.ts"), "utf8")).matchAll(/export function (\w+)/g);
  expect([...declared].map(([, name]) => name).sort()).toEqual(names);
});

test("the types accept a right experiment and refuse a wrong one, with and without the DOM", async ({ app }) => {
  await app.write({
    "node.ts": `import { run, type Experiment, type Value } from "perceptron-lab";
      const experiment: Experiment = ${JSON.stringify(EXAMPLE_3)};
      export const threshold: Value = (await run(experiment)).trace[0].weights[0][0][0];
      // @ts-expect-error
      await run({ ...experiment, training: { rule: "perseptron" } });
      // @ts-expect-error
      await run({ ...experiment, training: { rule: "perceptron", eta: 1 } });`,
    "page.ts": `import "perceptron-lab";
      const lab = document.createElement("perceptron-lab");
      document.body.append(lab);
      export const rule: string = lab.experiment.training.rule;
      // @ts-expect-error
      lab.step = "last";`,
  });
  const options = "--noEmit --strict --module nodenext --target es2022 --lib".split(" ");
  await app.run("tsc", ...options, "es2022", "node.ts");
  await app.run("tsc", ...options, "es2022,dom", "page.ts");
});

test("a Vite app shows the element, in development and once built", async ({ app, page }) => {
  await app.write({
    "index.html": '<!doctype html><link rel="icon" href="data:,"><script type="module" src="main.js"></script>',
    "main.js": `import { run } from "perceptron-lab";
      const experiment = ${JSON.stringify(EXAMPLE_3)};
      document.body.append(Object.assign(document.createElement("perceptron-lab"), { experiment }));
      run(experiment).then(({ outcome }) => (document.title = outcome));`,
  });
  const expectShown = async (url) => {
    await page.goto(url);
    await expect(page.locator(".place")).toContainText("of 15", { timeout: 30_000 });
    await expect(page).toHaveTitle("converged");
  };
  const server = await createServer({ root: app.path, logLevel: "error", server: { host: LOOPBACK, port: 0 } });
  try {
    await expectShown((await server.listen()).resolvedUrls.local[0]);
    await page.goto("about:blank");
  } finally {
    await server.close();
  }
  await app.run("vite", "build");
  await expectShown(await app.serve("dist"));

  const dialog = await share(page, { heading: "From Vite" });
  await expect(field(dialog, "Link")).toHaveValue("");
  await expect(dialog).toContainText("Enter the web address");
  await page.goto((await saved(page, dialog, "Download offline page")).url);
  await expect(page).toHaveTitle("From Vite");
});

test("the schemas fit every lesson's experiments and their results, and refuse wrong ones", async () => {
  const ajv = new Ajv({ allowUnionTypes: true, validateFormats: false });
  const isExperiment = ajv.compile(await json(join(PACKAGE, "experiment.schema.json")));
  const areResults = ajv.compile(await json(join(PACKAGE, "results.schema.json")));
  const folder = join(ROOT, "www/lessons");
  const lessons = await Promise.all((await readdir(folder)).map((name) => json(join(folder, name))));
  const experiments = lessons.flatMap(({ setups }) => setups.flatMap(({ experiment }) => experiment ?? []));
  expect(experiments.length).toBeGreaterThan(20);
  const { run, separability, census } = await import(pathToFileURL(join(PACKAGE, "index.js")));
  const others = { separability: await separability(EXAMPLE_3.data), census: await census(2) };
  for (const experiment of experiments) {
    isExperiment(experiment);
    expect(isExperiment.errors, JSON.stringify(experiment)).toBeNull();
    const { training } = experiment;
    const brief = { ...experiment, training: { ...training, maxSteps: 2 } };
    areResults({ run: await run(brief), ...others });
    expect(areResults.errors, JSON.stringify(experiment)).toBeNull();
  }
  for (const training of [{}, { rule: "perseptron" }, { rule: "hebb", eta: 1 }, { rule: "hebb", maxEpochs: -1 }]) {
    expect(isExperiment({ ...EXAMPLE_3, training }), JSON.stringify(training)).toBe(false);
  }
});
