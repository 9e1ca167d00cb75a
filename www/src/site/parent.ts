// What the site says to the page that frames it, and does for it. It listens to no other window.

import type { PerceptronLabElement } from "../element/index";
import { CHOICES, CONTENT, LOOK, type Names, writeAttributes } from "../element/names";
import { toJson } from "../json";

const PREFIX = "perceptron-lab:";

type Request = Record<string, unknown>;

function check(request: Request, known: string[]): void {
  const unknown = Object.keys(request).find((name) => !known.includes(name));
  if (unknown) throw new Error(`${unknown}: There is no such field.`);
}

function load(lab: PerceptronLabElement, request: Request): void {
  check(request, [...CONTENT, ...LOOK]);
  const text = (value: unknown): string | undefined => (value || value === 0 ? toJson(value) : undefined);
  const names: Names = Object.fromEntries(Object.entries(request).map(([name, value]) => [name, text(value)]));
  lab.open({ ...names, lesson: names.lesson ?? "", view: names.view ?? "" }, true);
  if (lab.problem) throw new Error(lab.problem);
  writeAttributes(lab, names, LOOK.filter((name) => CHOICES.includes(name) || name in names));
}

async function step(lab: PerceptronLabElement, request: Request): Promise<void> {
  check(request, ["to", "by"]);
  const { to, by = 1 } = request;
  if (!Number.isSafeInteger(by)) throw new Error("by: This must be a whole number.");
  if (to !== undefined && to !== "end" && !(Number.isSafeInteger(to) && Number(to) >= 0)) {
    throw new Error('to: This must be a whole number from 0, or "end".');
  }
  // The opening step may still be being looked for.
  if (to === undefined) await lab.read();
  lab.step = (to as number | string | undefined) ?? Math.max(0, lab.step + Number(by));
}

const COMMANDS = new Map<string, (lab: PerceptronLabElement, request: Request) => unknown>([
  ["load", load],
  ["step", step],
  ["play", (lab): void => lab.play()],
  ["pause", (lab): void => lab.pause()],
  ["read", (): void => undefined],
]);

async function answer(lab: PerceptronLabElement, name: string, request: Request): Promise<object> {
  await customElements.whenDefined("perceptron-lab");
  const command = COMMANDS.get(name);
  if (!command) throw new Error(`type: The commands are ${[...COMMANDS.keys()].join(", ")}.`);
  // Without an engine, the element has only its problem.
  if (!lab.read || (lab.problem && name !== "load")) throw new Error(lab.problem);
  await command(lab, request);
  return lab.read();
}

/** News that holds none of the reader's work, and so may go to any origin. */
function tell(name: string, more?: object): void {
  parent.postMessage({ type: PREFIX + name, ...more }, "*");
}

function reportHeight(lab: HTMLElement): void {
  let reported = 0;
  new ResizeObserver(() => {
    const height = Math.ceil(lab.getBoundingClientRect().height);
    if (height === 0 || height === reported) return;
    tell("height", { height: (reported = height) });
    parent.postMessage({ subject: "lti.frameResize", height }, "*");
  }).observe(lab);
}

export function serveParent(lab: PerceptronLabElement): void {
  reportHeight(lab);
  lab.addEventListener("ready", () => tell("ready"));
  lab.addEventListener("change", () => tell("change"));
  // Commands run one after another, so that each answer is to its own.
  let queue = Promise.resolve();
  addEventListener("message", ({ source, origin, data }: MessageEvent<unknown>) => {
    if (source !== parent) return;
    if (data === "slide:stop") return lab.pause?.();
    const { type, id, ...request } = Object(data) as Request;
    if (typeof type !== "string" || !type.startsWith(PREFIX)) return;
    // A parent on file:// or in a sandbox has no origin that could be named.
    const reply = (body: object): void =>
      parent.postMessage({ type: `${PREFIX}reply`, id, ...body }, /^https?:/.test(origin) ? origin : "*");
    queue = queue
      .then(() => answer(lab, type.slice(PREFIX.length), request))
      .then(
        (result) => reply({ result }),
        (error: Error) => reply({ error: error.message }),
      );
  });
}
