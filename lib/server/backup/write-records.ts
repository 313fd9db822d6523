// Records go in many to a commit, which rebuilds every row, counter and list on the way.
import { upgradeLevels } from "../migration/steps.ts";
import { upgradeRecords } from "../migration/upgrade-records.ts";
import { finishDepartures } from "../parts/departures.ts";
import type { RecordLine, RecordType } from "../parts/part.ts";
import { NO_BOOKMARK } from "../store/batches.ts";
import { buildLeaderboards } from "../store/build-leaderboards.ts";
import { Bulk } from "../store/bulk.ts";
import { keys } from "../store/keys.ts";
import { writeOrPostpone, writePostponed } from "../store/postponed.ts";
import { STORE_FORMAT } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import { RECORD_TYPES } from "./records.ts";

// The larger a batch, the more of its changes fall on the same pages of the database, and the more memory it takes.
const BATCH_RECORDS = 8192;
const BATCH_CHARACTERS = 8_000_000;

const TYPES = new Map(RECORD_TYPES.map((recordType) => [recordType.type, recordType]));

/**
 * Fills an empty store from the records of an export in `format`. It holds only a batch in memory, and all of its
 * writes have ended by the time that it returns or throws.
 */
export async function writeRecords(store: Store, lines: AsyncIterable<RecordLine>, format: number): Promise<void> {
  const isOld = format < STORE_FORMAT;
  for await (const { type, records } of batches(isOld ? upgradeRecords(lines) : lines)) {
    const bulk = new Bulk();
    // In a transaction, so that a store that has been taken over is refused as that, whatever was read from it.
    await store.transact(() => type.stage(store, bulk, records));
    await writeOrPostpone(store, bulk, [keys.playersLists, keys.openings]);
  }
  await writePostponed(store);
  await buildLeaderboards(store);
  if (isOld) await upgradeLevels(store, NO_BOOKMARK);
  await finishDepartures(store);
}

/** Records that follow each other and are of one type. */
async function* batches(lines: AsyncIterable<RecordLine>): AsyncGenerator<{ type: RecordType; records: object[] }> {
  let batch: { type: RecordType; records: object[]; characters: number } | undefined;
  for await (const { type: name, ...record } of lines) {
    const type = TYPES.get(name)!;
    if (batch?.type !== type || batch.records.length === BATCH_RECORDS || batch.characters > BATCH_CHARACTERS) {
      if (batch) yield batch;
      batch = { type, records: [], characters: 0 };
    }
    batch.records.push(record);
    batch.characters += JSON.stringify(record).length;
  }
  if (batch) yield batch;
}
