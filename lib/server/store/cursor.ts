import { Refusal } from "../refusal.ts";
import type { Place } from "./keys.ts";
import { justAfter } from "./store.ts";

/** A cursor names the place of a page's last entry, so paging goes on properly when that entry has moved or gone. */
export function formatCursor([first, second, third, id]: Place): string {
  return [first.toString(36), second.toString(36), third.toString(36), id].join("-");
}

/** Selects the part of a list that follows a cursor, or all of it. */
export function afterCursor(prefix: Deno.KvKey, cursor: string | undefined): Deno.KvListSelector {
  if (!cursor) return { prefix };
  if (!/^([0-9a-z]{1,10}-){3}[0-9a-z]{1,40}$/.test(cursor)) {
    throw new Refusal("bad_cursor", "The cursor is not one that this server gave. Start again from the first page.");
  }
  const parts = cursor.split("-");
  const numbers = parts.slice(0, 3).map((part) => parseInt(part, 36));
  return { prefix, start: justAfter([...prefix, ...numbers, parts[3]]) };
}
