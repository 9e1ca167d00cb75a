// WCAG 2.2 AA by axe, and what a phone, a keyboard and a screen reader need.

import { expectAccessible, inEveryLook, LOOKS } from "./support/axe.js";
import { expect, test } from "./support/fixtures.js";
import { button, experimentOf, field, openSite, panel, settled } from "./support/lab.js";
import { LESSONS } from "./support/lessons.js";

/** What sticks out of the screen, or scrolls sideways without being a table. */
function sideways(page) {
  return page.locator("perceptron-lab").evaluate(({ shadowRoot }) => {
    const scrolls = (box) => box.scrollWidth > box.clientWidth + 1 && /auto|scroll/.test(getComputedStyle(box).overflowX);
    const boxes = [...shadowRoot.querySelectorAll("*")].filter((box) => scrolls(box) && !box.querySelector("table") && !box.matches("textarea"));
    const wide = document.documentElement.scrollWidth > innerWidth ? ["the page"] : [];
    return [...wide, ...boxes.map((box) => box.className || box.localName)];
  });
}

for (const { id, setups } of LESSONS) {
  test(`axe finds nothing in ${id}`, async ({ page, site }) => {
    test.slow();
    await openSite(page, site, { lesson: id });
    await inEveryLook(page, id);
    for (const [index, setup] of setups.slice(1, 7).entries()) {
      await openSite(page, site, { lesson: id, view: { setup }, ...LOOKS[index % LOOKS.length] });
      await expectAccessible(page, `${id}, ${setup}`);
    }
  });

  test(`${id} fits a phone, and a laptop at 200% zoom`, async ({ page, site }) => {
    test.slow();
    for (const setup of setups.slice(0, 7)) {
      for (const [width, height, lang] of [[320, 568, "en"], [375, 700, "zh-CN"], [720, 450, "en"]]) {
        await page.setViewportSize({ width, height });
        await openSite(page, site, { lesson: id, view: { setup }, lang });
        expect.soft(await sideways(page), `${setup} at ${width}`).toEqual([]);
      }
    }
  });
}

test("every stage of a sample's walk fits 320 px", async ({ page, site }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openSite(page, site, { lesson: "backprop" });
  for (let stage = 2; stage <= 5; stage++) {
    await button(page, "Next stage").click();
    await settled(page);
    expect(await sideways(page), `stage ${stage}`).toEqual([]);
  }
});

test("a step is announced, and play is announced once", async ({ page, site }) => {
  await openSite(page, site);
  const announcement = page.locator("#announcement[aria-live=polite]");
  await button(page, "Step").click();
  await expect(announcement).toHaveText("Step 3, row 3: net 0.1, output 1. The weights change.");
  await button(page, "Play").click();
  await expect(page.locator(".place")).toHaveText("Step 5 of 12");
  await expect(announcement).toHaveText("Running.");
});

test("sentences are joined by a space in English, and by none in Chinese", async ({ page, site }) => {
  await openSite(page, site, { lesson: "xor" });
  await expect(page.locator("#outcome")).toContainText(/\. \S/);
  await openSite(page, site, { lesson: "xor", lang: "zh-CN" });
  for (const verdict of ["#outcome", ".finding"]) await expect(page.locator(verdict)).toHaveText(/^[^。]+(。[^ 。][^。]*)+。$/);
});

test("presentation mode enlarges the type, and a click still lands where it is aimed", async ({ page, site }) => {
  await openSite(page, site);
  await page.getByRole("button", { name: "Presentation mode" }).click();
  await expect(field(page, "Learning rate")).toHaveCSS("font-size", "19.6px");
  const plot = panel(page, "boundary").locator("canvas");
  const { width, height } = await plot.boundingBox();
  await plot.click({ position: { x: width / 2 + 15, y: height / 2 } });
  for (const value of (await experimentOf(page)).data.inputs[4]) expect(Math.abs(value - 0.5)).toBeLessThan(0.06);
});

