// Playwright's `test`, with these fixtures:
//
//   site                  the URL of dist/, which ends in a slash
//   host(html)            serves a page on the site's origin and gives its URL
//   offlinePage           the file:// URL of dist/perceptron-lab.html
//   expectError(pattern)  declares an error that the test must cause, by a RegExp or a part of its text
//
// Any other console error, uncaught error or request to another host in `context` fails the test.

import { test as base, expect } from "@playwright/test";
import { watchProblems } from "./problems.js";
import { DIST, serveDist } from "./server.js";

export { expect };

const matches = (problem, pattern) =>
  typeof pattern === "string" ? problem.includes(pattern) : problem.search(pattern) >= 0;

export const test = base.extend({
  server: [
    async ({}, use) => {
      const server = await serveDist();
      await use(server);
      server.close();
    },
    { scope: "worker" },
  ],
  site: ({ server }, use) => use(server.site),
  host: ({ server }, use) => use(server.host),
  offlinePage: ({}, use) => use(new URL("perceptron-lab.html", DIST).href),
  expectError: [
    async ({ context }, use) => {
      const problems = await watchProblems(context);
      const patterns = [];
      await use((pattern) => void patterns.push(pattern));

      const missing = () => patterns.filter((p) => !problems.some((seen) => matches(seen, p)));
      if (missing().length > 0) {
        await expect.poll(missing, "expected errors that never came").toEqual([]);
      }
      const unexpected = problems.filter((seen) => !patterns.some((p) => matches(seen, p)));
      expect(unexpected, "unexpected errors in the browser").toEqual([]);
    },
    { auto: true },
  ],
});
