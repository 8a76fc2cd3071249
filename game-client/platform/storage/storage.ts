import { signal } from '@preact/signals';

// Storage may be full or blocked. What cannot be written is kept here, so the open page still works.
const unsaved = new Map<string, string>();

/** Something could not be written, and will not outlive the page. */
export const storageFailed = signal(false);

function attempt<T>(use: (storage: Storage) => T, fallback: T): T {
  try {
    return use(localStorage);
  } catch {
    return fallback;
  }
}

export const readText = (key: string): string | null =>
  unsaved.get(key) ?? attempt((storage) => storage.getItem(key), null);

export function writeText(key: string, text: string): void {
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
    storageFailed.value = true;
  }
}

/** Whether this key's value will end with the page. */
export const isUnsaved = (key: string): boolean => unsaved.has(key);

export function remove(key: string): void {
  unsaved.delete(key);
  attempt((storage) => storage.removeItem(key), undefined);
}

export const keysUnder = (prefix: string): string[] =>
  [...new Set([...unsaved.keys(), ...attempt((storage) => Object.keys(storage), [])])].filter((key) =>
    key.startsWith(prefix),
  );

/** `null` for a missing or unreadable value. */
export function readJson(key: string): unknown {
  try {
    return JSON.parse(readText(key) ?? 'null');
  } catch {
    return null;
  }
}

export const writeJson = (key: string, value: unknown): void => writeText(key, JSON.stringify(value));

/** A stored map of names to choices, without whatever else the value held. */
export function readChoices(key: string): Record<string, string> {
  const entries = Object.entries(readJson(key) ?? {});
  return Object.fromEntries(
    entries.filter((entry): entry is [string, string] => typeof entry[1] === 'string'),
  );
}

/** A key that everyone on this device shares. */
export const deviceKey = (name: string): string => `isputnik-games:${name}`;
