// Records go in by the same code as new ones do, which rebuilds every row, counter and list on the way.
import { SetupError } from "../settings.ts";
import { keys } from "../store/keys.ts";
import type { PlayerState } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import { changeLevel } from "../store/write-levels.ts";
import { changeRun, stageSpentTicket } from "../store/write-runs.ts";
import type { RecordLine } from "./records.ts";

/** Records that are written at once. On a remote database, waiting for each in turn would take days. */
const BATCH = 32;

/**
 * Fills an empty store from the records of an export in `format`. It holds only a batch in memory, and all of its
 * writes have ended by the time that it returns or throws.
 */
export async function writeRecords(store: Store, records: AsyncIterable<RecordLine>, _format: number): Promise<void> {
  let batch: RecordLine[] = [];
  async function flush(): Promise<void> {
    const writes = batch.map((record) => writeRecord(store, record));
    batch = [];
    await Promise.allSettled(writes);
    await Promise.all(writes);
  }

  for await (const record of records) {
    // Runs depend on levels and players, so a batch holds one type only.
    if (batch.length === BATCH || record.type !== batch[0]?.type) await flush();
    batch.push(record);
  }
  await flush();
}

function writeRecord(store: Store, line: RecordLine): Promise<unknown> {
  const set = (key: Deno.KvKey, value: unknown): Promise<unknown> =>
    store.transact((operation) => operation.set(key, value));

  switch (line.type) {
    case "level": {
      const { type: _, ...level } = line;
      return changeLevel(store, level.id, (stored) => stored ?? { ...level, plays: 0, clears: 0 });
    }
    case "erasedLevel":
      return set(keys.erasedLevel(line.id), true);
    case "hiddenPlayer":
      return set(keys.player(line), { hidden: true } satisfies PlayerState);
    case "run": {
      const { type: _, inputs, ...run } = line;
      return changeRun(store, run, ({ stored, level, playerHidden }) => {
        if (stored) throw new SetupError(`The export has run ${run.id} twice.`);
        if (level === null) throw new SetupError(`The export has run ${run.id} without its level.`);
        // The export may have caught a player half hidden or half restored.
        return { ...run, hidden: run.hidden === "run" ? "run" : playerHidden ? "player" : null };
      }, inputs);
    }
    case "spentTicket":
      return store.transact((operation) => stageSpentTicket(operation, line.id, line.until, store.now()));
    case "report": {
      const { type: _, ...report } = line;
      return set(keys.report(report.kind, report.id, report.reporter), report);
    }
  }
}
