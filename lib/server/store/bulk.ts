import { Buffer } from "node:buffer";
import { Operation } from "./operation.ts";
import type { Store } from "./store.ts";

// A little under what one commit may hold.
const MAX_CHANGES = 950;
const MAX_KEY_BYTES = 70_000;
const MAX_BYTES = 700_000;
/** The most that a part of a key takes beyond its JSON. */
const PART_BYTES = 7;
const COUNTER_BYTES = 8;

export type Change =
  | { kind: "set"; key: Deno.KvKey; json: string; options?: { expireIn: number } }
  | { kind: "delete"; key: Deno.KvKey }
  | { kind: "add"; key: Deno.KvKey; amount: number };

/** Its name is its key as JSON. Names sort much as keys do, and far faster. */
export interface NamedChange {
  name: string;
  change: Change;
}

/**
 * Any number of changes that may land apart and in any order, for a store that nobody is using. Those with keys close
 * together share a commit: a database writes whole pages, so changes that are scattered cost five times as much.
 */
export class Bulk extends Operation {
  /** Takes out the changes that `isWanted` picks, sorted by name. */
  take(isWanted: (change: Change) => boolean = () => true): NamedChange[] {
    const taken = this.gathered.filter(({ change }) => isWanted(change));
    this.gathered = this.gathered.filter(({ change }) => !isWanted(change));
    return taken.sort((a, b) => a.name < b.name ? -1 : Number(a.name > b.name));
  }

  /** Nothing is still being written once this has returned or thrown. */
  async writeTo(store: Store): Promise<void> {
    const commits = splitIntoCommits(this.take());
    async function commitInTurn(): Promise<void> {
      for (const changes of commits) {
        await store.transact((operation) => changes.forEach((change) => stageChange(operation, change)));
      }
    }
    // Two share the commits, so that one is made ready while the database is busy with the other.
    const writers = [commitInTurn(), commitInTurn()];
    await Promise.allSettled(writers);
    await Promise.all(writers);
  }

  private gathered: NamedChange[] = [];

  override check(): never {
    throw new TypeError("Changes in bulk take many commits, and so cannot depend on a check.");
  }

  override setJson(key: Deno.KvKey, json: string, options?: { expireIn: number }): this {
    return this.gather({ kind: "set", key, json, options });
  }

  override delete(key: Deno.KvKey): this {
    return this.gather({ kind: "delete", key });
  }

  override add(key: Deno.KvKey, amount: number): this {
    return this.gather({ kind: "add", key, amount });
  }

  private gather(change: Change): this {
    this.gathered.push({ name: JSON.stringify(change.key), change });
    return this;
  }
}

function stageChange(operation: Operation, change: Change): void {
  if (change.kind === "set") operation.setJson(change.key, change.json, change.options);
  else if (change.kind === "add") operation.add(change.key, change.amount);
  else operation.delete(change.key);
}

function* splitIntoCommits(changes: NamedChange[]): Generator<Change[]> {
  let commit = { changes: [] as Change[], keyBytes: 0, bytes: 0 };
  for (const { name, change } of changes) {
    const keyBytes = Buffer.byteLength(name) + PART_BYTES * change.key.length;
    const bytes = keyBytes + (change.kind === "set" ? Buffer.byteLength(change.json) : COUNTER_BYTES);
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
