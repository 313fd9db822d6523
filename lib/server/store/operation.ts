// Values are stored as JSON in bare bytes. KV's own encoding of objects changes with V8's version, and an older
// Deno cannot read what a newer one wrote: `admin` on a laptop could make a hosted store unreadable to its server.
import { Buffer } from "node:buffer";

const decoder = new TextDecoder();

/** Gives an entry's value as it was set. A counter's is a number. */
export function decodeEntry<E extends Deno.KvEntryMaybe<unknown>>(entry: E): E {
  if (entry.value instanceof Uint8Array) entry.value = JSON.parse(decoder.decode(entry.value));
  else if (entry.value instanceof Deno.KvU64) entry.value = Number(entry.value.value);
  return entry;
}

/** Changes that are committed together or not at all. */
export class Operation {
  private readonly checks: Deno.AtomicCheck[] = [];
  private readonly changes: ((atomic: Deno.AtomicOperation) => unknown)[] = [];

  get checkCount(): number {
    return this.checks.length;
  }

  get isEmpty(): boolean {
    return this.checks.length === 0 && this.changes.length === 0;
  }

  check(...entries: Deno.AtomicCheck[]): this {
    this.checks.push(...entries);
    return this;
  }

  set(key: Deno.KvKey, value: unknown, options?: { expireIn: number }): this {
    return this.setJson(key, JSON.stringify(value), options);
  }

  setJson(key: Deno.KvKey, json: string, options?: { expireIn: number }): this {
    // Small buffers share a pool, and so cost a third of what `TextEncoder` does.
    const bytes = Buffer.from(json);
    this.changes.push((atomic) => atomic.set(key, bytes, options));
    return this;
  }

  delete(key: Deno.KvKey): this {
    this.changes.push((atomic) => atomic.delete(key));
    return this;
  }

  /** Changes a counter without reading it, so that it never conflicts. Nothing else may be set on its key. */
  add(key: Deno.KvKey, change: number): this {
    // KV cannot subtract, but its sums wrap around.
    this.changes.push((atomic) => atomic.sum(key, BigInt.asUintN(64, BigInt(change))));
    return this;
  }

  /** For the store alone, which makes a commit safe to repeat. */
  commit(kv: Deno.Kv): Promise<Deno.KvCommitResult | Deno.KvCommitError> {
    const atomic = kv.atomic().check(...this.checks);
    for (const change of this.changes) change(atomic);
    return atomic.commit();
  }
}
