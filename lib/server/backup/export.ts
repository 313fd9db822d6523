// A long read is not one snapshot, so only source records are written. Each is whole in itself, and import works
// out the rows and counts afresh: an export that misses a submission in flight is still consistent.
import { keys } from "../store/keys.ts";
import { findLevel, publishedLevelId } from "../store/levels.ts";
import { readMeta } from "../store/open.ts";
import type { PlayerState, Report, SharedLevel } from "../store/records.ts";
import { scanRecordedRuns } from "../store/runs.ts";
import type { Store } from "../store/store.ts";
import type { Line, RecordLine } from "./format.ts";

/** Each line ends with its newline. */
export async function* exportLines(store: Store): AsyncGenerator<string> {
  const write = (line: Line): string => `${JSON.stringify(line)}\n`;
  const { format, secret } = await readMeta(store);
  yield write({ type: "mazechomp", format, secret });
  let records = 0;
  for await (const record of sourceRecords(store)) {
    records++;
    yield write(record);
  }
  yield write({ type: "end", records });
}

async function* sourceRecords(store: Store): AsyncGenerator<RecordLine> {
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
