// The Share dialog, and all that it gives, opened again as a student would.

import { readFile } from "node:fs/promises";
import { constants, deflateRawSync } from "node:zlib";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { inEveryLook } from "./support/axe.js";
import { seeded } from "./bench/measure.js";
import { expect, test } from "./support/fixtures.js";
import { button, experimentOf, field, leaveDialog, openSite, retype, settled } from "./support/lab.js";
import { box, EXAMPLE_3, MARKUP, output, panelsOf, saved, share } from "./support/share.js";

const V1 = new URL("fixtures/v1/", import.meta.url);
const CHOICES = {
  ...MARKUP,
  tick: [["Lock", "Data"], ["Lock", "Weights"]],
  untick: ["Starting points", "Network", "Corrections per epoch"].map((name) => ["Panels", name]),
};
const CHOSEN_PANELS = ["boundary", "data", "settings", "step", "trace"];

const lab = (page) => page.locator("perceptron-lab").first();

async function prepare(page) {
  await lab(page).evaluate((element) => (element.step = 3));
  const dialog = await share(page, CHOICES);
  await dialog.getByRole("checkbox", { name: "Open at step 3" }).check();
  return dialog;
}

async function expectPrepared(page) {
  await settled(page);
  expect(await experimentOf(page)).toEqual(EXAMPLE_3);
  expect(await page.locator(".heading h1").textContent()).toBe(MARKUP.heading);
  expect(await page.locator("#task").textContent()).toBe(MARKUP.task);
  await expect(page).toHaveTitle(MARKUP.heading);
  expect(await panelsOf(page)).toEqual(CHOSEN_PANELS);
  await expect(lab(page)).toHaveAttribute("lock", "data weights");
  await expect(page.locator(".place")).toContainText("3 of 15");
}

async function visit(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  await settled(page);
  return page;
}

function table(rows) {
  const random = seeded(7);
  const inputs = Array.from({ length: rows }, () => [0, 1].map(() => Math.round(random() * 1e6) / 1e3));
  const data = { inputs, targets: inputs.map(([x]) => [Number(x > 500)]) };
  const network = { layers: [{ activation: "step", weights: [[1, 1, 1]] }] };
  return { version: 1, data, network, training: { rule: "none" } };
}

