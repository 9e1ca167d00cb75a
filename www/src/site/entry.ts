// Values that are too long for the URL are kept in the history entry. Writing a large table there
// takes tens of milliseconds, so edits that leave the table alone go to `sessionStorage` instead.

import type { Names } from "../element/names";

interface Entry {
  address?: Names;
  /** Under this key may stand newer settings for the entry's experiment. */
  key?: string;
}

const entry = (): Entry => (history.state as Entry | null) ?? {};

/** An experiment's JSON up to the end of its table and features. */
const tableOf = (experiment: string): string => experiment.slice(0, experiment.indexOf(',"network":'));

/** Gives `undefined` where storage is blocked or full. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

export function holdsLargeValue(): boolean {
  return Object.keys(entry().address ?? {}).length > 0;
}

export function readEntry(): Names {
  const { address = {}, key } = entry();
  const settings = key && withStorage((storage) => storage.getItem(key));
  return settings ? { ...address, experiment: tableOf(address.experiment ?? "") + settings } : address;
}

/** False if more than the experiment's settings has changed, or they could not be stored. */
function storeSettings({ experiment, ...others }: Names): boolean {
  const { address: { experiment: stored = "", ...storedOthers } = {}, key } = entry();
  if (!key || !experiment || JSON.stringify(others) !== JSON.stringify(storedOthers)) return false;
  const table = tableOf(experiment);
  if (table !== tableOf(stored)) return false;
  const settings = experiment.slice(table.length);
  withStorage((storage) => storage.setItem(key, settings));
  return withStorage((storage) => storage.getItem(key)) === settings;
}

export function writeEntry(address: Names, url: string, isNew: boolean): void {
  if (!isNew && url === location.href && storeSettings(address)) return;
  const replaced = isNew ? undefined : entry().key;
  const key = address.experiment && `perceptron-lab:settings:${Math.random()}`;
  history[isNew ? "pushState" : "replaceState"]({ address, key } satisfies Entry, "", url);
  if (replaced) withStorage((storage) => storage.removeItem(replaced));
}
