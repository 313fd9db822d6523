// Records go in many to a commit, which rebuilds every row, counter and list on the way.
import { Buffer } from "node:buffer";
import { upgradeLevels } from "../migration/steps.ts";
import { upgradeRecords } from "../migration/upgrade-records.ts";
import { finishDepartures } from "../parts/departures.ts";
import type { RecordLine, RecordType } from "../parts/part.ts";
import { STORE_FORMAT } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import { RECORD_TYPES } from "./records.ts";

/** A commit holds 800 kB, of which keys and what is derived from the records need their share. */
const BATCH_BYTES = 300_000;

const TYPES = new Map(RECORD_TYPES.map((recordType) => [recordType.type, recordType]));

/**
 * Fills an empty store from the records of an export in `format`. It holds only a batch in memory, and all of its
 * writes have ended by the time that it returns or throws.
 */
export async function writeRecords(store: Store, lines: AsyncIterable<RecordLine>, format: number): Promise<void> {
  const isOld = format < STORE_FORMAT;
  for await (const { type, records } of batches(isOld ? upgradeRecords(lines) : lines)) {
    await store.transact((operation) => type.stage(store, operation, records));
  }
  if (isOld) await upgradeLevels(store);
  await finishDepartures(store);
}

/** Records that follow each other, are of one type and fit in one commit. */
async function* batches(lines: AsyncIterable<RecordLine>): AsyncGenerator<{ type: RecordType; records: object[] }> {
  let batch: { type: RecordType; records: object[]; weight: number; bytes: number } | undefined;
  for await (const { type: name, ...record } of lines) {
    const type = TYPES.get(name)!;
    const weight = type.weigh?.(record) ?? 1, bytes = Buffer.byteLength(JSON.stringify(record));
    if (batch?.type !== type || batch.weight + weight > type.perCommit || batch.bytes + bytes > BATCH_BYTES) {
      if (batch) yield batch;
      batch = { type, records: [], weight: 0, bytes: 0 };
    }
    batch.records.push(record);
    batch.weight += weight;
    batch.bytes += bytes;
  }
  if (batch) yield batch;
}
