/** Times the upgrade of a store in format 1, and imports. The arguments are the runs in all, and the runs to a player. */
import { createReadStream, createWriteStream } from "node:fs";
import { cpuUsage } from "node:process";
import { pipeline } from "node:stream/promises";
import { exportLines } from "../lib/server/backup/export.ts";
import { importLines } from "../lib/server/backup/import.ts";
import { readLines } from "../lib/server/backup/lines.ts";
import { backUpBeside } from "../lib/server/migration/back-up.ts";
import { migrate } from "../lib/server/migration/migrate.ts";
import { deleteOldKeys } from "../lib/server/migration/steps.ts";
import { openStore } from "../lib/server/store/open.ts";
import type { Store } from "../lib/server/store/store.ts";
import { tempFolder } from "../tests/support/server.ts";
import { seedOldStore } from "./server/old-store.ts";

const [runs = 100_000, runsEach = 10] = Deno.args.map(Number);

async function time<T>(label: string, work: () => Promise<T>): Promise<T> {
  const start = performance.now(), cpuBefore = cpuUsage();
  let memory = 0;
  const watch = setInterval(() => memory = Math.max(memory, Deno.memoryUsage().rss), 100);
  const result = await work().finally(() => clearInterval(watch));
  const { user, system } = cpuUsage(cpuBefore);
  const [seconds, cpu] = [(performance.now() - start) / 1e3, (user + system) / 1e6].map((time) => time.toFixed(1));
  console.log(`${label.padEnd(24)}${seconds} s, ${cpu} s of CPU, ${Math.round(memory / 2 ** 20)} MB at most`);
  return result;
}

using folder = tempFolder();
const open = async (name: string): Promise<Store> =>
  (await openStore({ kvPath: folder.file(name), onDeploy: false })).store;
console.log(`${runs.toLocaleString("en")} runs, ${runsEach} to a player`);

using store = await open("store");
await seedOldStore(store, runs, runsEach);
const oldExport = await time("Backup", () => backUpBeside(store, folder.file("store"), 1));
await time("Migration", () => migrate(store));
await time("Clearing up afterwards", () => deleteOldKeys(store));
const newExport = folder.file("export.jsonl");
await time("Export", () => pipeline(exportLines(store), createWriteStream(newExport)));

for (const [format, file] of [[1, oldExport!], [2, newExport]] as const) {
  using empty = await open(`imported-${format}`);
  await time(`Import of format ${format}`, () => importLines(empty, readLines(createReadStream(file))));
}
