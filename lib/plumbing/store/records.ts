// What the store keeps about itself. Any change to a record, other than a new optional field, means a new STORE_FORMAT.
import { key } from "./key.ts";

export const STORE_FORMAT = 3;

export interface Meta {
  format: number;
  /** Signs tickets. */
  secret: string;
  /** True from the start of an import to its end, so that half a store is never served. */
  importing: boolean;
  /** During an import: the holder of its lock. */
  importer?: string;
  /** While the store is being brought up from an older format: the holder of the migration's lock. */
  migrating?: string;
  /** The last day whose Rush was played under rules 1. It is here because every server has read this record anyway. */
  lastOldRushDay?: string;
}

/** Keys under "meta" are no part of the store's contents, so no export has them. */
export const storeKeys = {
  meta: key<Meta>("meta"),
  /** That a commit has landed. See `Store.commit`. */
  receipt: (id: string) => key<true>("meta", "receipt", id),
};
