// What several lists of one order have in common. Each list in turn skips ahead to the furthest place that any has
// reached, so the work follows the shortest of them, and never the size of the store.
import { formatCursor, parseCursor } from "./cursor.ts";
import { isBefore, type Place } from "./order.ts";
import type { Store } from "./store.ts";

const BATCH = 64;
/** Long lists that share little could take any number of reads. After so many, a page ends short, with a cursor. */
const MAX_READS = 24;

class ListReader {
  reads = 0;
  private places: Place[] = [];
  private hasMore = true;

  constructor(private readonly store: Store, private readonly prefix: Deno.KvKey) {}

  /** The list's first place that is not before `from`, if it has one. */
  async skipTo(from: Place): Promise<Place | undefined> {
    while (this.places.length > 0 && isBefore(this.places[0], from)) this.places.shift();
    if (this.places.length === 0 && this.hasMore) {
      const { prefix } = this;
      const entries = await this.store.list({ prefix, start: [...prefix, ...from] }, BATCH);
      this.places = entries.map(({ key }) => key.slice(prefix.length) as unknown as Place);
      this.hasMore = entries.length === BATCH;
      this.reads++;
    }
    return this.places[0];
  }
}

/** A page of the ids that are in every one of the lists. Its cursor names the place at which to go on. */
export async function readIntersection(
  store: Store,
  prefixes: Deno.KvKey[],
  limit: number,
  cursor?: string,
): Promise<{ values: string[]; cursor: string | null }> {
  const readers = prefixes.map((prefix) => new ListReader(store, prefix));
  const values: string[] = [];
  let from: Place = cursor ? parseCursor(cursor).place : [0, 0, 0, ""];
  for (;;) {
    const heads = await Promise.all(readers.map((reader) => reader.skipTo(from)));
    if (!heads.every((head) => head !== undefined)) return { values, cursor: null };
    const furthest = heads.reduce((a, b) => isBefore(a, b) ? b : a);
    const isShared = !heads.some((head) => isBefore(head, furthest));
    const reads = readers.reduce((sum, reader) => sum + reader.reads, 0);
    if (isShared ? values.length === limit : reads >= MAX_READS) {
      return { values, cursor: formatCursor({ place: furthest, backwards: false }) };
    }
    const [first, second, third, id] = furthest;
    if (isShared) values.push(id);
    // Ids are all of one length, so a longer one comes just after.
    from = isShared ? [first, second, third, `${id}0`] : furthest;
  }
}
