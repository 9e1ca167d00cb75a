// Checks a page with axe, whose rules cover what can be automated of WCAG 2.2 AA.

import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

export const LOOKS = ["en", "zh-CN"].flatMap((lang) => ["light", "dark"].map((theme) => ({ lang, theme })));

export async function expectAccessible(page, place) {
  const { violations } = await new AxeBuilder({ page })
    .options({ rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] })
    .setLegacyMode()
    .analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map((node) => `${id}: ${node.html.slice(0, 160)} ${node.failureSummary}`),
  );
  expect.soft(found, place).toEqual([]);
}

export async function inEveryLook(page, place) {
  for (const look of LOOKS) {
    await page.locator("perceptron-lab").first().evaluate((lab, { lang, theme }) => {
      lab.setAttribute("lang", lang);
      lab.setAttribute("theme", theme);
    }, look);
    await expectAccessible(page, `${place}, ${look.lang}, ${look.theme}`);
  }
}
