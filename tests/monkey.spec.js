// 2,000 seeded random edits, clicks, drags and undos across the lessons.

import { seeded } from "./bench/measure.js";
import { expect, test } from "./support/fixtures.js";
import { openSite } from "./support/lab.js";
import { LESSONS } from "./support/lessons.js";

const ACTIONS = Math.ceil(Number(process.env.MONKEY_ACTIONS ?? 2000) / LESSONS.length);
const SEED = Number(process.env.MONKEY_SEED ?? 1);

/** Runs in the page: does one thing that three random numbers choose, and tells what then shows. */
async function meddle([kind, which, value]) {
  const TEXTS = ["0", "1", "-1", "2", "3", "0.5", "1/3", "-2,5", "17", "1e-9", "1e300", "-1e300", "1e-300", "", "-", "x1*x2", "1/0", "1/x1", "<b>$&"];
  const root = document.querySelector("perceptron-lab").shadowRoot;
  const scope = root.querySelector("dialog") ?? root.querySelector("#lab");
  const pick = (list, part) => list[Math.floor(part * list.length)];
  const choose = (selector) =>
    pick([...scope.querySelectorAll(selector)].filter((control) => !control.closest("nav, .lesson-menu") && !control.matches(":disabled")), which);
  const enter = (control, text) => {
    control.value = text;
    control.dispatchEvent(new Event("input", { bubbles: true }));
    return `${control.ariaLabel} ← ${text}`;
  };
  let did = "nothing";
  let control;
  let drag;
  if (kind < 0.4 && (control = choose("[data-click]:not(a), summary"))) {
    did = `click ${control.ariaLabel ?? control.textContent}`;
    control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
  } else if (kind < 0.65 && (control = choose("[data-input]:is([type=text], textarea)"))) {
    did = enter(control, pick(TEXTS, value));
  } else if (kind < 0.75 && (control = choose("select"))) {
    did = enter(control, pick([...control.options], value).value);
  } else if (kind < 0.82 && (control = choose("[type=range]"))) {
    did = enter(control, Number(control.min) + value * (control.max - control.min));
  } else if (kind < 0.9 && (control = choose("[data-pointer]"))) {
    control.scrollIntoView({ block: "center" });
    did = `drag on ${control.closest("[id]").id}`;
    drag = control.getBoundingClientRect().toJSON();
  } else {
    did = value < 0.75 ? "undo" : "redo";
    scope.dispatchEvent(new KeyboardEvent("keydown", { key: value < 0.75 ? "z" : "y", ctrlKey: true, bubbles: true }));
  }
  await new Promise(requestAnimationFrame);
  const nonsense = /.{0,80}(NaN|\binf\b|Infinity).{0,20}/.exec(root.innerHTML)?.[0];
  return { did, drag, fault: root.querySelector(".failure")?.textContent ?? nonsense };
}

LESSONS.forEach(({ id }, index) => {
  test(`random use of ${id} breaks nothing`, async ({ page, site }) => {
    test.setTimeout(60_000 + 500 * ACTIONS);
    // "Random" in the page must be repeatable too.
    await page.addInitScript(`Math.random = (${seeded})(${SEED}); window.print = () => {};`);
    await openSite(page, site, { lesson: id });
    const [random, history] = [seeded(1000 * SEED + index), []];
    for (let action = 0; action < ACTIONS; action++) {
      const { did, drag, fault } = await page.evaluate(meddle, [random(), random(), random()]);
      history.push(did);
      expect(fault, history.slice(-12).join("\n")).toBeUndefined();
      if (drag) {
        const somewhere = () => [drag.x + drag.width * random(), drag.y + drag.height * random()];
        await page.mouse.move(...somewhere());
        await page.mouse.down();
        if (random() < 0.5) await page.mouse.move(...somewhere(), { steps: 2 });
        await page.mouse.up();
      }
    }
  });
});