test("a link opens with the title, task, panels, locks and step", async ({ page, site, context }) => {
  await openSite(page, site, { experiment: EXAMPLE_3 });
  const link = await output(await prepare(page), "link");
  expect(link).toMatch(/\/course\/lab\/#share=1\.[\w-]+$/);
  await expectPrepared(await visit(context, link));
});

test("a link is far shorter than the plain address", async ({ page, site }) => {
  await openSite(page, site, { experiment: EXAMPLE_3 });
  const packed = new URL(await output(await share(page), "link")).hash;
  expect(packed.length).toBeLessThan(new URL(page.url()).hash.length / 4);
});

test("a student's edits outlast a reload, and Reset brings back the teacher's", async ({ page, site }) => {
  await openSite(page, site, { experiment: EXAMPLE_3 });
  await page.goto(await output(await prepare(page), "link"));
  await expectPrepared(page);
  await retype(field(page, "Learning rate"), "0.5");
  await page.reload();
  await expect(field(page, "Learning rate")).toHaveValue("0.5");
  await button(page, "Reset").click();
  await expectPrepared(page);
});

test("a link carries the lesson's view and the chosen language", async ({ page, site, context }) => {
  await openSite(page, site, { view: { setup: "xor", state: { kept: [1] } } });
  const dialog = await share(page);
  await dialog.getByRole("combobox", { name: "Language" }).selectOption({ index: 2 });
  const student = await visit(context, await output(dialog, "link"));
  expect(await lab(student).evaluate(({ view }) => view)).toBe('{"setup":"xor","state":{"kept":[1]}}');
  await expect(button(student, "分享")).toBeVisible();
});

test("the preview follows each choice, and changes nothing behind it", async ({ page, site }) => {
  await openSite(page, site, { experiment: EXAMPLE_3, theme: "dark" });
  const before = page.url();
  const preview = (await prepare(page)).locator("#share-preview");
  expect(await preview.locator("#task").textContent()).toBe(MARKUP.task);
  expect(await panelsOf(preview)).toEqual(CHOSEN_PANELS);
  await expect(preview.locator(".place")).toContainText("3 of 15");
  await expect(preview.locator("#panel-data input").first()).toBeDisabled();
  await expect(preview.locator("perceptron-lab")).toHaveAttribute("data-scheme", "dark");
  await leaveDialog(page);
  await expect(button(page, "Share")).toBeFocused();
  expect([page.url(), await page.locator("#task").count()]).toEqual([before, 0]);
  await button(page, "XOR on one unit").click();
  await expect(field(await share(page), "Title")).toHaveValue(MARKUP.heading);
});

test("the QR code decodes to the link, small and enlarged, in the dark too", async ({ page, site }) => {
  await openSite(page, site, { experiment: EXAMPLE_3, theme: "dark" });
  const dialog = await share(page, { heading: "例 3", task: "Find the weights after step 3." });
  const link = await output(dialog, "link");
  const scanned = async () => {
    const { data, width, height } = PNG.sync.read(await dialog.getByRole("img", { name: "QR" }).screenshot());
    return jsQR(data, width, height, { inversionAttempts: "dontInvert" })?.data;
  };
  expect(await scanned()).toBe(link);
  await button(dialog, "Enlarge").click();
  expect(await scanned()).toBe(link);
  await expect(button(dialog, "Back")).toBeFocused();
});

test("it says when there is too much for a QR code, and then for a link", async ({ page, site, context }) => {
  await openSite(page, site, { experiment: table(600) });
  const dialog = await share(page);
  await expect(dialog).toContainText("too long for a QR code");
  await expect(dialog).toContainText("will cut it off");
  expect(await experimentOf(await visit(context, await output(dialog, "link")))).toEqual(table(600));

  await lab(page).evaluate((element, large) => (element.experiment = large), table(50_000));
  await expect(field(await share(page), "Link")).toHaveAttribute("placeholder", /Too large for a link/);
  const { path } = await saved(page, dialog, "Download experiment file");
  expect(JSON.parse(await readFile(path, "utf8")).experiment.data.inputs).toHaveLength(50_000);
});

test("Copy fills the clipboard", async ({ page, site, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openSite(page, site);
  const dialog = await share(page);
  await button(dialog, "Copy the link").click();
  await expect(dialog).toContainText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(await output(dialog, "link"));
});

test("both snippets show the experiment in a host page", async ({ page, site, host }) => {
  await openSite(page, site, { experiment: EXAMPLE_3 });
  const dialog = await prepare(page);
  const snippets = [await output(dialog, "iframe"), await output(dialog, "script")];
  await page.goto(host(`<!doctype html>${snippets.join("")}`));
  await expect(page.locator("iframe")).toHaveAttribute("title", MARKUP.heading);
  for (const scope of [page.frameLocator("iframe"), page]) {
    await expect(scope.locator(".place")).toContainText("3 of 15");
    expect(await scope.locator("#task").textContent()).toBe(MARKUP.task);
    expect(await panelsOf(scope)).toEqual(CHOSEN_PANELS);
  }
});

test.describe("the offline page", () => {
  /** Opens a file with no network, and checks that it asks for nothing but itself. */
  async function openOffline(context, url) {
    await context.setOffline(true);
    const page = await context.newPage();
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.goto(url);
    await expectPrepared(page);
    return { page, others: () => requests.filter((request) => request !== url) };
  }

  test("is made by the site, and makes another with no request", async ({ page, site, context }) => {
    test.slow();
    await openSite(page, site, { experiment: EXAMPLE_3 });
    const first = await saved(page, await prepare(page), "Download offline page");
    const { page: student, others } = await openOffline(context, first.url);
    const dialog = await share(student);
    await dialog.getByRole("checkbox", { name: "Open at step 3" }).check();
    const second = await saved(student, dialog, "Download offline page");
    expect(others()).toEqual([]);
    expect((await readFile(second.path)).equals(await readFile(first.path))).toBe(true);

    await leaveDialog(student);
    await retype(field(student, "Learning rate"), "0.5");
    await student.reload();
    await expect(field(student, "Learning rate")).toHaveValue("0.5");
    await button(student, "Reset").click();
    await expectPrepared(student);
  });

  test("is made by an element with no network", async ({ page, site, host, context }) => {
    test.slow();
    const element = `<perceptron-lab experiment='${JSON.stringify(EXAMPLE_3)}'></perceptron-lab>`;
    await page.goto(host(`<!doctype html><script src="${site}perceptron-lab.js"></script>${element}`));
    await settled(page);
    await context.setOffline(true);
    const { url } = await saved(page, await prepare(page), "Download offline page");
    expect((await openOffline(context, url)).others()).toEqual([]);
  });

  test("says so when the site lacks the script to make it of", async ({ page, site, expectError }) => {
    expectError("404");
    await page.route("**/perceptron-lab.js", (route) => route.fulfill({ status: 404 }));
    await openSite(page, site);
    const dialog = await share(page);
    await button(dialog, "Download offline page").click();
    await expect(dialog.getByRole("alert")).toContainText("perceptron-lab.js did not load");
  });
});

test.describe("a link says where it points", () => {
  const address = "https://school.example/lab/";

  test("from a file", async ({ page, offlinePage }) => {
    await openSite(page, offlinePage);
    const dialog = await share(page);
    await expect(dialog).toContainText("works only on this computer");
    await expect(dialog).toContainText("A phone cannot open a file");
    await expect(button(dialog, "Copy the iframe")).toBeDisabled();
    await field(dialog, "Site address").fill(` ${address}#lesson=xor`);
    expect(await output(dialog, "link")).toContain(`${address}#share=1.`);
    expect(await output(dialog, "script")).toContain(`src="${address}perceptron-lab.js"`);
    await expect(dialog.locator("#share-warning")).toBeEmpty();
    await field(dialog, "Site address").fill("javascript://%0Aalert(1)");
    await expect(dialog.getByRole("link")).toHaveCount(0);
  });

  test("from an element, which is never the host page", async ({ page, site, host, context }) => {
    await page.goto(host(`<script src="${site}perceptron-lab.js"></script><perceptron-lab></perceptron-lab>`));
    const link = await output(await share(page, { heading: "Mine" }), "link");
    expect(link).toContain(`${site}index.html#share=`);
    await expect(await visit(context, link)).toHaveTitle("Mine");
  });

  test("without the site's query", async ({ page, site }) => {
    await openSite(page, `${site}?session=private`);
    expect(await output(await share(page), "link")).not.toContain("private");
  });
});

test.describe("an experiment file", () => {
  async function choose(page, content) {
    const dialog = await share(page);
    const file = { name: "a.json", mimeType: "application/json", buffer: Buffer.from(content) };
    await dialog.getByLabel("Open a file…").setInputFiles(file);
    return dialog;
  }

  test("opens again, and Back returns to the work before it", async ({ page, site }) => {
    await openSite(page, site, { experiment: EXAMPLE_3 });
    const { path } = await saved(page, await prepare(page), "Download experiment file");
    await openSite(page, site, { view: { setup: "xor" } });
    await choose(page, await readFile(path));
    await expect(page.locator("#task")).toBeVisible();
    await expectPrepared(page);
    await expect(box(await share(page), "Lock", "Weights")).toBeChecked();
    await page.goBack();
    await expect(button(page, "XOR on one unit")).toHaveAttribute("aria-pressed", "true");
  });

  test("may be a bare Experiment, as Notepad saves it, dropped on the page", async ({ page, site }) => {
    await openSite(page, site);
    const text = `\uFEFF${JSON.stringify(EXAMPLE_3, null, 2).replaceAll("\n", "\r\n")}\r\n`;
    const dataTransfer = await page.evaluateHandle((content) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], "Example.JSON"));
      return transfer;
    }, text);
    await page.locator("#panel-trace").dispatchEvent("drop", { dataTransfer });
    await expect.poll(() => experimentOf(page)).toEqual(EXAMPLE_3);
  });

  const bad = {
    "newer version": '{"perceptronLab":2,"unheardOf":true}',
    "format 7": JSON.stringify({ perceptronLab: 1, experiment: { version: 7 } }),
    "training.rate": JSON.stringify({ ...EXAMPLE_3, training: { rule: "perceptron", rate: -1 } }),
    "ends too early": JSON.stringify(EXAMPLE_3).slice(0, 80),
    "no lesson called": '{"perceptronLab":1,"lesson":"nope"}',
    "UTF-8": Buffer.from([0xff, 0xfe, 0x7b, 0]),
  };
  test("that is bad names its fault and changes nothing", async ({ page, site }) => {
    await openSite(page, site, { experiment: EXAMPLE_3 });
    for (const [fault, content] of Object.entries(bad)) {
      await expect((await choose(page, content)).getByRole("alert")).toContainText(fault);
      await leaveDialog(page);
      expect(await experimentOf(page)).toEqual(EXAMPLE_3);
    }
  });

  test("does not get past a lock", async ({ page, site }) => {
    await openSite(page, site, { lock: "data" });
    await expect((await choose(page, JSON.stringify(EXAMPLE_3))).getByRole("alert")).toContainText("locked");
  });

  test("of version 1 opens, and so does a link of version 1", async ({ page, site, context }) => {
    await openSite(page, site);
    await choose(page, await readFile(new URL("experiment-file.json", V1)));
    await expect(page.locator("#task")).toBeVisible();
    await expectPrepared(page);
    await expectPrepared(await visit(context, site + (await readFile(new URL("link.txt", V1), "utf8"))));
  });
});

