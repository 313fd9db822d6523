// Reads the SQLite file of a Deno KV database, as one snapshot. `Deno.openKv` cannot: it writes to whatever file it is
// given, so it would change a stranger's database, and it fails on a disk that is full or read-only.
import { Buffer } from "node:buffer";
import { existsSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { pack, type TupleItem, unpack } from "fdb-tuple";

const COUNTER_ENCODING = 2;
const BYTES_ENCODING = 3;

interface Row {
  k: Uint8Array;
  v: Uint8Array;
  v_encoding: number;
}

/** Gives a handle that can `get`, `getMany`, `list` and `close`, or null if the file has no KV database in it. */
export function openSqliteReader(file: string): Deno.Kv | null {
  // SQLite makes side files even to read. Only a handle that could write clears them away again, but such a handle
  // would also fold an existing log into the database.
  const database = new DatabaseSync(file, { readOnly: existsSync(`${file}-wal`) });
  try {
    database.exec("PRAGMA query_only = ON; BEGIN");
    if (database.prepare("SELECT 1 FROM pragma_table_info('kv') WHERE name = 'v_encoding'").get()) {
      return reader(database);
    }
  } catch (error) {
    database.close();
    if (String(error).includes("not a database")) return null;
    throw error;
  }
  database.close();
  return null;
}

function reader(database: DatabaseSync): Deno.Kv {
  const [upwards, downwards] = ["ASC", "DESC"].map((order) =>
    database.prepare(`SELECT k, v, v_encoding FROM kv WHERE k >= ? AND k < ? ORDER BY k ${order} LIMIT ?`)
  );

  function list(selector: Deno.KvListSelector, { limit = -1, reverse }: Deno.KvListOptions = {}): object[] {
    const { prefix = [], start, end } = selector as Partial<Record<"prefix" | "start" | "end", Deno.KvKey>>;
    const from = start ? encodeKey(start) : encodeKey(prefix, 0x00);
    const to = end ? encodeKey(end) : encodeKey(prefix, 0xff);
    return ((reverse ? downwards : upwards).all(from, to, limit) as unknown as Row[]).map(entryOf);
  }

  function get(key: Deno.KvKey): object {
    const row = upwards.get(encodeKey(key), encodeKey(key, 0x00), 1) as unknown as Row | undefined;
    return row ? entryOf(row) : { key, value: null, versionstamp: null };
  }

  return {
    get: (key: Deno.KvKey) => Promise.resolve(get(key)),
    getMany: (keys: Deno.KvKey[]) => Promise.resolve(keys.map(get)),
    list,
    close: () => database.close(),
  } as unknown as Deno.Kv;
}

/** Keys are FoundationDB tuples in which every number is a double. */
function encodeKey(key: Deno.KvKey, ...suffix: number[]): Uint8Array {
  const items = key.map((part) => {
    if (typeof part === "number") return { type: "double", value: part };
    return part instanceof Uint8Array ? Buffer.from(part) : part;
  });
  return Buffer.concat([pack(items as TupleItem[]), Buffer.from(suffix)]);
}

/** A store holds only bytes and counters, so any other value is left undecoded. Nothing here needs a versionstamp. */
function entryOf({ k, v, v_encoding: encoding }: Row): object {
  const key = unpack(Buffer.from(k));
  if (encoding === COUNTER_ENCODING) return { key, value: new Deno.KvU64(Buffer.from(v).readBigUInt64LE()) };
  return { key, value: encoding === BYTES_ENCODING ? v : undefined };
}
