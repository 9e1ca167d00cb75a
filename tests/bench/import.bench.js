// Importing 100,000 rows of 5 columns, and the same as a file of 20 MB.

import { largeTable } from "../support/tables.js";
import { longestTask, median, seeded } from "./measure.js";

const ROWS = 100_000;

function throughApi(page, text) {
  return page.evaluate(async (text) => {
    const bytes = new TextEncoder().encode(text);
    const start = performance.now();
    const { rows } = await PerceptronLab.readTable(bytes);
    return { rows: rows.length, time: performance.now() - start };
  }, text);
}

/** From dropping the file until the page shows its samples, less the wait for the user's click. */
function throughPage(page, text) {
  return page.evaluate(async (text) => {
    const root = document.querySelector("perceptron-lab").shadowRoot;
    const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const shown = async (selector) => {
      while (!root.querySelector(selector)) await frame();
      return root.querySelector(selector);
    };
    root.querySelector("#panel-data [aria-haspopup]").click();
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "table.csv"));
    await shown("#import");
    await frame();
    const tasks = [0];
    const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration)));
    observer.observe({ type: "longtask" });
    const start = performance.now();
    root.querySelector("#import").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    (await shown("#import-apply[data-click]")).click();
    await shown("#too-large");
    await frame();
    const time = performance.now() - start;

    const [rate, edits] = [root.querySelector("#rate"), []];
    const longest = Math.max(...tasks);
    for (let edit = 1; edit <= 9; edit++) {
      const begun = performance.now();
      rate.value = `0.0${edit}5`;
      rate.dispatchEvent(new Event("input", { bubbles: true }));
      rate.getBoundingClientRect();
      edits.push(performance.now() - begun);
      await frame();
    }
    return { time, longest, edits };
  }, text);
}

/** The longest tasks when a script runs the page's experiment, and when it hands it to an element. */
async function throughScript(page) {
  const experiment = await page.evaluateHandle(() => {
    const lab = document.querySelector("perceptron-lab");
    const { experiment } = lab;
    experiment.training.maxEpochs = 1;
    lab.lesson = "history";
    return experiment;
  });
  const run = async (experiment) => void (await PerceptronLab.run(experiment));
  const set = (experiment) => void (document.createElement("perceptron-lab").experiment = experiment);
  return [
    await longestTask(page, () => experiment.evaluate(run)),
    await longestTask(page, () => experiment.evaluate(set)),
  ];
}

export default async function ({ page, url, report }) {
  const open = async () => {
    await page.goto("about:blank");
    await page.goto(url);
    await page.locator("#panel-data").waitFor();
  };
  const plain = String(largeTable(ROWS, 3, seeded(1)));
  const tables = [
    ["100,000 rows of 5 columns", plain, 1000],
    ["the same with semicolons and decimal commas", plain.replaceAll(",", ";").replaceAll(".", ","), 1000],
    ["the same with 15 decimals", String(largeTable(ROWS, 15, seeded(1))), 1000],
    ["20 MB", String(largeTable(ROWS, 48, seeded(1)))],
  ];
  for (const [name, text, target] of tables) {
    const [api, imports] = [[], []];
    for (let round = 0; round < (target ? 3 : 1); round++) {
      await open();
      api.push(await throughApi(page, text));
      if (api[round].rows !== ROWS) throw new Error(`readTable gave ${api[round].rows} rows.`);
      await open();
      imports.push(await throughPage(page, text));
    }
    report(`readTable: ${name}`, median(api.map(({ time }) => time)), "ms", target);
    report(`Import in the page: ${name}`, median(imports.map(({ time }) => time)), "ms", target);
    if (text !== plain) continue;
    report("Longest task of that import", median(imports.map(({ longest }) => longest)), "ms", 50);
    report("Editing η on those rows", median(imports.flatMap(({ edits }) => edits)), "ms", 50);
    const [run, set] = await throughScript(page);
    report("Longest task of `run` on those rows", run, "ms", 50);
    report("Longest task of setting an element's `experiment` to them", set, "ms", 50);
  }
}
