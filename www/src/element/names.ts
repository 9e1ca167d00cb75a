// The element's attributes, which are also the names in the site's URL fragment.

export type Names = Record<string, string | undefined>;

/** These say what is open. */
export const CONTENT = ["lesson", "view", "experiment", "step"];

/** These are the teacher's choices of how it is shown. */
export const CHOICES = ["panels", "lock", "heading", "task"];

export const LOOK = [...CHOICES, "lang", "theme", "present"];

export function readAttributes(element: Element, names: string[]): Names {
  const present = names.filter((name) => element.hasAttribute(name));
  return Object.fromEntries(present.map((name) => [name, element.getAttribute(name) ?? ""]));
}

/** Sets each of `names` to its value, or removes it if it has none. */
export function writeAttributes(element: Element, values: Names, names = Object.keys(values)): void {
  for (const name of names) {
    const value = values[name];
    if (!value) element.removeAttribute(name);
    else if (value !== element.getAttribute(name)) element.setAttribute(name, value);
  }
}