test.describe("on a projector", () => {
  test.use({ viewport: { width: 1280, height: 720 } });
  const plot = "#panel-boundary canvas";
  const wanted = {
    workbench: [plot, "#transport", "#rate"],
    playground: [plot, "#transport"],
    xor: [plot, "#transport", "#panel-proof canvas", "#panel-proof .written"],
    topologies: [".diagram", ".clock", ".outcome"],
    "perceptron-rule": [plot, "#transport", "#panel-five-steps"],
    "gradient-descent": ["#panel-surface canvas", "#transport", "#rate"],
    backprop: [".walked .diagram", ".stages"],
  };

  for (const lang of ["en", "zh-CN"]) {
    test(`a lesson's picture and controls are on the first screen, in ${lang}`, async ({ page, site }) => {
      for (const [lesson, parts] of Object.entries(wanted)) {
        await openSite(page, site, { lesson, lang, present: "on" });
        for (const part of parts) await expect(page.locator(part).first(), `${lesson}: ${part}`).toBeInViewport({ ratio: 0.99 });
      }
    });
  }

  test("the Share dialog needs no scrolling", async ({ page, site }) => {
    await openSite(page, site, { present: "on" });
    await button(page, "Share").click();
    await expect(page.locator(".qr svg")).toBeInViewport({ ratio: 0.99 });
    expect(await page.getByRole("dialog").evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
    await expectAccessible(page, "Share, presenting");
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 700 }, isMobile: true, hasTouch: true });

  test("the plot and the transport stay in view while η is edited", async ({ page, site }) => {
    await openSite(page, site);
    await page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight / 3));
    await field(page, "Learning rate").fill("0.3");
    for (const part of [panel(page, "boundary"), page.locator("#transport")]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    await field(page, "Learning rate").tap({ trial: true });
  });

  test("a link leads down to the text, and a thing to try leads back up", async ({ page, site }) => {
    await openSite(page, site, { lesson: "gates" });
    await page.getByRole("button", { name: "Read the lesson" }).tap();
    await expect(page.locator("#text > p").first()).toBeInViewport();
    await page.locator(".tries button").first().tap();
    await expect(page.locator("#signpost p")).toBeInViewport();
    await expect(panel(page, "boundary")).toBeInViewport();
  });

  test("a swipe over many samples scrolls, and moves none", async ({ page, site, context }) => {
    await openSite(page, site, { lesson: "playground" });
    const before = await experimentOf(page);
    const { x, y, width, height } = await panel(page, "boundary").locator("canvas").boundingBox();
    const device = await context.newCDPSession(page);
    const touch = (type, up) =>
      device.send("Input.dispatchTouchEvent", { type, touchPoints: up === undefined ? [] : [{ x: x + width / 2 + 12, y: y + height / 2 - up }] });
    await touch("touchStart", 0);
    for (const up of [20, 40, 60, 80]) await touch("touchMove", up);
    await touch("touchEnd");
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(await experimentOf(page)).toEqual(before);
  });

  test("a swipe up the 3D plot scrolls, and one across it turns it", async ({ page, site, context }) => {
    await openSite(page, site, { lesson: "boundary" });
    const [plot, device] = [panel(page, "boundary").locator("canvas"), await context.newCDPSession(page)];
    const swipe = async (right, up) => {
      const { x, y, width, height } = await plot.boundingBox();
      const at = (part) => [{ x: x + width / 2 + right * part, y: y + height / 2 - up * part }];
      await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
      for (const part of [0.25, 0.5, 0.75, 1]) await device.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(part) });
      await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await settled(page);
    };
    const first = await plot.getAttribute("aria-label");
    await swipe(80, 10);
    await expect(plot).not.toHaveAttribute("aria-label", first);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    const turned = await plot.getAttribute("aria-label");
    await swipe(0, 80);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await expect(plot).toHaveAttribute("aria-label", turned);
  });

  test("the trace shows the new weights without a sideways scroll", async ({ page, site }) => {
    await openSite(page, site, { lesson: "perceptron-rule" });
    await panel(page, "trace").evaluate((trace) => trace.scrollIntoView({ block: "center" }));
    await expect(panel(page, "trace").getByRole("cell", { name: "(0.5, 0.6, −0.4, 0.1)" }).first()).toBeInViewport({ ratio: 0.95 });
  });

  test("a finger drags a point without scrolling the page", async ({ page, site, context }) => {
    await openSite(page, site);
    const { x, y, width, height } = await panel(page, "boundary").locator("canvas").boundingBox();
    const device = await context.newCDPSession(page);
    const touch = (type, down) =>
      device.send("Input.dispatchTouchEvent", { type, touchPoints: down ? [{ x: x + width * 0.755, y: y + height * down }] : [] });
    await touch("touchStart", 0.69);
    for (const down of [0.62, 0.55, 0.49]) await touch("touchMove", down);
    await touch("touchEnd");
    await settled(page);
    expect(Math.abs((await experimentOf(page)).data.inputs[2][1] - 0.5)).toBeLessThan(0.1);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});
