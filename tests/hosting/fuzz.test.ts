/** What a host gives the server, valid but for one place: its settings, and an export. */
import * as fc from "fast-check";
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { exportLines } from "../../lib/hosting/backup/export.ts";
import { importLines } from "../../lib/hosting/backup/import.ts";
import { readLines } from "../../lib/hosting/backup/lines.ts";
import { checkExport } from "../../lib/hosting/backup/parse.ts";
import { readSettings, SetupError } from "../../lib/plumbing/server/settings.ts";
import { fieldDamage, textDamage, toJson } from "../support/damage.ts";
import { dump, memoryStore } from "../support/store.ts";

const SETTINGS = {
  PORT: "8000",
  ROOMS_URL: "rediss://user:word@localhost:6379",
  TRUST_PROXY: "1",
  WRITES_PER_MINUTE: "1500",
  MEGABYTES_PER_DAY: "500",
  SITE_NAME: "Class 7B Maze",
  SITE_URL: "https://game.example:8443",
};

Deno.test("a damaged setting is read, or refused by its name", async () => {
  await fc.assert(
    fc.property(fc.constantFrom(...Object.keys(SETTINGS)), textDamage, (name, damage) => {
      try {
        readSettings((asked) => asked === name ? damage(SETTINGS[name]) : SETTINGS[asked]);
      } catch (error) {
        assert.ok(error instanceof SetupError && error.message.startsWith(name), error);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});

const fixture = (name: string) => Deno.readTextFileSync(new URL(name, import.meta.url)).trim().split("\n");
const FORMAT_3 = await (async () => {
  using store = await memoryStore();
  await importLines(store, ReadableStream.from(fixture("format-2.jsonl")));
  return await Array.fromAsync(exportLines(store), (line) => line.trim());
})();

Deno.test("a backup with a byte changed, or cut short, is whole or is refused", async () => {
  const file = gzipSync(FORMAT_3.join("\n"));
  await fc.assert(
    fc.asyncProperty(fc.nat(file.length - 1), fc.nat(255), fc.boolean(), async (at, byte, isCut) => {
      const bytes = isCut ? file.subarray(0, at) : Buffer.from(file).fill(byte, at, at + 1);
      await checkExport(readLines(ReadableStream.from([bytes]))).catch((error) => {
        assert.ok(error instanceof SetupError, error);
      });
    }),
    { seed: 1, numRuns: 100 },
  );
});

/** As a host's own script might write it, with a checksum that matches. */
function sealed(lines: string[]): string[] {
  const sha256 = createHash("sha256").update(lines.map((line) => `${line}\n`).join("")).digest("hex");
  return [...lines, JSON.stringify({ type: "end", records: lines.length - 1, sha256 })];
}

Deno.test("an export with one field edited is refused and leaves nothing, or can be exported again", async () => {
  const exports = [fixture("format-1.jsonl"), fixture("format-2.jsonl"), FORMAT_3];
  await fc.assert(
    fc.asyncProperty(fc.nat(2), fieldDamage, async (which, damage) => {
      const records = damage(exports[which].slice(0, -1).map((line) => JSON.parse(line)));
      const lines = sealed(records.map((record) => toJson(record) ?? "null"));
      const edited = lines.find((line) => !exports[which].includes(line))?.slice(0, 600);
      using store = await memoryStore();
      const empty = await dump(store);
      const error = await importLines(store, ReadableStream.from(lines)).then(() => null, (error) => error);
      if (!error) return await checkExport(exportLines(store)).catch((cause) => assert.fail(`${cause} ${edited}`));
      assert.ok(error instanceof SetupError, `${error.stack} ${error.cause} ${edited}`);
      assert.deepEqual(await dump(store), empty);
    }),
    { seed: 1, numRuns: 40, endOnFailure: true },
  );
});
