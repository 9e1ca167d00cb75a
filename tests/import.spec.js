// Own data: `readTable`, and the dialog from a file to a network that trains on it.

import { readdirSync, readFileSync } from "node:fs";
import { seeded } from "./bench/measure.js";
import { inEveryLook } from "./support/axe.js";
import { expect, test } from "./support/fixtures.js";
import { button, experimentOf, field, openSite, panel, settled } from "./support/lab.js";
import { fixture, importTable, largeTable, preview } from "./support/tables.js";

const CLEAN = {
  columns: ["height", "weight", "income", "kind"],
  rows: [
    ["1.5", "-62.25", "1200", "café"],
    ["1.75", "80", "35000.5", "茶"],
    ["0.125", "1234.5", "980", "green, tea"],
    ["2", "0.5", "1500", "茶"],
  ],
};

/** The table, or the message that it is refused with. */
function readTable(page, bytes, options) {
  const read = ([bytes, options]) =>
    PerceptronLab.readTable(new Uint8Array(bytes), options).catch((error) => error.message);
  return page.evaluate(read, [[...bytes], options]);
}

const file = (name) => readFileSync(fixture(name));
const rowsOf = (dialog) => dialog.locator("tbody tr");
const choose = (scope, name, label) => scope.getByRole("combobox", { name, exact: true }).selectOption({ label });

test.beforeEach(({ page, site }) => openSite(page, site));

test("readTable gives the clean table for every form that it is saved in", async ({ page }) => {
  const names = readdirSync(fixture("")).filter((name) => name.startsWith("same-"));
  expect(names.length).toBeGreaterThan(9);
  for (const name of ["clean.csv", ...names]) expect(await readTable(page, file(name)), name).toEqual(CLEAN);
  const decomposed = Buffer.from(String(file("clean.csv")).normalize("NFD"));
  expect(await readTable(page, decomposed)).toEqual(CLEAN);
});

test("readTable takes the BOM's encoding, else the one given, else UTF-8", async ({ page }) => {
  expect(await readTable(page, file("same-excel-unicode.txt"), { encoding: "gb18030" })).toEqual(CLEAN);
  expect(await readTable(page, file("gb18030.csv"))).toContain("do not fit the encoding UTF-8");
  const chinese = await readTable(page, file("gb18030.csv"), { encoding: "gb18030" });
  expect([chinese.columns, chinese.rows[1]]).toEqual([["长度", "宽度", "类别"], ["3", "4.5", "变色鸢尾"]]);
  const western = await readTable(page, file("windows-1252.csv"), { encoding: "windows-1252" });
  expect(western.rows.map((row) => row[2])).toEqual(["café", "cafè", "café"]);
  expect(await readTable(page, file("clean.csv"), { encoding: "klingon" })).toContain("no encoding called");
});

test("readTable names what it cannot read", async ({ page }) => {
  expect(await readTable(page, Buffer.from("PK\x03\x04"))).toContain("Save it as CSV, or paste the cells");
  expect(await readTable(page, file("gaps.csv"))).toBe("Row 8 has 4 cells, but the table has 3 columns.");
  expect(await readTable(page, Buffer.from("1,2\n3,\n5,6"))).toEqual({
    columns: ["x1", "x2"],
    rows: [["1", "2"], ["3", ""], ["5", "6"]],
    problems: ["Row 2, column 2 (“x2”): the cell is empty."],
  });
  const refusal = await page.evaluate(() => PerceptronLab.readTable("1,2").catch((error) => error.message));
  expect(refusal).toContain("Uint8Array");
});

