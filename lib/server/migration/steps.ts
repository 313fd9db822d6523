// The steps from format 1 to format 2. Each commit removes the old form of what it converts, so the store itself says
// what is left to do, and starting again from the first step carries on from wherever the last try stopped.
import { Counters } from "../store/counters.ts";
import { keys } from "../store/keys.ts";
import type { Operation } from "../store/operation.ts";
import { heldPlayers } from "../store/players.ts";
import type { Level, Player, Report } from "../store/records.ts";
import { justAfter, type Store } from "../store/store.ts";
import { likelyMaker, stageLevelUnchecked } from "../store/write-levels.ts";
import { stageManyRuns } from "../store/write-many-runs.ts";
import { stageWholePlayer } from "../store/write-players.ts";
import {
  oldKeys,
  type OldLevel,
  type OldReport,
  type OldRun,
  upgradeLevel,
  upgradePlayer,
  upgradeReport,
  upgradeRun,
} from "./format-1.ts";

// What a commit is sure to hold, at 1,000 changes, 80 kB of keys and 800 kB in all. A run takes up to 26 changes, a
// name in an old key 720 bytes, and a level 16 kB.
const RUNS_PER_COMMIT = 32;
const PLAYERS_PER_COMMIT = 80;
const LEVELS_PER_COMMIT = 32;
const REPORTS_PER_COMMIT = 80;

/** Stages one commit for each batch of the entries under a prefix. */
async function inBatches<T>(
  store: Store,
  prefix: Deno.KvKey,
  size: number,
  stage: (operation: Operation, batch: Deno.KvEntry<T>[]) => void | Promise<void>,
): Promise<void> {
  for (let batch = await store.list<T>({ prefix }, size); batch.length > 0;) {
    const start = justAfter(batch.at(-1)!.key);
    const [next] = await Promise.all([
      store.list<T>({ prefix, start }, size),
      store.transact((operation) => stage(operation, batch)),
    ]);
    batch = next;
  }
}

function upgradePlayers(store: Store): Promise<void> {
  return inBatches<{ hidden: boolean }>(store, oldKeys.players, PLAYERS_PER_COMMIT, async (operation, batch) => {
    const players = batch.map(({ key, value }) =>
      upgradePlayer({ owner: key[1] as string, name: key[2] as string }, value.hidden)
    );
    // A server of the old release may have written one again since it was converted.
    const converted = await store.values<Player>(players.map(({ id }) => keys.player(id)));
    for (const player of players) {
      if (!converted.some(({ id }) => id === player.id)) stageWholePlayer(operation, player);
    }
    for (const { key } of batch) operation.delete(key);
  });
}

/** Inputs and the counts of plays are the same in both formats, and stay where they are. */
function upgradeRuns(store: Store): Promise<void> {
  return inBatches<OldRun>(store, oldKeys.history, RUNS_PER_COMMIT, async (operation, batch) => {
    const counters = new Counters();
    await stageManyRuns(store, operation, counters, batch.map(({ value }) => upgradeRun(value)));
    counters.stage(operation);
    for (const { key } of batch) operation.delete(key);
  });
}

/** Gives each level to the player of its browser who most likely made it. */
export function upgradeLevels(store: Store): Promise<void> {
  return inBatches<Level | OldLevel>(store, keys.levels, LEVELS_PER_COMMIT, async (operation, batch) => {
    await Promise.all(batch.map(async ({ value }) => {
      const level = "owner" in value ? upgradeLevel(value) : value;
      const maker = level.player ? null : likelyMaker(await heldPlayers(store, level.browser), level.author);
      if (maker) stageLevelUnchecked(operation, level, { ...level, player: maker.id, browser: null });
      else if (level !== value) stageLevelUnchecked(operation, null, level);
    }));
  });
}

function upgradeReports(store: Store): Promise<void> {
  return inBatches<Report | OldReport>(store, keys.reports, REPORTS_PER_COMMIT, (operation, batch) => {
    for (const { key, value } of batch) {
      if ("reporter" in value) operation.set(key, upgradeReport(value));
    }
  });
}

async function deleteOldLeaderboards(store: Store): Promise<void> {
  for (const prefix of oldKeys.leaderboards) await store.deleteAll(prefix);
}

export const STEPS = [
  { name: "players", run: upgradePlayers },
  { name: "runs", run: upgradeRuns },
  { name: "leaderboards", run: deleteOldLeaderboards },
  { name: "levels", run: upgradeLevels },
  { name: "reports", run: upgradeReports },
];

/** Whether there are runs in format 1, as when a server of the old release commits one that it was verifying. */
export async function hasOldRuns(store: Store): Promise<boolean> {
  return (await store.list({ prefix: oldKeys.history }, 1)).length > 0;
}
