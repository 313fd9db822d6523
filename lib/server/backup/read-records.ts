// A long read is not one snapshot, so only source records are written. Each is whole in itself, and import works
// out the rows and counts afresh: an export that misses a submission in flight is still consistent.
import { keys } from "../store/keys.ts";
import { findLevel, publishedLevelId } from "../store/levels.ts";
import type { PlayerState, Report, SharedLevel } from "../store/records.ts";
import { scanRecordedRuns } from "../store/runs.ts";
import type { Store } from "../store/store.ts";
import type { RecordLine } from "./records.ts";

/** The records of a store that is in `format`, as lines of that format. It only reads. */
export async function* readRecords(store: Store, _format: number): AsyncGenerator<RecordLine> {
  const levelIds = new Set<string>();
  function levelLine({ plays: _plays, clears: _clears, ...level }: SharedLevel): RecordLine {
    levelIds.add(level.id);
    return { type: "level", ...level };
  }

  for await (const { value } of store.scan<SharedLevel>(keys.levels)) yield levelLine(value);
  for await (const { key } of store.scan(keys.erasedLevels)) yield { type: "erasedLevel", id: key[1] as string };
  for await (const { key, value } of store.scan<PlayerState>(keys.players)) {
    if (value.hidden) yield { type: "hiddenPlayer", owner: key[1] as string, name: key[2] as string };
  }
  for await (const { run, inputs } of scanRecordedRuns(store)) {
    const levelId = publishedLevelId(run.course);
    if (levelId && !levelIds.has(levelId)) {
      // Published since the levels were read, or erased since the run was.
      const level = await findLevel(store, levelId);
      if (!level) continue;
      yield levelLine(level);
    }
    yield { type: "run", ...run, inputs };
  }
  for await (const { key, value } of store.scan<number>(keys.spentTickets)) {
    yield { type: "spentTicket", id: key[1] as string, until: value };
  }
  for await (const { value } of store.scan<Report>(keys.reports)) yield { type: "report", ...value };
}
