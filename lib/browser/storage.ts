/** JSON in localStorage, which may be full, switched off or holding anything at all. Nothing here throws. */

const PREFIX = "mazechomp.";

function attempt<T>(action: (storage: Storage) => T, otherwise: T): T {
  try {
    // Islands also render on the server, where Deno has a localStorage of its own.
    return typeof document === "undefined" ? otherwise : action(localStorage);
  } catch {
    return otherwise;
  }
}

/** The stored value, if it is the same sort of thing as the fallback. A null fallback accepts any sort. */
export function load<T>(key: string, fallback: T): T {
  const value = attempt((storage) => JSON.parse(storage.getItem(PREFIX + key)!), null);
  return value !== null && (fallback === null || value.constructor === fallback!.constructor) ? value : fallback;
}

/** Returns whether the value was kept. */
export function save(key: string, value: unknown): boolean {
  return attempt((storage) => (storage.setItem(PREFIX + key, JSON.stringify(value)), true), false);
}

export function forget(key: string): void {
  attempt((storage) => storage.removeItem(PREFIX + key), undefined);
}

export function keysStarting(start: string): string[] {
  return attempt(Object.keys, []).filter((key) => key.startsWith(PREFIX + start)).map((key) =>
    key.slice(PREFIX.length)
  );
}
