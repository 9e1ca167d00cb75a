// The snippets in the manual, taken from its pages and run on the built files.

import { access, readdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { expect } from "./support/fixtures.js";
import { ROOT, test } from "./support/folders.js";
import { button, openSite, panel, settled } from "./support/lab.js";
import { panelsOf } from "./support/share.js";

const read = (name) => readFile(join(ROOT, name), "utf8");

async function snippets(name, language) {
  const found = [...(await read(name)).matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\``, "gm"))];
  expect(found, `${language} in ${name}`).not.toEqual([]);
  return found.map(([, text]) => text);
}

/** A snippet whose last line is a comment with its result, as `[code, result]`. */
function withResult(snippet) {
  const [, code, result] = /^([^]*)\n\/\/ (.*)\n$/.exec(snippet);
  return [code, new Function(`return [${result}]`)()];
}

/** Opens a file as the Share dialog does. */
async function openFile(page, text) {
  await button(page, "Share").click();
  const file = { name: "doc.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await page.getByRole("dialog").locator("input[type=file]").setInputFiles(file);
  await expect(page.locator("dialog")).toHaveCount(0);
  await settled(page);
}

for (const [name, heading] of [
  ["README.md", "The perceptron rule"],
  ["README.zh-CN.md", "感知器学习规则"],
  ["docs/element.md", "Logic gates"],
]) {
  test(`the HTML in ${name} shows its lesson`, async ({ page, site, host }) => {
    const [html] = await snippets(name, "html");
    await page.goto(host(`<!doctype html><title>Host</title><base href="${site}">${html}`));
    await expect(page.getByRole("heading", { name: heading, exact: true })).toBeVisible();
  });
}

test("the API's examples give what their comments say", async ({ page, site }) => {
  await openSite(page, site);
  const [run, table] = (await snippets("docs/api.md", "js")).map(withResult);
  expect(await page.evaluate(`(async () => { ${run[0]} return [outcome, weights]; })()`)).toEqual(run[1]);
  expect([await page.evaluate(`(async () => { return ${table[0]} })()`)]).toEqual(table[1]);
});

test("the package installs and runs as its pages say", async ({ folder }) => {
  await folder.write({ "package.json": '{ "private": true, "type": "module" }' });
  const [commands] = await snippets("docs/api.md", "sh");
  for (const command of commands.trim().split("\n")) {
    const words = command.split(" ").map((word) => word.replace("path/to/", ROOT));
    await folder.run(...words, "--offline", "--no-audit");
  }
  const [code, result] = withResult((await snippets("www/package/README.md", "js"))[0]);
  await folder.write({ "main.js": `${code}\nconsole.log(JSON.stringify([outcome, weights]));` });
  expect(JSON.parse(await folder.run("node", "main.js"))).toEqual(result);
});

test("the iframe's script fits the frame and logs the last weights", async ({ page, site, host }) => {
  const [script] = await snippets("docs/element.md", "js");
  const logged = page.waitForEvent("console");
  await page.goto(host(`<!doctype html><iframe src="${site}" width="1300"></iframe><script>${script}</script>`));
  expect(await (await logged).args()[0].jsonValue()).toEqual([[["0.4", "0.2", "0.3"]]]);
  await expect(page.locator("iframe")).toHaveAttribute("height", /^\d{3,}$/);
});

test("the example of a fragment opens as it reads", async ({ page, site }) => {
  await page.goto(site + /^index\.html#.*/m.exec(await read("docs/element.md"))[0]);
  await settled(page);
  expect(await panelsOf(page)).toEqual(["boundary", "data"]);
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
  await expect(panel(page, "data").getByRole("textbox").first()).toBeDisabled();
});

test("the examples of files open", async ({ page, site }) => {
  const moment = () => page.locator("perceptron-lab").evaluate((lab) => lab.read());
  await openSite(page, site, { lesson: "xor" });
  await openFile(page, (await snippets("docs/experiment.md", "json"))[0]);
  expect(await moment()).toMatchObject({ outcome: "converged" });

  await openFile(page, (await snippets("docs/exercises.md", "json"))[0]);
  await expect(page.locator("#exercise-title")).toHaveValue("Homework 3");

  await page.goto("about:blank");
  await openSite(page, site);
  await openFile(page, (await snippets("docs/element.md", "json"))[0]);
  await expect(page.getByRole("heading", { name: "Homework 2" })).toBeVisible();
  expect(await panelsOf(page)).toEqual(["boundary", "data", "trace"]);
  expect(await moment()).toMatchObject({ step: 3, outcome: "cycle" });
});

test("the pages list every lesson and preset", async () => {
  const course = JSON.parse(await read("www/course.json")).flatMap((part) => part.lessons);
  const row = /^\| `lesson` \|.*/m.exec(await read("docs/element.md"))[0];
  expect(course.filter((id) => !row.includes(`\`${id}\``))).toEqual([]);
  const { setups } = JSON.parse(await read("www/lessons/playground.json"));
  const listed = [...(await read("docs/playground.md")).matchAll(/^\| `([\w-]+)` \|/gm)];
  expect(listed.map(([, id]) => id)).toEqual(setups.map(({ id }) => id));
});

test("every link and source path in the manual leads somewhere", async () => {
  const docs = (await readdir(join(ROOT, "docs"))).filter((name) => name.endsWith(".md"));
  const slug = (heading) => heading.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-");
  for (const name of ["README.md", "README.zh-CN.md", ...docs.map((doc) => `docs/${doc}`)]) {
    const text = await read(name);
    for (const [link, path, anchor] of text.matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)) {
      const target = await read(path ? join(dirname(name), path) : name);
      const headings = [...target.matchAll(/^#+ (.*)/gm)].map(([, heading]) => slug(heading));
      if (anchor) expect(headings, `${link} in ${name}`).toContain(anchor);
    }
    for (const [, path] of text.matchAll(/`((?:crates|www|tests|scripts)\/[\w./-]*)`/g)) {
      await access(join(ROOT, path));
    }
  }
});
