// `<perceptron-lab>`: its attributes, properties and events.

import { toJson } from "../json";
import { Driver } from "./driver";
import { listen } from "./events";
import { showFailure } from "./failure";
import { applyStyles, magnification, styledRoot } from "./styles";
import { languageOf, themeOf, watchSurroundings } from "./surroundings";

/** The attributes that say what is open. The others say how it is shown. */
const CONTENT = ["lesson", "view", "experiment"];

export class PerceptronLabElement extends HTMLElement {
  static observedAttributes = [...CONTENT, "panels", "lock", "lang", "theme", "present", "site"];

  readonly #driver: Driver;
  #connection?: AbortController;
  #opened = false;
  /** What the host has last set or been told of. */
  #known = { revision: NaN, view: "" };
  #reflecting = false;
  #look = "";

  constructor() {
    super();
    const root = styledRoot(this);
    this.#driver = new Driver(root, {
      rendered: (): void => this.#announce(),
      restarted: (): void => this.#configure(true),
    });
    listen(root, {
      act: (action): void => this.#driver.act(action),
      set: (name, value): void => {
        const otherTheme = themeOf(this) === "dark" ? "light" : "dark";
        if (name === "present" && this.hasAttribute(name)) this.removeAttribute(name);
        else this.setAttribute(name, name === "theme" ? otherTheme : value);
        this.dispatchEvent(new Event("viewchange", { bubbles: true }));
      },
    });
  }

  /** The current experiment, as a fresh object. */
  get experiment(): unknown {
    this.#openAttributes();
    return JSON.parse(this.#driver.snapshot.experiment()) as unknown;
  }

  set experiment(experiment: unknown) {
    this.#openAttributes();
    this.open({ experiment: toJson(experiment) });
  }

  /** The current experiment as JSON, unless it is the one that the lesson's setup gives. */
  get editedExperiment(): string | undefined {
    return this.#driver.guard((lab) => lab.edited) ? this.#driver.snapshot.experiment() : undefined;
  }

  /** Whether a run or a picture is still filling in. */
  get busy(): boolean {
    return this.#driver.busy;
  }

  /** Whether the last input from outside could not be opened. */
  get refused(): boolean {
    return this.#driver.guard((lab) => lab.refused) ?? false;
  }

  /** The lesson's chosen setup and what was drawn in its panels, as JSON. Empty at first. */
  get view(): string {
    return this.#driver.guard((lab) => lab.view()) ?? "";
  }

  /** Opens any of a lesson, a view of it and an experiment, as one change. */
  open({ lesson, view, experiment }: Record<string, string | undefined>, first = false): void {
    this.#driver.act((lab) => {
      lab.open(lesson, view, experiment, first || !this.#connection);
      this.#known = { revision: lab.revision(), view: lab.view() };
    });
  }

  connectedCallback(): void {
    this.#openAttributes();
    // A property set before the element was defined hides the accessor.
    if (Object.hasOwn(this, "experiment")) {
      const { experiment } = this;
      Reflect.deleteProperty(this, "experiment");
      this.experiment = experiment;
    }
    const { signal } = (this.#connection = new AbortController());
    const sight = new IntersectionObserver((entries) => {
      if (!signal.aborted) this.#driver.setState(entries.at(-1)?.isIntersecting ? "seen" : "unseen");
    });
    sight.observe(this);
    signal.addEventListener("abort", () => sight.disconnect());
    watchSurroundings(() => this.#configure(), signal);
    this.#driver.setState("unseen");
    this.#configure(true);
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
    this.open(Object.fromEntries(CONTENT.map((name) => [name, this.getAttribute(name) ?? undefined])));
  }

  #configure(always = false): void {
    if (!this.#connection) return;
    const [language, theme, site] = [languageOf(this), themeOf(this), this.hasAttribute("site")];
    const [panels, lock] = [this.getAttribute("panels"), this.getAttribute("lock")];
    const density = [devicePixelRatio, magnification(this)];
    const look = JSON.stringify([language, theme, site, panels, lock, density]);
    if (!always && look === this.#look) return;
    this.#look = look;
    this.dataset.scheme = theme;
    applyStyles(this.shadowRoot as ShadowRoot);
    this.#driver.recolour();
    this.#driver.act((lab) => lab.configure(language, site, panels, lock ?? ""));
  }

  /** Tells the host what the reader has changed. */
  #announce(): void {
    const { snapshot } = this.#driver;
    if ((this.getAttribute("lesson") ?? "") !== snapshot.lesson()) {
      this.#reflecting = true;
      if (snapshot.lesson()) this.setAttribute("lesson", snapshot.lesson());
      else this.removeAttribute("lesson");
      this.#reflecting = false;
    }
    const known = this.#known;
    this.#known = { revision: snapshot.revision(), view: this.view };
    if (known.revision !== this.#known.revision) {
      const experiment = (): unknown => this.experiment;
      // A large experiment is written out only for a listener that reads it.
      const detail = Object.defineProperty({}, "experiment", { get: experiment, enumerable: true });
      this.dispatchEvent(new CustomEvent("change", { bubbles: true, composed: true, detail }));
    } else if (known.view !== this.#known.view) {
      this.dispatchEvent(new Event("viewchange", { bubbles: true }));
    }
  }
}

/** Defines the element once the engine has started, or one that says why it could not. */
export async function defineElement(engine: Promise<unknown>): Promise<boolean> {
  const failed = (error: unknown): CustomElementConstructor =>
    class extends HTMLElement {
      connectedCallback(): void {
        showFailure(this.shadowRoot ?? styledRoot(this), error);
      }
    };
  const definition = await engine.then(() => PerceptronLabElement, failed);
  // A course page may include the script once for each experiment.
  if (!customElements.get("perceptron-lab")) customElements.define("perceptron-lab", definition);
  return definition === PerceptronLabElement;
}
