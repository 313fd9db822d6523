import { LEVEL_SORTS } from "../../protocol/api.ts";
import { keys, levelPlace } from "./keys.ts";
import type { Operation } from "./operation.ts";
import type { SharedLevel } from "./records.ts";
import type { Store } from "./store.ts";

/** Replaces a level, provided that it is still as it was read, and moves it in the lists. */
export function stageLevel(
  operation: Operation,
  before: Deno.KvEntryMaybe<SharedLevel>,
  after: SharedLevel | null,
): void {
  operation.check(before);
  if (after) operation.set(before.key, after);
  else operation.delete(before.key);

  for (const sort of LEVEL_SORTS) {
    if (before.value) operation.delete(keys.listing(sort, levelPlace(before.value, sort)));
    if (after && !after.withdrawn && !after.hidden) {
      operation.set(keys.listing(sort, levelPlace(after, sort)), after.id);
    }
  }
}

/** Replaces a level with what `decide` gives: a level, null to erase it for good, or `stored` to leave it. */
export function changeLevel(
  store: Store,
  id: string,
  decide: (stored: SharedLevel | null, erased: boolean) => SharedLevel | null,
): Promise<void> {
  return store.transact(async (operation) => {
    const [level, erased] = await store.getMany<[SharedLevel, true]>([keys.level(id), keys.erasedLevel(id)]);
    const after = decide(level.value, erased.value !== null);
    if (after === level.value) return;
    stageLevel(operation.check(erased), level, after);
    if (!after) operation.set(erased.key, true);
  });
}
