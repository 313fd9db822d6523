import { createWriteStream } from "node:fs";
import { open, rename, rm } from "node:fs/promises";
import { resolve } from "node:path";
import { stdin, stdout } from "node:process";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream/promises";
import { exportLines } from "../../lib/server/backup/export.ts";
import { importLines } from "../../lib/server/backup/import.ts";
import { SetupError } from "../../lib/server/settings.ts";
import type { Store } from "../../lib/server/store/store.ts";

/** `deno task` runs in the project's folder, but a path is meant from where it was typed. Null for standard streams. */
function pathOf(file = "-"): string | null {
  return file === "-" ? null : resolve(Deno.env.get("INIT_CWD") ?? ".", file);
}

export async function exportTo(store: Store, file?: string, storeFile?: string): Promise<void> {
  const path = pathOf(file);
  if (!path) return await pipeline(exportLines(store), stdout);
  if (storeFile && path === resolve(storeFile)) throw new SetupError(`${path} is the store itself. Name another file.`);

  // The last backup stays until this one is whole. Only its owner may read it, since it holds the tickets' secret.
  const partial = `${path}.${Deno.pid}.partial`;
  try {
    await pipeline(exportLines(store), createWriteStream(partial, { mode: 0o600, flush: true }));
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
  console.log(`Exported to ${path}.`);
}

export async function importFrom(store: Store, file?: string): Promise<void> {
  const path = pathOf(file);
  const input = path ? (await open(path)).createReadStream() : stdin;
  const records = await importLines(store, createInterface({ input, crlfDelay: Infinity }));
  console.log(`Imported ${records} ${records === 1 ? "record" : "records"}.`);
}
