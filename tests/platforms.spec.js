// The dialog's snippets in a book and a slide deck, and the site in other people's iframes.

import { cp } from "node:fs/promises";
import { join } from "node:path";
import { expect } from "./support/fixtures.js";
import { ROOT, test } from "./support/folders.js";
import { button, field, openSite, retype } from "./support/lab.js";
import { EXAMPLE_3, MARKUP, output, saved, share } from "./support/share.js";

async function snippets(page, site) {
  await openSite(page, site, { experiment: EXAMPLE_3 });
  const dialog = await share(page, MARKUP);
  return { iframe: await output(dialog, "iframe"), script: await output(dialog, "script") };
}

test("mdBook shows both snippets, and keeps its keys and themes", async ({ page, site, folder }) => {
  test.slow();
  const { iframe, script } = await snippets(page, site);
  await folder.write({
    "book.toml": '[book]\ntitle = "Course"\n',
    "src/SUMMARY.md": "- [One](one.md)\n- [Two](two.md)\n",
    "src/one.md": `# One\n\n${script}\n\nBetween.\n\n${iframe}\n`,
    "src/two.md": "# Two\n",
  });
  await folder.run("mdbook", "build");
  const chapter = `${await folder.serve("book")}one.html`;
  await page.goto(chapter);
  for (const scope of [page, page.frameLocator("main iframe")]) {
    expect(await scope.locator("#task").textContent()).toBe(MARKUP.task);
  }
  // The slash opens mdBook's search, and the arrows turn its pages.
  await retype(field(page, "Learning rate"), "1/4");
  await page.keyboard.press("ArrowRight");
  await expect(field(page, "Learning rate")).toHaveValue("1/4");
  await button(page, "Start").click();
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("perceptron-lab")).toHaveJSProperty("step", 1);
  expect(page.url()).toBe(chapter);

  await page.getByRole("button", { name: "Change theme" }).click();
  await page.getByRole("menuitem", { name: "Coal" }).click();
  await expect(page.locator(".lab")).toHaveCSS("color-scheme", "dark");
  await page.getByText("Between.").click();
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/two\.html$/);
});

test("reveal.js pauses an iframe and an element when their slide is left", async ({ page, site, folder }) => {
  test.slow();
  const { iframe, script } = await snippets(page, site);
  await cp(join(ROOT, "node_modules/reveal.js/dist"), join(folder.path, "reveal"), { recursive: true });
  await folder.write({
    "index.html": `<!doctype html><meta charset="utf-8"><link rel="stylesheet" href="reveal/reveal.css">
      <div class="reveal"><div class="slides">
        <section>${iframe}</section><section>${script}</section><section>End</section>
      </div></div><script src="reveal/reveal.js"></script>
      <script>Reveal.initialize({ transition: "fade", width: 1300, height: 850 })</script>`,
  });
  await page.goto(await folder.serve());
  for (const [slide, scope] of [page.frameLocator("iframe"), page].entries()) {
    await button(scope, "Play").click();
    await expect(scope.locator("perceptron-lab")).toHaveJSProperty("playing", true);
    expect(await page.evaluate("Reveal.getIndices().h")).toBe(slide);
    await page.evaluate("Reveal.next()");
    await expect(scope.locator("perceptron-lab")).toHaveJSProperty("playing", false, { timeout: 3000 });
    expect(await scope.locator("perceptron-lab").evaluate(({ step }) => step)).toBeLessThan(15);
  }
  const clicked = () => document.elementFromPoint(innerWidth / 2, innerHeight / 2).localName;
  expect(await page.evaluate(clicked)).not.toBe("perceptron-lab");
});

/** A page on another origin that frames `source`, follows its height, and can `ask` it things. */
async function frameIn(page, folder, source, attributes = "") {
  await folder.write({
    "index.html": `<!doctype html><title>Host</title><script>
      const heard = [];
      onmessage = ({ data }) => {
        heard.push(data);
        if (data.subject === "lti.frameResize") document.querySelector("iframe").height = data.height;
      };
      function ask(command, more) {
        const id = Math.random();
        frames[0].postMessage({ type: "perceptron-lab:" + command, id, ...more }, "*");
        return new Promise((resolve) => addEventListener("message", ({ data }) => data.id === id && resolve(data)));
      }
    </script><iframe src="${source}" width="1300" height="2500" style="border: 0" ${attributes}></iframe>`,
  });
  await page.goto(await folder.serve());
  await page.waitForFunction('heard.some(({ type }) => type === "perceptron-lab:ready")');
  return {
    frame: page.frameLocator("iframe").first(),
    ask: (command, more) => page.evaluate((words) => window.ask(...words), [command, more]),
  };
}

