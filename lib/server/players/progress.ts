// Campaign progress. A medal is a key of its own and is only ever added, so no device can undo what another has won.
// Medals are the browser's word and are not verified: they rank nobody.
import { builtInLevel } from "../../maze/levels/mod.ts";
import { MEDALS, type Medals } from "../../protocol/players.ts";
import { keys } from "../store/keys.ts";
import type { WonMedal } from "../store/records.ts";
import { SCAN_BATCH, type Store } from "../store/store.ts";
import { actAsPlayer } from "../store/write-players.ts";

export async function readMedals(store: Store, player: string): Promise<Medals> {
  const medals: Medals = {};
  for (const { value } of await store.list<WonMedal>({ prefix: keys.medals(player) }, SCAN_BATCH)) {
    (medals[value.level] ??= []).push(value.medal);
  }
  return medals;
}

/** Adds medals on built-in levels, and gives all that the player now has. */
export async function addMedals(store: Store, id: string, browser: string | null, medals: Medals): Promise<Medals> {
  const player = await actAsPlayer(store, id, browser, (operation, { id: player }) => {
    for (const [level, won] of Object.entries(medals).filter(([level]) => builtInLevel(level))) {
      for (const medal of MEDALS.filter((medal) => won.includes(medal))) {
        operation.set(keys.medal(player, level, medal), { player, level, medal } satisfies WonMedal);
      }
    }
    return player;
  });
  return readMedals(store, player);
}
