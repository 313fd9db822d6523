import * as v from "valibot";
import { SetupError } from "../settings.ts";
import { keys } from "../store/keys.ts";
import { checkFormat } from "../store/meta.ts";
import { type Meta, STORE_FORMAT } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import { END, START } from "./format.ts";
import { type RecordLine, recordSchema } from "./records.ts";
import { writeRecords } from "./write-records.ts";

interface Line {
  number: number;
  json: { type?: unknown; format?: unknown } | null;
}

/** Gives the number of records. If it fails it empties the store again, and if it is killed it can be run again. */
export async function importLines(store: Store, texts: AsyncIterable<string>): Promise<number> {
  const lines = parseLines(texts);
  const { value: first } = await lines.next();
  if (first?.json?.type !== "mazechomp") throw new SetupError("This is not a Mazechomp export: it has no start line.");
  if (typeof first.json.format === "number") checkFormat(first.json.format, "The export");
  const start = parse(START, first);

  let count = 0;
  async function* records(): AsyncGenerator<RecordLine> {
    for await (const line of lines) {
      if (line.json?.type === "end") {
        const end = parse(END, line);
        if (end.records !== count) throw new SetupError(`The export has ${count} records of ${end.records}.`);
        if (!(await lines.next()).done) throw new SetupError("The export goes on after its end line.");
        return;
      }
      count++;
      yield parse(recordSchema(start.format), line);
    }
    throw new SetupError("The export has been cut short: it has no end line.");
  }

  const before = await claimStore(store);
  const finish = (secret: string): Promise<unknown> =>
    store.transact((operation) => operation.set(keys.meta, { format: STORE_FORMAT, secret, importing: false }));
  try {
    if (before.importing) await emptyStore(store);
    await writeRecords(store, records(), start.format);
    await finish(start.secret);
    return count;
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
    if (!text.trim()) continue;
    try {
      yield { number, json: JSON.parse(text.trim()) };
    } catch {
      throw new SetupError(
        `Line ${number} of the export is not JSON: the file is damaged, cut short or not an export.`,
      );
    }
  }
}

function parse<T>(schema: v.GenericSchema<unknown, T>, { number, json }: Line): T {
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (result.success) return result.output;
  throw new SetupError(
    `Line ${number} of the export has a missing or bad "${v.getDotPath(result.issues[0]) ?? "type"}".`,
  );
}