for (const [kind, attributes] of [["cross-origin", ""], ["sandboxed", 'sandbox="allow-scripts"']]) {
  test.describe(`a ${kind} iframe`, () => {
    test("loads, steps and reads for its parent", async ({ page, site, folder }) => {
      const { frame, ask } = await frameIn(page, folder, site, attributes);
      const loaded = await ask("load", { experiment: EXAMPLE_3, step: 0, heading: "Example" });
      expect(loaded.result).toMatchObject({ step: 0, experiment: EXAMPLE_3 });
      await expect(frame.getByRole("heading", { name: "Example" })).toBeVisible();
      expect((await ask("step")).result.weights).toEqual([[["0.7", "0.8", "-0.6", "0"]]]);
      expect((await ask("step", { by: 2 })).result.weights).toEqual([[["0.5", "0.6", "-0.4", "0.1"]]]);
      expect((await ask("step", { to: "end" })).result).toMatchObject({ step: 15, outcome: "converged" });

      await retype(field(frame, "Learning rate"), "0.5");
      expect((await ask("read")).result.experiment.training.rate).toBe(0.5);
      expect(await page.evaluate("heard")).toContainEqual({ type: "perceptron-lab:change" });

      expect((await ask("step", { to: -1 })).error).toMatch(/^to: /);
      expect((await ask("jump")).error).toMatch(/^type: /);
      expect((await ask("load", { experimnt: {} })).error).toMatch(/^experimnt: /);
      expect((await ask("load", { experiment: { ...EXAMPLE_3, version: 9 } })).error).toMatch("newer version");
      expect((await ask("load", {})).result.outcome).toBe("converged");
    });

    test("reports its height as it shrinks and grows", async ({ page, site, folder }) => {
      const { frame, ask } = await frameIn(page, folder, site, attributes);
      const fitted = async () => {
        const gap = () => frame.locator("perceptron-lab").evaluate((lab) => innerHeight - lab.offsetHeight);
        await expect.poll(async () => Math.abs(await gap())).toBeLessThanOrEqual(1);
        return (await page.locator("iframe").boundingBox()).height;
      };
      const whole = await fitted();
      expect(whole).toBeLessThan(1500);
      await ask("load", { panels: "trace" });
      expect(await fitted()).toBeLessThan(whole - 200);
      await ask("load", {});
      expect(await fitted()).toBe(whole);
      expect(await page.evaluate("heard")).toContainEqual({ type: "perceptron-lab:height", height: whole });
    });

    test("selects the link, since the clipboard is denied", async ({ page, site, folder, expectError }) => {
      expectError(/permissions policy/i);
      const { frame } = await frameIn(page, folder, site, attributes);
      const dialog = await share(frame);
      await button(dialog, "Copy the link").click();
      await expect(dialog).toContainText("Selected. Press Ctrl+C");
      const selection = (area) => area.value.slice(area.selectionStart, area.selectionEnd);
      expect(await field(dialog, "Link").evaluate(selection)).toContain(`${site}#share=1.`);
    });
  });
}

test("an iframe answers no window but its parent", async ({ page, site, folder }) => {
  const { frame, ask } = await frameIn(page, folder, site);
  await page.evaluate(async () => {
    const srcdoc = `<script>replies = []; onmessage = ({ data }) => replies.push(data);
      parent.frames[0].postMessage({ type: "perceptron-lab:load", heading: "Sibling", id: "sibling" }, "*")</script>`;
    const sibling = document.body.appendChild(Object.assign(document.createElement("iframe"), { srcdoc }));
    await new Promise((resolve) => (sibling.onload = resolve));
  });
  await ask("read");
  await expect(frame.getByText("Sibling")).toHaveCount(0);
  expect(await page.evaluate('[...frames[1].replies, ...heard.filter(({ id }) => id === "sibling")]')).toEqual([]);
});

test("an iframe answers while off screen, and adds nothing to its host's history", async ({ page, site, folder }) => {
  const { frame, ask } = await frameIn(page, folder, site);
  const entries = await page.evaluate(() => history.length);
  await frame.getByRole("navigation").getByRole("link").last().click();
  await page.locator("iframe").evaluate((iframe) => (iframe.style.marginTop = "5000px"));
  const { result } = await ask("load", { view: { setup: "xor-backprop" }, step: "end" });
  expect([result.outcome, result.step]).toEqual(["converged", result.steps]);
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("an offline page works in an iframe, as a course platform shows an uploaded file", async ({ page, site, folder }) => {
  test.slow();
  await openSite(page, site, { experiment: EXAMPLE_3 });
  const { path } = await saved(page, await share(page, MARKUP), "Download offline page");
  await cp(path, join(folder.path, "upload.html"));
  const { frame, ask } = await frameIn(page, folder, "upload.html", 'sandbox="allow-scripts"');
  expect((await ask("read")).result.experiment).toEqual(EXAMPLE_3);
  expect(await frame.locator("#task").textContent()).toBe(MARKUP.task);
});
