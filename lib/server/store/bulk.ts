import { Buffer } from "node:buffer";
import { Operation } from "./operation.ts";
import type { Store } from "./store.ts";

// A little under what one commit may hold.
const MAX_CHANGES = 950;
const MAX_KEY_BYTES = 70_000;
const MAX_BYTES = 700_000;
/** The most that a part of a key takes beyond its text. */
const PART_BYTES = 9;

interface Change {
  key: Deno.KvKey;
  name: string;
  valueBytes: number;
  stage(operation: Operation): void;
}

/**
 * Any number of changes that need not land together, for a store that nobody is using. They are committed in the
 * order of their keys: a database writes whole pages, so changes that are scattered cost five times as much.
 */
export class Bulk extends Operation {
  private readonly gathered: Change[] = [];

  override check(): never {
    throw new TypeError("Changes in bulk take many commits, and so cannot depend on a check.");
  }

  override set(key: Deno.KvKey, value: unknown, options?: { expireIn: number }): this {
    return this.gather(
      key,
      Buffer.byteLength(JSON.stringify(value)),
      (operation) => operation.set(key, value, options),
    );
  }

  override delete(key: Deno.KvKey): this {
    return this.gather(key, 0, (operation) => operation.delete(key));
  }

  override add(key: Deno.KvKey, change: number): this {
    return this.gather(key, 8, (operation) => operation.add(key, change));
  }

  async writeTo(store: Store): Promise<void> {
    for (const changes of this.commits()) {
      await store.transact((operation) => changes.forEach(({ stage }) => stage(operation)));
    }
  }

  private gather(key: Deno.KvKey, valueBytes: number, stage: Change["stage"]): this {
    this.gathered.push({ key, name: key.join(" "), valueBytes, stage });
    return this;
  }

  private *commits(): Generator<Change[]> {
    // The sort is stable, so changes to one key keep their order.
    const sorted = this.gathered.splice(0).sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
    let commit = { changes: [] as Change[], keyBytes: 0, bytes: 0 };
    for (const change of sorted) {
      const keyBytes = Buffer.byteLength(change.name) + PART_BYTES * change.key.length;
      const bytes = keyBytes + change.valueBytes;
      const isFull = commit.changes.length === MAX_CHANGES || commit.keyBytes + keyBytes > MAX_KEY_BYTES;
      if (isFull || commit.bytes + bytes > MAX_BYTES) {
        yield commit.changes;
        commit = { changes: [], keyBytes: 0, bytes: 0 };
      }
      commit.changes.push(change);
      commit.keyBytes += keyBytes;
      commit.bytes += bytes;
    }
    yield commit.changes;
  }
}