test("a file with text classes trains at once, under its own names", async ({ page }) => {
  const dialog = await preview(page, "flowers.csv");
  await expect(dialog).toContainText("90 rows, 5 columns");
  await expect(dialog.locator("#import-classes")).toContainText("alpine (30)meadow (30)山地 (30)");
  await expect(dialog.locator("#import-standardising")).toContainText(/x1 ← \(长度 cm − [56]\d\.\d+\) \/ 8\./);
  await button(dialog, "Import 90 rows").click();
  await settled(page);

  const { data } = await experimentOf(page);
  expect(data.names).toEqual({ inputs: ["长度 cm", "petal width", "mass g"], classes: ["alpine", "meadow", "山地"] });
  expect([data.standardise, data.split, data.targets[1]]).toEqual([true, { test: 0.2 }, [0, 1, 0]]);
  await expect(page.locator("#verdict")).toContainText("Converges");
  await expect(panel(page, "data").getByRole("img", { name: "right" })).toHaveCount(8);
  await expect(panel(page, "data").locator("thead")).toContainText("petal width");
  await expect(panel(page, "data")).toContainText("x2 ← (petal width −");
  await expect(panel(page, "boundary").locator(".key.named")).toHaveText(["alpine", "meadow", "山地"]);
  await choose(panel(page, "boundary"), "Input upwards", "mass g (x₃)");
  await expect(panel(page, "boundary")).toContainText("x2 =");

  await page.reload();
  await settled(page);
  expect((await experimentOf(page)).data).toEqual(data);
  const row = panel(page, "data").locator("tbody tr").first();
  const index = (await row.getAttribute("aria-rowindex")) - 2;
  await row.getByRole("combobox").selectOption({ index: (index + 1) % 3 });
  expect((await experimentOf(page)).data.targets[index]).toEqual([0, 1, 2].map((at) => Number(at === (index + 1) % 3)));
});

test("the dialog is accessible", async ({ page }) => {
  test.slow();
  await preview(page, "gaps.csv");
  await inEveryLook(page, "import");
});

test("pasted cells can be given other inputs and another target, and Undo goes back", async ({ page }) => {
  const before = await experimentOf(page);
  await button(panel(page, "data"), "Import").click();
  const dialog = page.getByRole("dialog");
  await field(dialog, "Paste cells").fill("a\tb\tc\n1\t10\t0.5\n2\t20\t0.25\n3\t35\t0.75");
  await choose(dialog, "Use of a", "target");
  await choose(dialog, "Use of b", "not used");
  await button(dialog, "Import 3 rows").click();
  const { data } = await experimentOf(page);
  expect(data).toEqual({ inputs: [[0.5], [0.25], [0.75]], targets: [[1], [2], [3]], names: { inputs: ["c"], targets: ["a"] } });
  await button(page.locator("#title-bar"), "Undo").click();
  expect(await experimentOf(page)).toEqual(before);
});

test("a dropped file and a long paste are read, and the present rule can be kept", async ({ page }) => {
  await button(panel(page, "data"), "Import").click();
  const dialog = page.getByRole("dialog");
  await field(dialog, "Paste cells").evaluate((area) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "1\t2\tno\n3\t4\tyes\n".repeat(5000));
    area.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  });
  await expect(dialog).toContainText("10,000 rows, 3 columns");
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["0 0 no\n0 1 yes\n1 0 yes\n1 1 yes"], "or.txt"));
    return transfer;
  });
  await dialog.locator(".inlet").dispatchEvent("drop", { dataTransfer });
  await dialog.getByLabel("Keep the present network").check();
  await button(dialog, "Import 4 rows").click();
  await expect(page.locator("#verdict")).toContainText("Converges");
  expect((await experimentOf(page)).training.rule).toBe("perceptron");
  await expect(panel(page, "data").locator("tbody tr").first()).toContainText("no");
});

test("bytes that do not fit say so, with the right encoding one click away", async ({ page }) => {
  for (const [name, encoding, label] of [["gb18030.csv", "GB18030", "变色鸢尾"], ["windows-1252.csv", "Windows-1252", "cafè"]]) {
    const dialog = await preview(page, name);
    await expect(dialog.getByRole("alert")).toContainText("do not fit the encoding UTF-8");
    await expect(rowsOf(dialog)).toHaveCount(0);
    await button(dialog, `Read as ${encoding}`).click();
    await expect(rowsOf(dialog).nth(1)).toContainText(label);
    await expect(dialog.getByLabel("Encoding").locator(":checked")).toHaveText(encoding);
  }
  const dialog = await preview(page, "same-excel-unicode.txt");
  await expect(dialog.getByLabel("Encoding").locator(":checked")).toHaveText("UTF-16LE");
});

