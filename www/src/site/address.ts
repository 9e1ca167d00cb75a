// The site's URL fragment, which holds the element's attributes under the same names.

import { longestInAddress } from "#bindings";
import type { Names } from "../element/names";
import { holdsLargeValue, readEntry, writeEntry } from "./entry";

export function readAddress(): Names {
  // In JSON written by hand, with its braces unescaped, a plus is a plus and not a space.
  const parts = location.hash.slice(1).split("&");
  const plain = parts.map((part) => (part.includes("{") ? part.replaceAll("+", "%2B") : part));
  return { ...readEntry(), ...Object.fromEntries(new URLSearchParams(plain.join("&"))) };
}

/** Values that are too long for a URL go in the history entry. */
export function writeAddress(address: Names, newEntry: boolean, leaving: boolean): void {
  const [fragment, stored]: [URLSearchParams, Names] = [new URLSearchParams(), {}];
  for (const [name, value] of Object.entries(address)) {
    if (value && value.length > longestInAddress()) stored[name] = value;
    else if (value !== undefined) fragment.set(name, value);
  }
  const url = new URL(location.href);
  url.hash = fragment.toString();
  // If the URL changes while a reload begins, Chromium opens the old one without its entry's state.
  if (!leaving || !holdsLargeValue()) writeEntry(stored, url.href, newEntry);
  else if (!newEntry && stored.experiment) writeEntry(stored, location.href, false);
}
