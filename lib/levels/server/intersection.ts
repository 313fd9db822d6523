// What several lists of one order have in common. The sparsest is read, and its entries are looked up in the others,
// so the work follows the rarest word of a search, and never the size of the store.
import { type Key, under } from "../../plumbing/store/key.ts";
import { isBefore, type Place } from "../../plumbing/store/order.ts";
import { justAfter, type Store } from "../../plumbing/store/store.ts";

const BATCH = 50;

interface Batch {
  prefix: Key<string>;
  places: Place[];
}

async function readBatch(store: Store, prefix: Key<string>, after?: Place): Promise<Batch> {
  const entries = await store.list({ prefix, ...after && { start: justAfter([...prefix, ...after]) } }, BATCH);
  return { prefix, places: entries.map(({ key }) => key.slice(prefix.length) as unknown as Place) };
}

/** The sparser list is the one that ends sooner or, if both go on, the one whose batch reaches further. */
function sparserFirst(a: Batch, b: Batch): number {
  if (a.places.length < BATCH || b.places.length < BATCH) return a.places.length - b.places.length;
  return isBefore(a.places[BATCH - 1], b.places[BATCH - 1]) ? 1 : -1;
}

async function placesInAll(store: Store, lists: Batch[], places: Place[]): Promise<Place[]> {
  for (const { prefix } of lists) {
    const entries = await store.entries(places.map((place) => under(prefix, ...place)));
    places = places.filter((_, i) => entries[i].versionstamp !== null);
  }
  return places;
}

/** The ids that are in every one of the lists, a few at a time. `readUpTo` is missing once there can be no more. */
export async function* readIntersection(
  store: Store,
  prefixes: Key<string>[],
  after?: Place,
): AsyncGenerator<{ ids: string[]; readUpTo?: Place }> {
  const firstBatches = await Promise.all(prefixes.map((prefix) => readBatch(store, prefix, after)));
  const [sparsest, ...others] = firstBatches.sort(sparserFirst);
  for (let { places } = sparsest;;) {
    const shared = await placesInAll(store, others, places);
    const readUpTo = places.at(BATCH - 1);
    yield { ids: shared.map(([, , , id]) => id), readUpTo };
    if (!readUpTo) return;
    ({ places } = await readBatch(store, sparsest.prefix, readUpTo));
  }
}
