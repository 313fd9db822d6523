/** JSON in localStorage, which may be full, switched off or holding anything at all. Nothing here throws. */
import { type ReadonlySignal, signal } from "@preact/signals";

const PREFIX = "mazechomp.";

const watchers: { start: string; listener(): void }[] = [];

/** With no key, any may have changed. */
function announce(key?: string): void {
  for (const { start, listener } of watchers) if (!key || key.startsWith(start)) listener();
}

function withStorage<T>(action: (storage: Storage) => T, otherwise: T): T {
  try {
    // Islands also render on the server, where Deno has a localStorage of its own.
    return typeof document === "undefined" ? otherwise : action(localStorage);
  } catch {
    return otherwise;
  }
}

/** The stored value, if it is the same sort of thing as the fallback. A null fallback accepts any sort. */
export function load<T>(key: string, fallback: T): T {
  const value = withStorage((storage) => JSON.parse(storage.getItem(PREFIX + key)!), null);
  return value !== null && (fallback === null || value.constructor === fallback!.constructor) ? value : fallback;
}

/** Returns whether the value was kept. */
export function save(key: string, value: unknown): boolean {
  const kept = withStorage((storage) => {
    storage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  }, false);
  if (kept) announce(key);
  return kept;
}

export function forget(key: string): void {
  withStorage((storage) => storage.removeItem(PREFIX + key), undefined);
  announce(key);
}

export function keysStarting(start: string): string[] {
  return withStorage(Object.keys, []).filter((key) => key.startsWith(PREFIX + start)).map((key) =>
    key.slice(PREFIX.length)
  );
}

/**
 * Calls the listener whenever a key that begins with `start` may have changed: by this page, by another, or while this
 * one lay in the back/forward cache and heard nothing.
 */
export function watchStorage(start: string, listener: () => void): void {
  if (typeof document !== "undefined") watchers.push({ start, listener });
}

/** What `read` makes of the keys that begin with `start`, kept current. Write with `save`, after reading afresh. */
export function followStorage<T>(start: string, read: () => T): ReadonlySignal<T> {
  const value = signal(read());
  watchStorage(start, () => value.value = read());
  return value;
}

/** Whether `navigator.storage.persist()` shows a prompt, where other browsers decide in silence. */
export function asksBeforeKeepingStorage(): boolean {
  return navigator.userAgent.includes("Firefox");
}

if (typeof document !== "undefined") {
  addEventListener("storage", ({ key }) => announce(key?.slice(PREFIX.length)));
  addEventListener("pageshow", ({ persisted }) => persisted && announce());
}
