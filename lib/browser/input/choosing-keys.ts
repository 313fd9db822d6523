/** What the dialogs that change keys need to know of a key that was pressed. */
import type { Key } from "./bindings.ts";

/** These work the page itself. */
const RESERVED = /^(Enter|NumpadEnter|Control|Alt|Meta|F\d)/;

/** Why the key cannot be chosen, or "". */
export function whyReserved({ code, key }: Key): string {
  return RESERVED.test(code) ? `${key} is kept for the page and the browser.` : "";
}

/** What is printed on the key. Digits and the number pad's keys have none, since only their names tell them apart. */
export function keycapOf({ code, key }: Key): string | undefined {
  return /^\S$/.test(key) && !/^(Numpad|Digit)/.test(code) ? key.toUpperCase() : undefined;
}
