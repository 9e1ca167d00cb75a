// What a student or teacher does most, in plain WebDriver.

import assert from "node:assert/strict";
import { Key } from "selenium-webdriver";
import { handout, SOLVED } from "../support/exercises.js";
import { LESSONS } from "../support/lessons.js";
import { ending, RUNS } from "../support/runs.js";
import { DIST } from "../support/server.js";

const PATIENCE_MS = 30_000;

export class Tab {
  constructor(driver) {
    this.driver = driver;
  }

  /** Runs `read(shadowRoot, ...args)` in the page. */
  inside(read, ...args) {
    const root = 'document.querySelector("perceptron-lab")?.shadowRoot';
    return this.driver.executeScript(`const root = ${root}; return root && (${read})(root, ...arguments)`, ...args);
  }

  async open(url) {
    await this.driver.get("about:blank");
    await this.driver.get(url);
    await this.settled();
  }

  settled() {
    return this.driver.wait(() => this.inside((root) => root.host.busy === false), PATIENCE_MS);
  }

  find(selector) {
    return this.driver.wait(() => this.inside((root, css) => root.querySelector(css), selector), PATIENCE_MS, selector);
  }

  async click(selector) {
    await this.driver.actions().click(await this.find(selector)).perform();
  }

  async press(label) {
    const named = (root, text) => [...root.querySelectorAll("button")].find((button) => button.textContent.trim() === text);
    const found = await this.driver.wait(() => this.inside(named, label), PATIENCE_MS, label);
    await this.driver.actions().click(found).perform();
  }

  async retype(selector, text) {
    await this.click(selector);
    await this.inside((root) => root.activeElement.select());
    await this.driver.actions().sendKeys(text).perform();
  }

  shows(selector, words) {
    const has = (root, css, text) => root.querySelector(css)?.textContent.includes(text);
    return this.driver.wait(() => this.inside(has, selector, words), PATIENCE_MS, `${selector} lacks "${words}"`);
  }

  picture() {
    return this.inside((root) => root.querySelector("#panel-boundary canvas").toDataURL());
  }
}

async function editAndCheck(tab) {
  const before = await tab.picture();
  await tab.retype("#rate", "1/4");
  await tab.retype("#weight-2", "0.7");
  await tab.shows("#panel-trace tr.now", "(0.35, 0.3, 0.45)");
  assert.notEqual(await tab.picture(), before);
}

export const FLOWS = {
  async "edit, step, undo and reload"(tab, { site }) {
    await tab.open(`${site}#lang=en`);
    await editAndCheck(tab);
    await tab.click("[aria-label=Step]");
    await tab.driver.actions().sendKeys(Key.ARROW_RIGHT).perform();
    await tab.shows(".place", "Step 4 of");
    await tab.click("[aria-label=Undo]");
    await tab.driver.navigate().refresh();
    await tab.shows("#panel-trace tr.now", "(0.35, 0.3, 0.25)");
  },

  async "add a point with the pointer"(tab, { site }) {
    await tab.open(`${site}#lang=zh-CN`);
    await tab.click("#panel-boundary canvas");
    assert.equal(await tab.inside((root) => root.host.experiment.data.inputs.length), 5);
  },

  async "the element in a host page"(tab, { site, host }) {
    await tab.open(host(`<!doctype html><script src="${site}perceptron-lab.js"></script><perceptron-lab lang=en>`));
    await editAndCheck(tab);
  },

  async "the offline file"(tab) {
    await tab.open(`${new URL("perceptron-lab.html", DIST)}#lang=en`);
    await editAndCheck(tab);
  },

  async "share a link, and open it"(tab, { site }) {
    await tab.open(`${site}#lang=en`);
    await editAndCheck(tab);
    await tab.press("Share");
    const link = (root) => [...root.querySelectorAll("dialog :is(input, textarea)")].find((box) => box.value.includes("#share="))?.value;
    await tab.open(await tab.driver.wait(() => tab.inside(link), PATIENCE_MS, "there is no link"));
    assert.equal(await tab.inside((root) => root.host.experiment.training.rate), 0.25);
  },

  async "paste a table, and train on it"(tab, { site }) {
    await tab.open(`${site}#lang=en`);
    await tab.press("Import");
    await tab.retype("dialog textarea", `x;y;kind${Key.RETURN}1,5;2;a${Key.RETURN}-1;0,25;b`);
    await tab.shows("#import-apply", "2 rows");
    await tab.click("#import-apply");
    await tab.shows("#outcome", "Converges");
    assert.deepEqual(await tab.inside((root) => root.host.experiment.data.inputs), [[1.5, 2], [-1, 0.25]]);
  },

  async "answer an exercise, and find it again after a reload"(tab, { site }) {
    const { exercise, answers } = SOLVED.weights.file;
    const { lesson, view } = handout(exercise);
    await tab.open(`${site}#${new URLSearchParams({ lesson, view: JSON.stringify(view), lang: "en" })}`);
    await tab.retype("#bench input[type=text]", `Li Ming${Key.RETURN}`);
    for (const [id, text] of Object.entries(answers)) await tab.retype(`#answer-${id}`, text);
    await tab.press("Check");
    await tab.driver.navigate().refresh();
    await tab.shows("#exercise-feedback", "All right.");
  },

  async "play in the playground"(tab, { site }) {
    await tab.open(`${site}#lesson=playground&lang=en`);
    await tab.click("[aria-label=Play]");
    await tab.driver.wait(() => tab.inside((root) => root.host.step > 500), PATIENCE_MS, "it does not play");
  },

  async "runs give the same bits"(tab, { site }) {
    await tab.open(site);
    for (const { name, experiment, result } of RUNS) {
      const found = await tab.driver.executeScript(`return (${ending})(arguments[0])`, JSON.stringify(experiment));
      assert.deepEqual(JSON.parse(found), result, name);
    }
  },

  ...Object.fromEntries(
    LESSONS.map(({ id, setups }) => [
      `lesson ${id}`,
      async (tab, { site }) => {
        await tab.open(`${site}#lesson=${id}&lang=en`);
        if (await tab.inside((root) => root.querySelector(".tries button"))) {
          await tab.inside((root) => root.querySelector(".tries button").scrollIntoView({ block: "center" }));
          await tab.click(".tries button");
          await tab.settled();
          assert.match(await tab.inside((root) => root.host.view), new RegExp(setups[1]));
        }
        await tab.find(".panel");
        const blank = (root) => [...root.querySelectorAll("canvas")].filter((canvas) => canvas.clientWidth && !canvas.hasAttribute("width")).length;
        await tab.driver.wait(async () => (await tab.inside(blank)) === 0, PATIENCE_MS, "a plot is not drawn");
      },
    ]),
  ),
};
