// The element in a host page: its attributes, properties and events, its locks, and its manners.

import { readFile } from "node:fs/promises";
import { expect, test } from "./support/fixtures.js";
import { button, experimentOf, field, openSite, retype, settled } from "./support/lab.js";
import { EXAMPLE_3, panelsOf } from "./support/share.js";

const lab = (page) => page.locator("perceptron-lab").first();
const quoted = (value) => `'${JSON.stringify(value)}'`;

const embed = test.extend({
  /** Opens a host page that has this body and the script. */
  open: ({ page, site, host }, use) =>
    use(async (body, head = "") => {
      const script = `<script src="${site}perceptron-lab.js"></script>`;
      const url = host(`<!doctype html><html lang="en"><title>Host</title>${head}<body>${body}${script}`);
      await page.goto(url);
      await page.evaluate(() => customElements.whenDefined("perceptron-lab").then(() => undefined));
      return url;
    }),
});

embed("each attribute counts from the start, and when it changes", async ({ page, open }) => {
  await open(`<perceptron-lab experiment=${quoted(EXAMPLE_3)} step="3" panels="trace settings" lock="rate"
    lang="zh-CN" theme="dark" heading="T" task="Do"></perceptron-lab>`);
  expect(await lab(page).evaluate((element) => element.read())).toMatchObject({
    step: 3,
    experiment: EXAMPLE_3,
    weights: [[["0.5", "0.6", "-0.4", "0.1"]]],
  });
  expect(await panelsOf(page)).toEqual(["settings", "trace"]);
  await expect(field(page, "学习率")).toBeDisabled();
  await expect(page.locator(".lab")).toHaveCSS("color-scheme", "dark");
  await expect(page.locator(".heading, #task")).toHaveText(["T", "Do"]);

  await lab(page).evaluate((element) => {
    Object.assign(element, { panels: "settings", lock: "", lang: "en", theme: "light", heading: "", task: "" });
    element.setAttribute("view", '{"setup":"xor"}');
    element.setAttribute("step", "end");
  });
  expect(await lab(page).evaluate((element) => element.read())).toMatchObject({ outcome: "cycle" });
  expect(await panelsOf(page)).toEqual(["settings"]);
  await expect(field(page, "Learning rate")).toBeEnabled();
  await expect(page.locator(".lab")).toHaveCSS("color-scheme", "light");
  await expect(page.locator(".heading, #task")).toHaveCount(0);
});

embed("properties count when set before the script, or before insertion", async ({ page, open }) => {
  const early = { experiment: EXAMPLE_3, panels: "settings", step: 2 };
  await open(`<perceptron-lab></perceptron-lab>
    <script>Object.assign(document.querySelector("perceptron-lab"), ${JSON.stringify(early)})</script>`);
  await page.evaluate((given) => {
    document.body.append(Object.assign(document.createElement("perceptron-lab"), given));
  }, early);
  for (const element of await page.locator("perceptron-lab").all()) {
    expect(await element.evaluate((it) => it.read())).toMatchObject({ experiment: EXAMPLE_3, step: 2 });
    expect(await panelsOf(element)).toEqual(["settings"]);
  }
});

embed("the reader's typing fires change, and the host's setting does not", async ({ page, open }) => {
  await open(`<script>
      events = [];
      addEventListener("ready", () => events.push("ready"), true);
      addEventListener("change", ({ detail }) => events.push(detail.experiment.training.rate));
    </script><perceptron-lab></perceptron-lab>`);
  await lab(page).evaluate((element, experiment) => (element.experiment = experiment), EXAMPLE_3);
  await field(page, "Learning rate").fill("0.25");
  await field(page, "Learning rate").fill("wrong");
  expect(await page.evaluate(() => window.events)).toEqual(["ready", 0.25]);
  expect((await experimentOf(page)).training.rate).toBe(0.25);
});

embed("a bad value names its place, to the reader and to the host", async ({ page, open }) => {
  await open("<perceptron-lab></perceptron-lab>");
  for (const [name, value] of Object.entries({ lesson: "nope", view: "[", step: "-1", experiment: "{}" })) {
    const problem = await lab(page).evaluate((element, pair) => {
      element.open({ view: "" });
      element.setAttribute(...pair);
      return element.problem;
    }, [name, value]);
    expect(problem).toMatch(name === "experiment" ? /^data: / : `${name}: `);
    await expect(page.getByRole("alert")).toContainText(problem);
  }
});

embed("language and theme follow the host as it changes", async ({ page, open }) => {
  await open("<perceptron-lab></perceptron-lab>", "<style>.night { color: #eee; background: #111 }</style>");
  await expect(page.locator(".lab")).toHaveCSS("color-scheme", "light");
  await page.evaluate(() => Object.assign(document.documentElement, { lang: "zh", className: "night" }));
  await expect(field(page, "学习率")).toBeVisible();
  await expect(page.locator(".lab")).toHaveCSS("color-scheme", "dark");
});

