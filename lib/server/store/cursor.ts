// A cursor names the place of the entry at a page's edge, so paging goes on properly when that entry has moved or gone.
import { Refusal } from "../refusal.ts";
import type { Place } from "./order.ts";
import { justAfter, type Store } from "./store.ts";

export interface Cursor {
  place: Place;
  /** Whether it asks for the entries before its place, and not those after. */
  backwards: boolean;
}

export interface PageQuery {
  limit?: number;
  cursor?: string;
}

const BACKWARDS = "before";

export function formatCursor({ place: [first, second, third, id], backwards }: Cursor): string {
  const numbers = [first, second, third].map((number) => number.toString(36));
  return [...numbers, id, ...backwards ? [BACKWARDS] : []].join("-");
}

export function parseCursor(text: string): Cursor {
  if (!/^([0-9a-z]{1,10}-){3}[0-9a-z]{1,40}(-before)?$/.test(text)) throw badCursor();
  const [first, second, third, id, direction] = text.split("-");
  const place: Place = [parseInt(first, 36), parseInt(second, 36), parseInt(third, 36), id];
  return { place, backwards: direction === BACKWARDS };
}

function badCursor(): Refusal {
  return new Refusal("bad_cursor", "The cursor is not one that this server gave. Start again from the first page.");
}

/** A page of a list that is read forwards only, and the cursor of the next page if there is one. */
export async function readPage<T>(
  store: Store,
  prefix: Deno.KvKey,
  limit: number,
  cursor?: string,
): Promise<{ values: T[]; cursor: string | null }> {
  const from = cursor ? parseCursor(cursor) : undefined;
  if (from?.backwards) throw badCursor();
  // One entry more than a page tells whether another page follows.
  const entries = await store.list<T>(
    { prefix, ...from && { start: justAfter([...prefix, ...from.place]) } },
    limit + 1,
  );
  const values = entries.slice(0, limit).map(({ value }) => value);
  if (entries.length <= limit) return { values, cursor: null };
  const place = entries[limit - 1].key.slice(prefix.length) as unknown as Place;
  return { values, cursor: formatCursor({ place, backwards: false }) };
}