test("faulty rows are named, and left out only when the user says so", async ({ page }) => {
  const dialog = await preview(page, "gaps.csv");
  await expect(dialog.getByRole("alert").locator("p")).toHaveText([
    "Row 5, column 2 (“weight”): the cell is empty.",
    "Row 7, column 1 (“height”): “n/a” is not a number.",
    "Row 8 has 4 cells, but the table has 3 columns.",
  ]);
  await expect(button(dialog, "Import 3 rows")).toBeDisabled();
  await dialog.getByLabel("Leave out these 3 rows").check();
  await button(dialog, "Import 3 rows").click();
  expect((await experimentOf(page)).data.inputs).toEqual([[1, 2], [3, 4], [5, 6]]);
  await expect(page.locator("#notice")).toContainText("3 left out");
});

test("a workbook and a doubtful comma get a message and a way on", async ({ page }) => {
  const dialog = await preview(page, Buffer.from("PK\x03\x04"));
  await expect(dialog.getByRole("alert")).toContainText("Save it as CSV, or paste the cells");
  await field(dialog, "Paste cells").fill("1,250\ta\n2,500\tb");
  await expect(dialog.getByRole("alert")).toContainText("Row 1, column 1: the mark in “1,250”");
  await button(dialog, "Decimal comma").click();
  await expect(rowsOf(dialog).locator("td")).toHaveText(["1.25", "a", "2.5", "b"]);
});

test("names stay text, and are never markup or notation", async ({ page }) => {
  await importTable(page, Buffer.from("<b>x</b>,$a_1$,kind\n1,2,**p**\n2,1,<i>q^2</i>\n"), 2);
  await expect(panel(page, "data").locator("th .name")).toHaveText(["<b>x</b>", "$a_1$", "kind"]);
  await expect(panel(page, "boundary").locator(".key.named")).toHaveText(["<i>q^2</i>", "**p**"]);
});

test("a standardised perceptron's line is drawn between the samples as they are plotted", async ({ page, site }) => {
  const data = { inputs: [[100, 7], [104, 7], [100, 9], [104, 9]], targets: [[0], [1], [0], [1]], standardise: true };
  const network = { layers: [{ activation: "step", weights: [[0, 1, 0]] }] };
  await openSite(page, site, { experiment: { data, network, training: { rule: "none" } } });
  const warmth = await panel(page, "boundary").locator("canvas").evaluate((canvas) =>
    [0.45, 0.6].map((across) => {
      const [red, , blue] = canvas.getContext("2d").getImageData(canvas.width * across, canvas.height * 0.42, 1, 1).data;
      return Math.sign(red - blue);
    }),
  );
  expect(warmth).toEqual([1, -1]);
});

test("in the playground an imported table plays on without end", async ({ page, site }) => {
  await openSite(page, site, { lesson: "playground" });
  await button(await preview(page, "flowers.csv"), "Import 90 rows").click();
  await expect(button(page, "Pause")).toBeVisible();
  expect((await experimentOf(page)).training.maxEpochs).toBeGreaterThan(100_000);
});

test("100,000 rows outlast a reload, and the page says that no link holds them", async ({ page }) => {
  test.slow();
  await button(await preview(page, largeTable(100_000, 3, seeded(1))), "Import 100,000 rows").click();
  await expect(page.locator("#too-large")).toContainText("save the experiment as a file");
  await field(page, "Learning rate").fill("0.025");
  const summary = () =>
    page.locator("perceptron-lab").evaluate(({ experiment: { data, training } }) => [data.inputs.length, data.inputs.at(-1), training.rate]);
  const before = await summary();
  expect([before[0], before[2]]).toEqual([100_000, 0.025]);
  expect(page.url().length).toBeLessThan(200);
  await page.reload();
  await expect(page.locator("#too-large")).toBeVisible({ timeout: 30_000 });
  expect(await summary()).toEqual(before);
});

