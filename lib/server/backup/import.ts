// Records go in by the same code as new ones do, which rebuilds every row, counter and list on the way.
import * as v from "valibot";
import { SetupError } from "../settings.ts";
import { keys } from "../store/keys.ts";
import { checkFormat } from "../store/open.ts";
import { type Meta, type PlayerState, STORE_FORMAT } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import { changeLevel } from "../store/write-levels.ts";
import { changeRun, stageSpentTicket } from "../store/write-runs.ts";
import { LINE, type Line, type RecordLine } from "./format.ts";

/** Records that are written at once. On a remote database, waiting for each in turn would take days. */
const BATCH = 32;

/** Gives the number of records. If it fails it empties the store again, and if it is killed it can be run again. */
export async function importLines(store: Store, texts: AsyncIterable<string>): Promise<number> {
  const lines = parseLines(texts);
  const { value: start } = await lines.next();
  if (start?.type !== "mazechomp") throw new SetupError("This is not a Mazechomp export: it has no start line.");

  const before = await claimStore(store);
  const finish = (secret: string): Promise<unknown> =>
    store.transact((operation) => operation.set(keys.meta, { format: STORE_FORMAT, secret, importing: false }));
  try {
    if (before.importing) await emptyStore(store);
    const records = await writeRecords(store, lines);
    await finish(start.secret);
    return records;
  } catch (error) {
    await emptyStore(store);
    await finish(before.secret);
    throw error;
  }
}

function isMeta(key: Deno.KvKey): boolean {
  return key[0] === keys.meta[0];
}

function emptyStore(store: Store): Promise<number> {
  return store.deleteAll([], isMeta);
}

/** Marks the store as being imported into, which stops servers from writing to it. Gives its meta as it was. */
function claimStore(store: Store): Promise<Meta> {
  return store.transact(async (operation) => {
    const [meta, first] = await Promise.all([store.get<Meta>(keys.meta), store.list({ prefix: [] }, 2)]);
    if (!meta.value!.importing && first.some(({ key }) => !isMeta(key))) {
      throw new SetupError("The store is not empty. Set KV_PATH to a new one, and import into that.");
    }
    operation.check(meta).set(keys.meta, { ...meta.value, importing: true });
    return meta.value!;
  });
}

async function* parseLines(texts: AsyncIterable<string>): AsyncGenerator<Line, undefined> {
  let number = 0;
  for await (const text of texts) {
    number++;
    if (text.trim()) yield parseLine(text, number);
  }
}

function parseLine(text: string, number: number): Line {
  const fault = (cause: string): SetupError => new SetupError(`Line ${number} of the export ${cause}.`);
  let json;
  try {
    json = JSON.parse(text.trim());
  } catch {
    throw fault("is not JSON: the file is damaged, cut short or not an export");
  }
  // A newer format may not fit this one's shapes, so its number is looked at first.
  if (json?.type === "mazechomp" && typeof json.format === "number") checkFormat(json.format, "The export");
  const result = v.safeParse(LINE, json, { abortEarly: true });
  if (!result.success) throw fault(`has a missing or bad "${v.getDotPath(result.issues[0]) ?? "type"}"`);
  return result.output;
}

async function writeRecords(store: Store, lines: AsyncGenerator<Line>): Promise<number> {
  let batch: RecordLine[] = [];
  async function flush(): Promise<void> {
    const writes = batch.map((record) => writeRecord(store, record));
    batch = [];
    // All must have ended before a failure empties the store.
    await Promise.allSettled(writes);
    await Promise.all(writes);
  }

  let records = 0;
  for await (const line of lines) {
    // Runs depend on levels and players, so a batch holds one type only.
    if (batch.length === BATCH || line.type !== batch[0]?.type) await flush();
    if (line.type === "mazechomp") throw new SetupError("The export has a second start line.");
    if (line.type === "end") {
      if (line.records !== records) throw new SetupError(`The export has ${records} records of ${line.records}.`);
      if (!(await lines.next()).done) throw new SetupError("The export goes on after its end line.");
      return records;
    }
    batch.push(line);
    records++;
  }
  throw new SetupError("The export has been cut short: it has no end line.");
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
