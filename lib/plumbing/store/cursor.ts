// A cursor names the place of the entry at a page's edge, so paging goes on properly when that entry has moved or gone.
import { t } from "../messages/mod.ts";
import type { PageCursors } from "../protocol.ts";
import { Refusal } from "../server/refusal.ts";
import type { Entry, Key } from "./key.ts";
import type { Place } from "./order.ts";
import { justAfter, type Store } from "./store.ts";

interface Cursor {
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
  return new Refusal("bad_cursor", t("plumbing:badCursor"));
}

export interface Page<T> extends PageCursors {
  values: T[];
}

/** A page of a list, on either side of the cursor. */
export async function readPage<T>(store: Store, prefix: Key<T>, limit: number, cursor?: string): Promise<Page<T>> {
  const from = cursor ? parseCursor(cursor) : undefined;
  const key = from && [...prefix, ...from.place];
  const backwards = from?.backwards ?? false;
  const range = key && (backwards ? { end: key } : { start: justAfter(key) });
  // One entry more than a page tells whether there is another page beyond.
  const entries = await store.list({ prefix, ...range }, limit + 1, backwards);
  const hasMore = entries.length > limit;
  // The way back ends on a full first page, whatever has been added or removed meanwhile.
  if (backwards && !hasMore) return readPage(store, prefix, limit);

  const shown = entries.slice(0, limit);
  if (backwards) shown.reverse();
  const placeOf = (entry: Entry<T>): Place => entry.key.slice(prefix.length) as unknown as Place;
  return {
    values: shown.map(({ value }) => value),
    cursor: hasMore ? formatCursor({ place: placeOf(shown.at(-1)!), backwards: false }) : null,
    previous: from ? formatCursor({ place: shown[0] ? placeOf(shown[0]) : from.place, backwards: true }) : null,
  };
}
