import type { Operation } from "./operation.ts";

/** Gathers a commit's changes to counters, and writes each once. That includes a sum of 0: see `readExtent`. */
export class Counters {
  private readonly changes = new Map<string, { key: Deno.KvKey; change: number }>();

  get size(): number {
    return this.changes.size;
  }

  add(keys: Deno.KvKey[], change: number): void {
    for (const key of keys) {
      const name = key.join("\n");
      this.changes.set(name, { key, change: change + (this.changes.get(name)?.change ?? 0) });
    }
  }

  stage(operation: Operation): void {
    for (const { key, change } of this.changes.values()) operation.add(key, change);
  }
}
