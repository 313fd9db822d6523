import { readMeta } from "../store/meta.ts";
import type { Store } from "../store/store.ts";
import { readRecords } from "./read-records.ts";

/** Each line ends with its newline. */
export async function* exportLines(store: Store): AsyncGenerator<string> {
  const write = (line: object): string => `${JSON.stringify(line)}\n`;
  const { format, secret } = await readMeta(store);
  yield write({ type: "mazechomp", format, secret });
  let records = 0;
  for await (const record of readRecords(store, format)) {
    records++;
    yield write(record);
  }
  yield write({ type: "end", records });
}
