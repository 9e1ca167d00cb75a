// Fills fuzz/corpus/ with the lessons' setups and the tests' fixtures, for the fuzzer to start from.

import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";

const here = (path) => new URL(path, import.meta.url);
const text = (path) => readFileSync(here(path), "utf8");

function seed(target, inputs) {
  mkdirSync(here(`corpus/${target}`), { recursive: true });
  for (const [index, input] of inputs.filter(Boolean).entries()) {
    const content = typeof input === "string" ? input : JSON.stringify(input);
    writeFileSync(here(`corpus/${target}/seed-${index}`), content);
  }
}

const files = readdirSync(here("../www/lessons")).flatMap((name) =>
  JSON.parse(text(`../www/lessons/${name}`)).setups.map(({ id, state, experiment }) => ({
    perceptronLab: 1,
    lesson: name.replace(".json", ""),
    view: { setup: id, state },
    experiment,
  })),
);
seed("number", ["-0.25", "1/3", "2e-3", "−１，５"]);
seed("expression", ["x1*x2", "2x1² − 1/3", "sin(pi x1)^2 + abs(exp(-x2))"]);
seed("experiment", files.map((file) => file.experiment));
seed("link", [...files, text("../tests/fixtures/v1/link.txt").replace("#share=", "")]);
seed("answers", JSON.parse(text("../tests/fixtures/v1/exercises.json")).map(({ file }) => file));
cpSync(here("../tests/fixtures/tables"), here("corpus/table"), { recursive: true });
