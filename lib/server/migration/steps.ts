// The steps from format 1 to format 2. The old form of a record goes only once its new form is whole, so the store
// itself says what is left to do, and starting again from the first step carries on from where the last try stopped.
import { Bulk } from "../store/bulk.ts";
import { keys } from "../store/keys.ts";
import { openingOf } from "../store/openings.ts";
import { heldPlayers } from "../store/players.ts";
import type { Level, Player, Report, Run } from "../store/records.ts";
import { type Store } from "../store/store.ts";
import { likelyMaker, listsOf, stageLevelUnchecked } from "../store/write-levels.ts";
import { contendersAmong, stageContenders } from "../store/write-many-runs.ts";
import { stageWholePlayer } from "../store/write-players.ts";
import { stageRun } from "../store/write-runs.ts";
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

/** Small enough to be done within the few seconds that a hosted instance may live. */
const FIRST_BATCH = 1000;
/** The larger a batch, the more of its changes share a page of the database or a counter. */
const BATCH = 16_000;
/** The start of a run's inputs can take 64 kB of memory. */
const INPUTS_AT_ONCE = 500;
/** Rows and their counters must land together. Each takes up to 11 changes, with 1.3 kB of keys. */
const ROWS_PER_COMMIT = 60;
/** A level and its place in its maker's list must too. Each takes up to 16 kB. */
const LEVELS_PER_COMMIT = 32;

/** Converts the entries under a prefix, in batches that double up to `largest`. */
async function inBatches<T>(
  store: Store,
  prefix: Deno.KvKey,
  largest: number,
  convert: (batch: Deno.KvEntry<T>[]) => Promise<unknown>,
): Promise<void> {
  let batch: Deno.KvEntry<T>[] = [], size = Math.min(FIRST_BATCH, largest);
  for await (const entry of store.scan<T>(prefix)) {
    if (batch.push(entry) < size) continue;
    await convert(batch);
    batch = [];
    size = Math.min(2 * size, largest);
  }
  if (batch.length > 0) await convert(batch);
}

function inBulk<T>(store: Store, items: T[], stage: (bulk: Bulk, item: T) => unknown): Promise<void> {
  const bulk = new Bulk();
  for (const item of items) stage(bulk, item);
  return bulk.writeTo(store);
}

function deleteEntries(store: Store, entries: Deno.KvEntry<unknown>[]): Promise<void> {
  return inBulk(store, entries, (bulk, { key }) => bulk.delete(key));
}

function upgradePlayers(store: Store): Promise<void> {
  return inBatches<{ hidden: boolean }>(store, oldKeys.players, BATCH, async (batch) => {
    const players = batch.map(({ key, value }) =>
      upgradePlayer({ owner: key[1] as string, name: key[2] as string }, value.hidden)
    );
    // A server of the old release may have written one again since it was converted, and renamed perhaps.
    const converted = await store.entries<Player>(players.map(({ id }) => keys.player(id)));
    await inBulk(store, players.map((player, i) => converted[i].value ?? player), stageWholePlayer);
    await deleteEntries(store, batch);
  });
}

/** Inputs and the counts of plays are the same in both formats, and stay where they are. */
function upgradeRuns(store: Store): Promise<void> {
  return inBatches<OldRun>(store, oldKeys.history, BATCH, async (batch) => {
    const runs: Run[] = [];
    while (runs.length < batch.length) {
      const some = batch.slice(runs.length, runs.length + INPUTS_AT_ONCE).map(({ value }) => value);
      const starts = await store.entries<string>(some.map(({ id }) => keys.inputs(id, 0)));
      runs.push(...some.map((old, i) => ({ ...upgradeRun(old), opening: openingOf(old, starts[i].value ?? "") })));
    }
    // They share no key, so one can be made ready while the database is busy with the other.
    await Promise.all([inBulk(store, runs, stageRun), writeRows(store, runs)]);
    await deleteEntries(store, batch);
  });
}

async function writeRows(store: Store, runs: Run[]): Promise<void> {
  for (const contenders = contendersAmong(runs); contenders.length > 0;) {
    const some = contenders.splice(0, ROWS_PER_COMMIT);
    await store.transact((operation) => stageContenders(store, operation, some));
  }
}

/** Puts each level in the lists, and gives it to the player of its browser who most likely made it. */
export function upgradeLevels(store: Store): Promise<void> {
  return inBatches<Level | OldLevel>(store, keys.levels, LEVELS_PER_COMMIT, async (batch) => {
    const oldLevels = batch.flatMap(({ value }) => "owner" in value ? [upgradeLevel(value)] : []);
    await inBulk(store, oldLevels, (bulk, level) => listsOf(level).forEach((key) => bulk.set(key, level.id)));
    await store.transact((operation) =>
      Promise.all(batch.map(async ({ value }) => {
        const level = "owner" in value ? upgradeLevel(value) : value;
        const maker = level.player ? null : likelyMaker(await heldPlayers(store, level.browser), level.author);
        if (maker) stageLevelUnchecked(operation, level, { ...level, player: maker.id, browser: null });
        else if (level !== value) operation.set(keys.level(level.id), level);
      }))
    );
  });
}

function upgradeReports(store: Store): Promise<void> {
  return inBatches<Report | OldReport>(
    store,
    keys.reports,
    BATCH,
    (batch) =>
      inBulk(store, batch, (bulk, { key, value }) => {
        if ("reporter" in value) bulk.set(key, upgradeReport(value));
      }),
  );
}

/** Nothing reads them, so this is no step: it is done once the store is in use again. */
export async function deleteOldLeaderboards(store: Store): Promise<void> {
  for (const prefix of oldKeys.leaderboards) {
    await inBatches(store, prefix, BATCH, (batch) => deleteEntries(store, batch));
  }
}

export const STEPS = [
  { name: "players", run: upgradePlayers },
  { name: "runs", run: upgradeRuns },
  { name: "levels", run: upgradeLevels },
  { name: "reports", run: upgradeReports },
];

/** Whether there are runs in format 1, as when a server of the old release commits one that it was verifying. */
export async function hasOldRuns(store: Store): Promise<boolean> {
  return (await store.list({ prefix: oldKeys.history }, 1)).length > 0;
}
