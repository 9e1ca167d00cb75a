// `<perceptron-lab>`: its attributes, properties and events.

import { toJson } from "../json";
import { loadAllParts, parts } from "../parts";
import { nextTask, SLICE_MS, workFor } from "../slices";
import { scriptAddress, siteAddress } from "../source";
import { Driver } from "./driver";
import { listen } from "./events";
import { CHOICES, CONTENT, LOOK, type Names, readAttributes, writeAttributes } from "./names";
import { Sharing } from "./sharing";
import { applyStyles, magnification, styledRoot } from "./styles";
import { languageOf, themeOf, watchSurroundings } from "./surroundings";

/** These properties are their attributes. HTML has one for `lang` already. */
const REFLECTED = ["lesson", "theme", ...CHOICES];

export class PerceptronLabElement extends HTMLElement {
  static observedAttributes = [...CONTENT, ...LOOK, "site"];

  readonly #driver: Driver;
  readonly #sharing: Sharing;
  #connection?: AbortController;
  #opened = false;
  #introduced = false;
  /** What the host has last set or been told of. */
  #known = { revision: NaN, view: "" };
  #reflecting = false;
  #look = "";

  constructor() {
    super();
    const root = styledRoot(this);
    this.#driver = new Driver(root, {
      rendered: (): void => {
        this.#sharing.update();
        this.#announce();
      },
      restarted: (): void => this.#configure(true),
    });
    this.#sharing = new Sharing(root, this.#driver);
    listen(root, {
      act: (action): void => this.#driver.act(action),
      set: (name, value): void => {
        const otherTheme = themeOf(this) === "dark" ? "light" : "dark";
        if (name === "present" && this.hasAttribute(name)) this.removeAttribute(name);
        else this.setAttribute(name, name === "theme" ? otherTheme : value);
        this.#emit("viewchange");
      },
    });
  }

  /** The current experiment, as a fresh object. */
  get experiment(): unknown {
    this.#openAttributes();
    return JSON.parse(this.#driver.snapshot.experiment()) as unknown;
  }

  set experiment(experiment: unknown) {
    // A framework sets this to nothing until it has a value.
    if (experiment !== undefined && experiment !== null) this.open({ experiment: toJson(experiment) });
  }

  /** The current experiment as JSON, unless it is the one that the lesson's setup gives. */
  get editedExperiment(): string | undefined {
    return this.#driver.guard((lab) => lab.edited) ? this.#driver.snapshot.experiment() : undefined;
  }

  /** Whether the experiment is slow to write out and to store. */
  get hasLargeTable(): boolean {
    return this.#driver.snapshot.isLarge();
  }

  /** The lesson's chosen setup and what was drawn in its panels, as JSON. Empty at first. */
  get view(): string {
    this.#openAttributes();
    return this.#driver.guard((lab) => lab.view()) ?? "";
  }

  set view(view: unknown) {
    this.open({ view: toJson(view ?? "") });
  }

  /** Steps taken at the moment shown. It can be set to a count or to "end". */
  get step(): number {
    this.#openAttributes();
    return this.#driver.guard((lab) => lab.step) ?? 0;
  }

  set step(step: number | string) {
    this.#openAttributes();
    this.#driver.act((lab) => lab.openStep(String(step)));
  }

  get playing(): boolean {
    return this.#driver.guard((lab) => lab.playing) ?? false;
  }

  /** Whether a run or a picture is still filling in. */
  get busy(): boolean {
    return this.#driver.busy;
  }

  /** Why the last input from outside could not be opened, if it could not. */
  get problem(): string | undefined {
    this.#openAttributes();
    return this.#driver.guard((lab) => lab.problem);
  }

  play(): void {
    this.#openAttributes();
    this.#driver.act((lab) => lab.setPlaying(true));
  }

  pause(): void {
    this.#driver.act((lab) => lab.setPlaying(false));
  }

  /** The moment shown, once the run has reached it. This works off screen too. */
  async read(): Promise<object> {
    this.#openAttributes();
    const underWay = (): boolean => this.#driver.guard((lab) => lab.approach()) ?? false;
    while (workFor(SLICE_MS, underWay)) await nextTask();
    this.#driver.act(() => undefined);
    const moment = JSON.parse(this.#driver.guard((lab) => lab.moment() ?? "null") ?? "{}") as object | null;
    if (!moment) {
      await loadAllParts();
      this.#driver.takeParts();
      return this.read();
    }
    const { experiment, view, playing } = this;
    return { lesson: this.#driver.snapshot.lesson(), view, experiment, playing, ...moment };
  }

  /**
   * Opens any of a lesson, a view of it, an experiment and a step as one change, or else the
   * `share` of a link. With `first` there is nothing before it to undo.
   */
  open({ lesson, view, experiment, step, share }: Names, first = false): void {
    this.#openAttributes();
    const start = first || !this.#connection;
    let look = "{}";
    this.#driver.act((lab) => {
      if (share === undefined) lab.open(lesson, view, experiment, start);
      else lab.openLink(share);
      if (step) lab.openStep(step);
      // What the site opens later on is the reader's own work, from the URL.
      if (start || !this.hasAttribute("site")) lab.markStart();
      look = lab.takeLook();
      this.#known = { revision: lab.revision(), view: lab.view() };
    });
    this.#reflect(look);
  }

  connectedCallback(): void {
    this.#openAttributes();
    // A property set before the element was defined hides the accessor.
    for (const name of new Set([...REFLECTED, ...CONTENT])) {
      if (!Object.hasOwn(this, name)) continue;
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    const { signal } = (this.#connection = new AbortController());
    const sight = new IntersectionObserver((entries) => {
      if (!signal.aborted) this.#driver.setState(entries.at(-1)?.isIntersecting ? "seen" : "unseen");
    });
    sight.observe(this);
    signal.addEventListener("abort", () => sight.disconnect());
    watchSurroundings(() => this.#configure(), signal);
    parts.addEventListener("change", () => this.#driver.takeParts(), { signal });
    // A reveal.js slide that has faded out still counts as on screen.
    const slideChanged = (event: Event & { previousSlide?: Element }): void => {
      if (event.previousSlide?.contains(this)) this.pause();
    };
    document.addEventListener("slidechanged", slideChanged, { signal });
    if (!this.#introduced) {
      this.#introduced = true;
      // It does not bubble, since reveal.js has an event of this name.
      this.dispatchEvent(new Event("ready"));
    }
    if (signal.aborted) return;
    this.#configure(true);
    this.#driver.setState("unseen");
    this.#driver.takeParts();
  }

  disconnectedCallback(): void {
    this.#connection?.abort();
    this.#connection = undefined;
    this.#driver.setState("removed");
  }

  attributeChangedCallback(name: string, _old: string | null, value: string | null): void {
    if (this.#reflecting || !this.#opened) return;
    if (!CONTENT.includes(name)) this.#configure();
    else if (name === "lesson") this.open({ lesson: value ?? "" });
    else if (value !== null) this.open({ [name]: value });
  }

  /** The first attributes are read together, so that their order does not matter. */
  #openAttributes(): void {
    if (this.#opened) return;
    this.#opened = true;
    this.open(readAttributes(this, CONTENT));
  }

  #configure(always = false): void {
    if (!this.#connection) return;
    const [language, theme, site] = [languageOf(this), themeOf(this), this.hasAttribute("site")];
    const choices = readAttributes(this, CHOICES);
    const density = [devicePixelRatio, magnification(this)];
    const look = JSON.stringify([language, theme, site, choices, density]);
    if (!always && look === this.#look) return;
    this.#look = look;
    this.dataset.scheme = theme;
    applyStyles(this.shadowRoot as ShadowRoot);
    this.#driver.recolour();
    this.#driver.act((lab) => {
      const { panels, lock = "", heading = "", task = "" } = choices;
      lab.configure(language, site, panels, lock, heading, task);
      lab.locate(siteAddress(site), scriptAddress());
    });
  }

  #write(names: Names): void {
    this.#reflecting = true;
    writeAttributes(this, names);
    this.#reflecting = false;
  }

  /** Takes on the attributes that a link or a file has brought, and tells whether there were any. */
  #reflect(look: string): boolean {
    if (look === "{}") return false;
    this.#write(JSON.parse(look) as Names);
    this.#configure();
    return true;
  }

  #emit(type: string): void {
    this.dispatchEvent(new Event(type, { bubbles: true }));
  }

  /** Tells the host what the reader has changed. */
  #announce(): void {
    if (this.#reflect(this.#driver.guard((lab) => lab.takeLook()) ?? "{}")) this.#emit("viewchange");
    const { snapshot } = this.#driver;
    this.#write({ lesson: snapshot.lesson() });
    const known = this.#known;
    this.#known = { revision: snapshot.revision(), view: this.view };
    if (known.revision !== this.#known.revision) {
      const experiment = (): unknown => this.experiment;
      // A large experiment is written out only for a listener that reads it.
      const detail = Object.defineProperty({}, "experiment", { get: experiment, enumerable: true });
      this.dispatchEvent(new CustomEvent("change", { bubbles: true, composed: true, detail }));
    } else if (known.view !== this.#known.view) {
      this.#emit("viewchange");
    }
  }
}

for (const name of REFLECTED) {
  Object.defineProperty(PerceptronLabElement.prototype, name, {
    get(this: Element): string {
      return this.getAttribute(name) ?? "";
    },
    set(this: Element, value?: string) {
      writeAttributes(this, { [name]: value });
    },
  });
}
