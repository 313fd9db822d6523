import { LEVEL_SORTS } from "../../protocol/api.ts";
import { keys } from "./keys.ts";
import type { Operation } from "./operation.ts";
import { heldPlayers, nameKeyOf } from "./players.ts";
import type { Level, Player, Run } from "./records.ts";
import type { Store } from "./store.ts";
import { actAsPlayer } from "./write-players.ts";

function listsOf(level: Level | null): Deno.KvKey[] {
  if (!level) return [];
  const isListed = !level.withdrawn && !level.hidden;
  return [keys.madeLevel(level), ...isListed ? LEVEL_SORTS.map((sort) => keys.listing(sort, level)) : []];
}

/** Writes a level and moves it in the lists. The commit must have some check that `before` is still what is stored. */
export function stageLevelUnchecked(operation: Operation, before: Level | null, after: Level | null): void {
  if (before) {
    for (const key of [keys.level(before.id), ...listsOf(before)]) operation.delete(key);
  }
  if (after) {
    operation.set(keys.level(after.id), after);
    for (const key of listsOf(after)) operation.set(key, after.id);
  }
}

/** Replaces a level, provided that it is still as it was read. */
export function stageLevel(operation: Operation, before: Deno.KvEntryMaybe<Level>, after: Level | null): void {
  stageLevelUnchecked(operation.check(before), before.value, after);
}

/** Counts a run in or, with a negative change, out. */
export function withPlay(level: Level, run: Run, change: number): Level {
  return { ...level, plays: level.plays + change, clears: level.clears + (run.won ? change : 0) };
}

/** Stages what `decide` makes of a level, if there is one: a level, null for none, or `stored` to leave it. */
export async function stageLevelChange(
  store: Store,
  operation: Operation,
  id: string,
  decide: (stored: Level) => Level | null,
): Promise<void> {
  const level = await store.get<Level>(keys.level(id));
  const after = level.value && decide(level.value);
  if (after !== level.value) stageLevel(operation, level, after);
}

export function changeLevel(store: Store, id: string, decide: (stored: Level) => Level | null): Promise<void> {
  return store.transact((operation) => stageLevelChange(store, operation, id, decide), id);
}

/** Which of a browser's players made a level: the one named as its author, or the only one. Null if that is in doubt. */
export function likelyMaker(players: Player[], author: string): Player | null {
  const named = (name: string): Player | undefined =>
    players.find((player) => player.name === name) ??
      players.find((player) => nameKeyOf(player.name) === nameKeyOf(name));
  const onlyOneName = new Set(players.map(({ name }) => nameKeyOf(name))).size === 1;
  return named(author) ?? (onlyOneName ? players[0] : null);
}

/** Gives the levels that a browser published with no player to the players that it holds now. */
export async function claimLevels(store: Store, browser: string): Promise<void> {
  let players: Player[] | undefined;
  for await (const { value: id } of store.scan<string>(keys.levelsOfBrowser(browser))) {
    players ??= await heldPlayers(store, browser);
    const { value: level } = await store.get<Level>(keys.level(id));
    const maker = level && likelyMaker(players, level.author);
    if (!maker) continue;
    await actAsPlayer(store, maker.id, browser, (operation, player) => {
      const claim = (stored: Level): Level => stored.player ? stored : { ...stored, player: player.id, browser: null };
      return stageLevelChange(store, operation, id, claim);
    });
  }
}
