// Where work on exercises is kept: with the course platform in a SCORM package, else in the browser.

import { type Course, joinCourse } from "./scorm";

const PREFIX = "perceptron-lab:";

/** `crates/web/src/store.rs` calls these. None of them throws. */
export class Progress {
  /** The engine holds this object, and would keep a removed element alive through it. */
  readonly #element: WeakRef<Element>;

  constructor(element: Element) {
    this.#element = new WeakRef(element);
  }

  /** An element inside someone else's package must leave that package's record alone. */
  isPackage(): boolean {
    return this.#element.deref()?.hasAttribute("scorm") ?? false;
  }

  /** The id and the name. */
  learner(): string[] | undefined {
    return this.#course()?.learner;
  }

  load(key: string): string | undefined {
    try {
      const course = this.#course();
      return (course ? course.suspended : localStorage.getItem(PREFIX + key)) || undefined;
    } catch {
      return undefined;
    }
  }

  save(key: string, text: string): boolean {
    try {
      const course = this.#course();
      if (course) return course.suspend(text);
      localStorage.setItem(PREFIX + key, text);
      return true;
    } catch {
      return false;
    }
  }

  held(key: string): string | undefined {
    try {
      return sessionStorage.getItem(PREFIX + key) ?? undefined;
    } catch {
      return undefined;
    }
  }

  hold(key: string, text: string): boolean {
    try {
      sessionStorage.setItem(PREFIX + key, text);
      return true;
    } catch {
      return false;
    }
  }

  report(score: number): boolean {
    return this.#course()?.report(score) ?? true;
  }

  #course(): Course | undefined {
    return this.isPackage() ? joinCourse() : undefined;
  }
}
