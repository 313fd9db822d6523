// A merge or an erasure takes effect in one commit, which records a departure. Moving or deleting the player's things
// may take many more, so a departure stays on record until they are all done, and any server can finish it.
import { keys } from "../store/keys.ts";
import { findPlayer } from "../store/players.ts";
import type { Player } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import { PARTS } from "./mod.ts";

export async function finishDeparture(store: Store, id: string): Promise<void> {
  const heir = await findPlayer(store, id);
  for (const part of PARTS.toReversed()) {
    await (heir ? part.merge?.(store, id, heir.id) : part.erase?.(store, id));
  }
  // The heir may have departed too while these things were on their way.
  if (heir && (await findPlayer(store, id))?.id !== heir.id) await finishDeparture(store, heir.id);

  await store.transact(async (operation) => {
    const player = await store.get<Player>(keys.player(id));
    operation.check(player).delete(keys.departure(id));
    if (player.value?.erased && !player.value.hidden) operation.delete(player.key);
  });
}

/** Finishes those that were cut short. */
export async function finishDepartures(store: Store): Promise<void> {
  for await (const { value: id } of store.scan<string>(keys.departures)) await finishDeparture(store, id);
}
