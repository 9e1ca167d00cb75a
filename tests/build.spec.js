// Each built file starts the element, and loads no more than it should.

import { expect, test } from "./support/fixtures.js";

/** Opens a page, waits for the element to draw, and gives the URLs that were loaded. */
async function requestsToStart(page, url) {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(url);
  await page.waitForFunction(() => document.querySelector("perceptron-lab").shadowRoot?.firstChild);
  await page.waitForLoadState("networkidle");
  return requests.filter((request) => !request.endsWith("/favicon.ico"));
}

test("the site starts from a sub-folder with one script and one wasm file", async ({ page, site }) => {
  const expected = [site, `${site}site.js`, expect.stringMatching(/lab\/perceptron-lab-\w+\.wasm$/)];
  expect(await requestsToStart(page, site)).toEqual(expected);
});

test("perceptron-lab.js alone starts the element in a host page", async ({ page, site, host }) => {
  const script = `${site}perceptron-lab.js`;
  const url = host(`<!doctype html><script src="${script}"></script><perceptron-lab></perceptron-lab>`);
  expect(await requestsToStart(page, url)).toEqual([url, script]);
});

test("perceptron-lab.html starts from file:// and loads nothing", async ({ page, offlinePage }) => {
  expect(await requestsToStart(page, offlinePage)).toEqual([offlinePage]);
});