embed("it lays out by its own width, and nothing sticks out", async ({ page, open }) => {
  await open('<div style="display: flex"><perceptron-lab heading="A title"></perceptron-lab></div>');
  for (const width of [320, 480, 700, 1000, 1400]) {
    await page.locator("body > div").evaluate((box, px) => (box.style.width = `${px}px`), width);
    const boxes = await page.locator(".lab, .panel, .transport, .top button").evaluateAll((all) =>
      all.map((element) => element.getBoundingClientRect().toJSON()),
    );
    expect(Math.max(...boxes.map(({ right }) => right)) - boxes[0].left).toBe(width);
    const [data, plot] = await Promise.all(["data", "boundary"].map((n) => page.locator(`#panel-${n}`).boundingBox()));
    expect(data.x === plot.x, `stacked at ${width}`).toBe(width < 620);
  }
});

embed("the host's style sheet changes no pixel", async ({ page, open }) => {
  const element = '<perceptron-lab theme="light" style="width: 1200px"></perceptron-lab>';
  const shot = async (css) => {
    await open(element, `<style>${css} body { margin: 0; background: #fff; direction: ltr }</style>`);
    await settled(page);
    return page.locator(".lab").screenshot();
  };
  const hostile = `html { font-size: 40px; --accent: red; --text: lime; --paper: #000 }
    * { box-sizing: content-box; font: italic 900 30px / 3 cursive !important; color: red !important;
      letter-spacing: 4px; text-transform: uppercase; text-align: right; text-shadow: 2px 2px red;
      white-space: nowrap; word-spacing: 9px; text-indent: 30px; cursor: wait; border-spacing: 9px }
    perceptron-lab { direction: rtl }
    div, button, input, table, canvas, svg, .panel, .row { display: none !important }`;
  expect((await shot(hostile)).equals(await shot(""))).toBe(true);
});

embed("it leaves the host's URL, title, keys and scrolling alone", async ({ page, open }) => {
  const url = await open(`<p style="height: 300px">Text</p><perceptron-lab></perceptron-lab>
    <p style="height: 3000px"></p><script>keys = []; onkeydown = ({ key }) => void keys.push(key)</script>`);
  await settled(page);
  const host = () => page.evaluate(() => [location.href, document.title, history.length, scrollY]);
  const before = await host();
  expect(before).toEqual([url, "Host", expect.any(Number), 0]);
  await page.keyboard.press("ArrowRight");
  await expect(lab(page)).toHaveJSProperty("step", 2);
  await retype(field(page, "Learning rate"), "0.2");
  await button(page, "End").click();
  await page.keyboard.press("ArrowLeft");
  expect(await host()).toEqual(before);
  expect(await page.evaluate(() => window.keys.filter((key) => key !== "Control"))).toEqual(["ArrowRight"]);
  await page.locator("#panel-boundary canvas").hover();
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(200);
});

embed("ten share one instance, and those off screen do no work", async ({ page, site, open }) => {
  await page.addInitScript(() => {
    window.counts = { instances: 0, tasks: 0 };
    const count = (owner, name, kind) => {
      const counted = (target, self, values) => (window.counts[kind]++, Reflect.apply(target, self, values));
      owner[name] = new Proxy(owner[name], { apply: counted });
    };
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...args) => {
      const made = await instantiate(...args);
      // The parts use the memory of the first file.
      if ((made.instance ?? made).exports.memory) window.counts.instances++;
      return made;
    };
    for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) count(window, name, "tasks");
    count(MessagePort.prototype, "postMessage", "tasks");
  });
  const long = {
    data: { inputs: [[0, 0], [0, 1], [1, 0], [1, 1]], targets: [[0], [1], [1], [0]] },
    network: { layers: [{ activation: "tanh", units: 30 }, { activation: "logistic", units: 1 }] },
    training: { rule: "backprop", maxEpochs: 10_000_000 },
  };
  const snippet = `<script src="${site}perceptron-lab.js"></script>
    <perceptron-lab panels="error" experiment=${quoted(long)} style="margin-top: 2000px"></perceptron-lab>`;
  await open(snippet.repeat(10));
  const trained = () => page.locator("progress").evaluateAll((bars) => bars.map(({ value }) => value));
  const tasksInAWhile = () =>
    page.evaluate(async () => {
      window.counts.tasks = 0;
      await new Promise((resolve) => (AbortSignal.timeout(400).onabort = resolve));
      return window.counts.tasks;
    });
  expect(await page.evaluate(() => window.counts.instances)).toBe(1);
  expect(await tasksInAWhile()).toBe(0);

  const before = await trained();
  await lab(page).evaluate((element) => (element.scrollIntoView(), element.play()));
  await expect.poll(async () => (await trained())[0]).toBeGreaterThan(before[0]);
  expect(await tasksInAWhile()).toBeGreaterThan(0);
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(tasksInAWhile).toBe(0);
  expect((await trained()).slice(1)).toEqual(before.slice(1));
});

