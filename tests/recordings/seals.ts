/** seals.txt has a line for each recording, with its hash. Lines are only ever added. */
import { createHash } from "node:crypto";

const SEALS = new URL("seals.txt", import.meta.url);

/** It ignores the layout of the JSON, which a checkout's line endings may change. */
export function hashOf(file: string): string {
  const recording = JSON.parse(Deno.readTextFileSync(new URL(file, import.meta.url)));
  return createHash("sha256").update(JSON.stringify(recording)).digest("hex").slice(0, 16);
}

export function readSeals(): Map<string, string> {
  const lines = Deno.readTextFileSync(SEALS).matchAll(/(\w+) (\S+)/g);
  return new Map(Array.from(lines, ([, hash, file]) => [file, hash]));
}

export function seal(file: string): void {
  Deno.writeTextFileSync(SEALS, `${hashOf(file)} ${file}\n`, { append: true });
}
