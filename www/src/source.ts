// Where the running code came from, and the offline page that can be made of it.

export interface Source {
  /** The address of perceptron-lab.js, or "" if it has none. */
  address: string;
  /** The text of perceptron-lab.js. */
  text(): Promise<string>;
}

let source: Source;

export function setSource(given: Source): void {
  source = given;
}

export function scriptAddress(): string {
  return source.address;
}

/** The site's own address, without what a query may hold. For an element it is a guess. */
export function siteAddress(isSite: boolean): string {
  const guess = /^(https?|file):/.test(source.address) ? new URL("index.html", source.address).href : "";
  return isSite && /^(https?|file):$/.test(location.protocol) ? location.href.split(/[?#]/)[0] : guess;
}

/** The text of perceptron-lab.html. */
export async function blankPage(): Promise<string> {
  return PAGE_AROUND_SCRIPT.join(await source.text());
}
