import { setTimeout as sleep } from "node:timers/promises";
import { Refusal } from "../refusal.ts";
import { decodeEntry, Operation } from "./operation.ts";

/** Deno's client for a remote database retries for ever, so a dead one shows only as silence. */
const ANSWER_WITHIN_MS = 8000;
const RETRY_LOCKED_MS = 6000;
const RETRY_CONFLICT_MS = 15_000;
const LONGEST_PAUSE_MS = 200;
const GET_MANY_LIMIT = 10;
export const SCAN_BATCH = 200;

type Entries<T extends readonly unknown[]> = { [K in keyof T]: Deno.KvEntryMaybe<T[K]> };

/** A KV handle on which every failure is a refusal that the browser knows to retry. */
export class Store {
  /** The last transaction in each queue. */
  private readonly queues = new Map<string, Promise<unknown>>();

  /** `now` is the server's clock, in milliseconds since 1970. */
  constructor(readonly kv: Deno.Kv, readonly now: () => number = Date.now) {}

  get<T>(key: Deno.KvKey): Promise<Deno.KvEntryMaybe<T>> {
    return ask(() => this.kv.get<T>(key).then(decodeEntry));
  }

  /** Up to ten keys, from one snapshot. */
  getMany<T extends readonly unknown[]>(keys: readonly [...{ [K in keyof T]: Deno.KvKey }]): Promise<Entries<T>> {
    return ask(async () => (await this.kv.getMany<T>(keys)).map(decodeEntry) as Entries<T>);
  }

  /** The values of any number of keys, in order, leaving out those that are missing. */
  async values<T>(keys: Deno.KvKey[]): Promise<T[]> {
    const reads = [];
    for (let i = 0; i < keys.length; i += GET_MANY_LIMIT) {
      reads.push(this.getMany<T[]>(keys.slice(i, i + GET_MANY_LIMIT)));
    }
    return (await Promise.all(reads)).flat().flatMap(({ value }) => value === null ? [] : [value]);
  }

  /** Up to `limit` entries, from one snapshot. */
  list<T>(selector: Deno.KvListSelector, limit: number, reverse = false): Promise<Deno.KvEntry<T>[]> {
    return ask(() => Array.fromAsync(this.kv.list<T>(selector, { limit, batchSize: limit, reverse }), decodeEntry));
  }

  /** Every entry under a prefix, a batch at a time. Entries may be changed or deleted on the way. */
  async *scan<T>(prefix: Deno.KvKey, reverse = false): AsyncGenerator<Deno.KvEntry<T>> {
    let selector: Deno.KvListSelector = { prefix };
    for (;;) {
      const batch: Deno.KvEntry<T>[] = await this.list<T>(selector, SCAN_BATCH, reverse);
      yield* batch;
      if (batch.length < SCAN_BATCH) return;
      const { key } = batch[batch.length - 1];
      selector = reverse ? { prefix, end: key } : { prefix, start: justAfter(key) };
    }
  }

  /**
   * Commits what `stage` adds to the operation, and gives back what it returned. When a key that it checked has
   * changed meanwhile, `stage` runs again from its first read. Transactions that are bound to collide should name
   * the same `queue`: they then take turns, where hundreds of them retrying would starve each other.
   */
  transact<T>(stage: (operation: Operation) => T | Promise<T>, queue?: string): Promise<T> {
    const deadline = performance.now() + RETRY_CONFLICT_MS;
    const run = async (): Promise<T> => {
      for await (const _ of attempts(deadline)) {
        const atomic = this.kv.atomic();
        const result = await stage(new Operation(atomic));
        if ((await ask(() => atomic.commit())).ok) return result;
      }
      throw unavailable(new Error("too many writes to the same records"));
    };
    if (!queue) return run();

    const turn: Promise<T> = (this.queues.get(queue) ?? Promise.resolve()).then(run, run).finally(() => {
      if (this.queues.get(queue) === turn) this.queues.delete(queue);
    });
    this.queues.set(queue, turn);
    return turn;
  }

  /** Deletes every entry under a prefix, except those that `keep` picks, and says how many went. */
  async deleteAll(prefix: Deno.KvKey, keep: (key: Deno.KvKey) => boolean = () => false): Promise<number> {
    for (let deleted = 0;;) {
      const batch = (await this.list({ prefix }, SCAN_BATCH)).filter(({ key }) => !keep(key));
      if (batch.length === 0) return deleted;
      await this.transact((operation) => batch.forEach(({ key }) => operation.delete(key)));
      deleted += batch.length;
    }
  }

  close(): void {
    this.kv.close();
  }
}

/** The first key that sorts after this one. */
export function justAfter(key: Deno.KvKey): Deno.KvKey {
  return [...key, new Uint8Array()];
}

/** SQLite throws while another process is writing, rather than wait its turn. */
export async function whenUnlocked<T>(call: () => Promise<T>): Promise<T> {
  let locked: unknown;
  for await (const _ of attempts(performance.now() + RETRY_LOCKED_MS)) {
    try {
      return await call();
    } catch (error) {
      if (!String(error).includes("database is locked")) throw error;
      locked = error;
    }
  }
  throw locked;
}

/** Yields at once, then after random and growing pauses, until time is up. */
async function* attempts(deadline: number): AsyncGenerator<void> {
  for (let pause = 2; performance.now() < deadline; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    yield;
    await sleep(Math.random() * pause);
  }
}

export async function inTime<T>(call: Promise<T>): Promise<T> {
  const silence = Promise.withResolvers<never>();
  const timer = setTimeout(() => silence.reject(new Error("the database did not answer in time")), ANSWER_WITHIN_MS);
  try {
    return await Promise.race([call, silence.promise]);
  } finally {
    clearTimeout(timer);
  }
}

async function ask<T>(call: () => Promise<T>): Promise<T> {
  try {
    return await whenUnlocked(() => inTime(call()));
  } catch (cause) {
    throw unavailable(cause);
  }
}

export function unavailable(cause: unknown): Refusal {
  return new Refusal("unavailable", "The server cannot use its database just now. Try again shortly.", {
    retryAfterSeconds: 2,
    cause,
  });
}
