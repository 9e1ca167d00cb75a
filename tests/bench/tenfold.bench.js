// Each lesson's opening and main action, on ten times its own samples and ten times its own units.

import { experimentOf, openSite } from "../support/lab.js";
import { LESSONS } from "../support/lessons.js";
import { longestTask, seeded, timeAction } from "./measure.js";

/** The first of these that a lesson shows takes its main action, an edit. */
const FIELDS = ["#dial-w1", "#rate", "#weight-1", "#data-d-0-0"];
/** These show nothing of an experiment, or only a truth table. */
const LEFT_OUT = ["census", "topologies", "history", "exercises"];

const tenTimes = (items) => Array.from({ length: 10 }, () => items).flat();

/** Each sample becomes ten that lie near it. */
export function moreSamples(experiment) {
  const { data } = experiment;
  if (data.generator) {
    const count = 10 * (data.generator.count ?? 500);
    return { ...experiment, data: { ...data, generator: { ...data.generator, count } } };
  }
  const random = seeded(1);
  const near = (input) => (Number(input) + 0.2 * random() - 0.1).toFixed(3);
  const inputs = tenTimes(data.inputs).map((row) => row.map(near));
  return { ...experiment, data: { ...data, inputs, targets: data.targets && tenTimes(data.targets) } };
}

/** The hidden layers grow, or else the only layer and its targets. The weights are random. */
export function moreUnits(experiment) {
  const { data, network } = experiment;
  const isDeep = network.layers.length > 1;
  const layers = network.layers.map(({ activation, units, weights }, index) => {
    const stays = isDeep && index === network.layers.length - 1;
    return { activation, units: (units ?? weights.length) * (stays ? 1 : 10) };
  });
  const targets = isDeep ? data.targets : data.targets?.map(tenTimes);
  return { ...experiment, data: { ...data, targets }, network: { ...network, layers } };
}

/** A run in the playground is endless while it has as many epochs as the limit on work allows. */
export function stillEndless(experiment) {
  const { data, network, training } = experiment;
  const sizes = [2, ...network.layers.map(({ units }) => units)];
  const weights = sizes.slice(1).reduce((sum, units, below) => sum + units * (sizes[below] + 1), 0);
  const maxEpochs = Math.floor(1e12 / (weights * (data.generator.count ?? 500)));
  return { ...experiment, training: { ...training, maxEpochs } };
}

async function firstShown(page, selectors) {
  for (const selector of selectors) if (await page.locator(selector).count()) return selector;
}

export default async function benchmark({ page, url, report }) {
  const longest = [];
  for (const { id } of LESSONS.filter(({ id }) => !LEFT_OUT.includes(id))) {
    await openSite(page, url, { lesson: id });
    const own = await experimentOf(page);
    for (const [what, grow] of [["samples", moreSamples], ["units", moreUnits]]) {
      const name = `Lesson ${id}, ten times the ${what}`;
      const experiment = id === "playground" ? stillEndless(grow(own)) : grow(own);
      await openSite(page, url, { lesson: "history" });
      const task = await longestTask(page, async () => {
        const open = { lesson: id, view: "", experiment: JSON.stringify(experiment) };
        report(`${name}: opening`, await timeAction(page, { open }), "ms");
        const type = await firstShown(page, FIELDS);
        if (type) report(`${name}: an edit`, await timeAction(page, { type, text: "0.07" }), "ms");
      });
      longest.push({ name, task });
    }
  }
  for (const { name, task } of longest.sort((a, b) => b.task - a.task).slice(0, 3)) {
    report(`Longest task: ${name}`, task, "ms", 50);
  }
}