/** Imports a table that no link holds, and does not wait for its training. */
async function importAndStore(page) {
  test.slow();
  await button(await preview(page, largeTable(12_000, 3, seeded(1))), "Import 12,000 rows").click();
  await page.waitForFunction(() => history.state?.address.experiment);
}

for (const storage of ["free", "full"]) {
  test(`edits to a large table's settings outlast a reload and Back, with storage ${storage}`, async ({ page }) => {
    await importAndStore(page);
    await page.evaluate((storage) => {
      if (storage === "full") Storage.prototype.setItem = () => JSON.parse("a refusal");
    }, storage);
    await field(page, "Learning rate").fill("0.025");
    await field(page, "Learning rate").blur();
    const rateInEntry = await page.evaluate(() => JSON.parse(history.state.address.experiment).training.rate);
    expect(rateInEntry).toBe(storage === "full" ? 0.025 : 0.01);
    const before = JSON.stringify(await experimentOf(page));
    const reloaded = async () => {
      await page.reload();
      await page.locator("#too-large").waitFor();
      return page.locator("perceptron-lab").evaluate((lab) => JSON.stringify(lab.experiment));
    };
    expect((await reloaded()) === before).toBe(true);

    await page.locator('nav a[href^="#lesson=gates&"]').click();
    await page.waitForURL(/lesson=gates/);
    await page.goBack();
    expect((await reloaded()) === before).toBe(true);

    // The table goes back into the entry when it changes, and the older settings no longer count.
    await field(page, "Learning rate").fill("0.035");
    await page.locator("#standardise input").uncheck();
    const { data, training } = JSON.parse(await reloaded());
    expect([data.standardise, training.rate]).toEqual([undefined, 0.035]);
  });
}

test("a large table outlasts a reload just after the URL was to change", async ({ page }) => {
  await importAndStore(page);
  await page.locator("[data-set=theme]").dispatchEvent("click");
  await page.reload();
  await expect(page.locator("#too-large")).toBeVisible({ timeout: 30_000 });
});

test("the box for standardising decides, whatever was suggested", async ({ page }) => {
  const dialog = await preview(page, largeTable(12_000, 3, seeded(1)));
  await dialog.locator("#import-standardising input").uncheck();
  await button(dialog, "Import 12,000 rows").click();
  const { data } = await experimentOf(page);
  expect([data.inputs.length, data.standardise]).toEqual([12_000, undefined]);
});

test("a wide table's inputs, basis functions and weights are edited a part at a time", async ({ page, site }) => {
  const row = Array.from({ length: 50 }, (_, column) => column);
  const experiment = {
    data: { inputs: [row] },
    features: row.map((column) => `x${column + 1}`),
    network: { layers: [{ activation: "step", weights: [[0, ...row]] }] },
    training: { rule: "none" },
  };
  await openSite(page, site, { experiment });
  const lists = [
    ["Inputs", "49–50", "#data-x-0-49", "49"],
    ["Basis functions", "41–50", "#feature-49", "x50"],
    ["Weights", "41–51", "#weight-50", "49"],
  ];
  for (const [name, label, last, value] of lists) {
    await expect(page.locator(last)).toHaveCount(0);
    await page.getByRole("combobox", { name, exact: true }).selectOption({ label });
    await expect(page.locator(last)).toHaveValue(value);
    await page.locator(last).fill("7");
  }
  const { data, features, network } = await experimentOf(page);
  expect([data.inputs[0][49], features[49], network.layers[0].weights[0][50]]).toEqual([7, "7", 7]);

  // The page that was shown is gone.
  await button(page, "Remove an input").click({ clickCount: 2 });
  await expect(page.locator("#data-x-0-47")).toHaveValue("47");
});