test.describe("where it cannot start, the reader sees why", () => {
  const policy = (sources) => `<meta http-equiv="Content-Security-Policy" content="default-src ${sources}">`;

  embed("a policy that blocks WebAssembly", async ({ page, open }) => {
    await open('<perceptron-lab></perceptron-lab><perceptron-lab lang="zh-CN"></perceptron-lab>', policy("'self'"));
    await expect(page.getByRole("alert")).toContainText([/must allow 'wasm-unsafe-eval'/, /内容安全策略/]);
    await expect(page.evaluate(() => PerceptronLab.census(2))).rejects.toThrow(/Content Security/i);
  });

  embed("but the strictest one that allows it is enough", async ({ page, open }) => {
    await open("<perceptron-lab></perceptron-lab>", policy("'none'; script-src 'self' 'wasm-unsafe-eval'"));
    await button(page, "Share").click();
    await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  });

  embed("a browser with no WebAssembly or constructed style sheets", async ({ page, open }) => {
    await page.addInitScript(() => {
      for (const name of ["WebAssembly", "CSSStyleSheet"]) delete window[name];
      delete Document.prototype.adoptedStyleSheets;
    });
    await open("<perceptron-lab></perceptron-lab>");
    await expect(page.getByRole("alert")).toContainText("It needs Chrome 109");
  });

  test("a site whose wasm file is missing", async ({ page, site, expectError }) => {
    expectError("404");
    await page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
    await page.goto(site);
    await expect(page.getByRole("alert")).toContainText("file did not load");
  });
});

test.describe("locks", () => {
  test("a change that would drag a locked part along is refused", async ({ page, site }) => {
    await openSite(page, site, { lock: "rule" });
    const before = await experimentOf(page);
    await button(page, "Add layer").click();
    await expect(page.locator("#notice")).toContainText("the rule or its conventions, which are locked");
    expect(await experimentOf(page)).toEqual(before);
    await retype(field(page, "Learning rate"), "0.3");
    expect((await experimentOf(page)).training.rate).toBe(0.3);
  });

  embed("they bind the reader's Undo, but not the host", async ({ page, open }) => {
    await open('<perceptron-lab lock="data"></perceptron-lab>');
    await lab(page).evaluate((element, experiment) => (element.experiment = experiment), EXAMPLE_3);
    await button(page, "Undo").click();
    expect(await experimentOf(page)).toEqual(EXAMPLE_3);
  });

  /** Uses every control once, and drags across every plot. Gives those that changed the experiment. */
  async function tryEverything(element) {
    const root = element.shadowRoot;
    const locked = () => {
      const { data, features, network, training, numbers } = element.experiment;
      const stops = { maxEpochs: 0, maxSteps: 0, targetError: 0 };
      return JSON.stringify([data, features, network, { ...training, ...stops }, numbers]);
    };
    const [before, lesson, culprits] = [locked(), element.lesson, []];
    const controls = () => root.querySelectorAll(".lesson :is([data-click], [data-input], [data-pointer])");
    for (let index = 0; index < Math.min(controls().length, 90); index++) {
      const control = controls()[index];
      if (control.matches(":disabled")) continue;
      if (control.dataset.click) {
        control.dispatchEvent(new MouseEvent("click", { bubbles: true }));
      } else if (control.dataset.input) {
        control.value = control.value === "1" ? "2" : "1";
        control.dispatchEvent(new Event("input", { bubbles: true }));
      } else {
        const { x, y, width, height } = control.getBoundingClientRect();
        control.setPointerCapture = () => undefined;
        for (const [type, part] of [["pointerdown", 0.5], ["pointermove", 0.6], ["pointerup", 0.6]]) {
          const at = { clientX: x + width * part, clientY: y + height * part };
          control.dispatchEvent(new PointerEvent(type, { ...at, bubbles: true, isPrimary: true }));
        }
      }
      if (element.lesson !== lesson) culprits.push(`left the lesson: ${control.outerHTML}`);
      else if (locked() !== before) culprits.push(control.outerHTML);
      if (culprits.length > 0) break;
    }
    return culprits;
  }

  test("with all of them on, nothing in any lesson changes the experiment", async ({ page, site }) => {
    test.setTimeout(300_000);
    const course = JSON.parse(await readFile(new URL("../www/course.json", import.meta.url), "utf8"));
    await openSite(page, site);
    for (const lesson of course.flatMap(({ lessons }) => lessons)) {
      await page.goto(`${site}#lesson=${lesson}&lock=data+network+weights+rate+rule`);
      await expect(page.locator(`#lesson-${lesson}`)).toBeVisible();
      expect.soft(await lab(page).evaluate(tryEverything), lesson).toEqual([]);
    }
  });
});