test("a bad link names its fault, and a link with a full stop after it opens", async ({ page, site }) => {
  const good = (await readFile(new URL("link.txt", V1), "utf8")).trim().replace("#share=", "");
  const spaces = deflateRawSync(Buffer.alloc(50 << 20, " "), { level: constants.Z_BEST_COMPRESSION });
  const links = [
    ...[0, 1, 2, 30, 31, good.length - 1].map((length) => [good.slice(0, length), "cut off"]),
    [good.slice(0, 40) + (good[40] === "A" ? "B" : "A") + good.slice(41), "damaged"],
    [`2${good.slice(1)}`, "newer version"],
    [`1.${spaces.toString("base64url")}`, "more than 1 MB"],
  ];
  for (const [link, fault] of links) {
    await openSite(page, site, { share: link });
    await expect(page.getByRole("alert")).toContainText(fault);
  }
  await button(page, "Open the default experiment").click();
  await expect(page).not.toHaveURL(/share=/);
  await openSite(page, site, { share: `${good}).` });
  await expectPrepared(page);
});

test("the dialog is accessible, and fits 320 px", async ({ page, site }) => {
  test.slow();
  // Tall enough for the whole dialog, since axe judges only what is in view.
  await page.setViewportSize({ width: 320, height: 1700 });
  await openSite(page, site);
  const overflow = (element) => element.scrollWidth - element.clientWidth;
  expect(await page.locator("html").evaluate(overflow)).toBe(0);
  const dialog = await share(page, { heading: "x".repeat(80), task: "y".repeat(200) });
  expect(await dialog.evaluate(overflow)).toBe(0);
  await inEveryLook(page, "the Share dialog");
});

test("a shared page's title bar fits 320 px", async ({ page, site }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  for (const lang of ["en", "zh-CN"]) {
    await openSite(page, site, { heading: "Homework", lang });
    await expect(page.locator(".title-bar button").last()).toBeInViewport({ ratio: 1 });
  }
});
