import assert from "node:assert/strict";
import { MAX_INPUTS_LENGTH } from "../../lib/mod.ts";
import { exportLines } from "../../lib/server/backup/export.ts";
import { importLines } from "../../lib/server/backup/import.ts";
import { findRun } from "../../lib/server/store/runs.ts";
import { runDeno, startServer, tempFolder } from "../support/server.ts";
import { admin, assertExactRanks, assertRefused, corridor, dump, HIGH, memoryStore, storeRun, WIN } from "./support.ts";

/** One of every kind of record. Hosts hold files like it, so it must never be regenerated to suit a change. */
const FORMAT_1 = (await Deno.readTextFile(new URL("format-1.jsonl", import.meta.url))).trim().split("\n");
const FORMAT_1_TIME = JSON.parse(FORMAT_1.find((line) => line.includes('"type":"run"'))).at;

const load = (store, lines) => importLines(store, ReadableStream.from(lines));
const save = (store) => Array.fromAsync(exportLines(store), (line) => line.trim());

Deno.test("an export in format 1 imports, and exports again unchanged", async () => {
  using store = await memoryStore(() => FORMAT_1_TIME);
  await load(store, FORMAT_1);
  assert.deepEqual((await save(store)).map((line) => JSON.parse(line)), FORMAT_1.map((line) => JSON.parse(line)));
});

Deno.test("an import rebuilds every key that the original had", async () => {
  await using server = await startServer();
  await load(server.store, FORMAT_1);
  const ada = server.client();
  await ada.play({ course: `level-${await ada.publish(corridor("name: New"))}`, ...WIN });
  await ada.delete(`/api/scores/${(await ada.play(HIGH)).id}`);
  // Enough chunks that some runs lie across the end of a batch.
  for (let i = 0; i < 45; i++) {
    await storeRun(
      server.store,
      { name: `P${i % 9}`, score: i * 70 },
      "1L1R".repeat(MAX_INPUTS_LENGTH / 4 * (i % 3) / 2),
    );
  }

  using copy = await memoryStore();
  await load(copy, await save(server.store));
  assert.ok(JSON.stringify(await dump(copy)) === JSON.stringify(await dump(server.store)));
});

Deno.test("an export taken during submissions restores with exact ranks", async () => {
  await using server = await startServer();
  await using restored = await startServer();
  const ada = server.client();
  for (let i = 0; i < 150; i++) await storeRun(server.store, { name: `P${i}`, score: i % 40 * 10 }, "0L");
  const unsent = await ada.prepare();

  const lines = [];
  for await (const line of exportLines(server.store)) {
    if (lines.push(line) % 10 !== 0 || lines.length > 150) continue;
    await storeRun(server.store, { name: `P${lines.length}`, score: 5000 + lines.length });
    await ada.play({ course: `level-${await ada.publish(corridor(`name: ${lines.length}`))}` });
  }
  await load(restored.store, lines);
  const board = await restored.client().board();
  assert.ok(board.length >= 150);
  assertExactRanks(board);
  assert.equal((await restored.client().post("/api/scores", unsent)).status, 201);
});

Deno.test("a faulty export is refused with its cause, and leaves the store as it was", async () => {
  using store = await memoryStore(() => FORMAT_1_TIME);
  const empty = await dump(store);
  const runAt = FORMAT_1.findIndex((line) => line.includes('"type":"run"'));
  const faults = [
    [[], /not a Mazechomp export/],
    [["hello"], /Line 1 .* not JSON/],
    [['{"type":"mazechomp","format":2}'], /format 2/],
    [FORMAT_1.slice(0, -1), /cut short/],
    [FORMAT_1.toSpliced(runAt, 1), /records of/],
    [FORMAT_1.with(runAt + 1, FORMAT_1[runAt]), /twice/],
    [FORMAT_1.with(1, FORMAT_1[2]), /without its level/],
    [FORMAT_1.with(runAt, FORMAT_1[runAt].replace(/"score":\d+/, '"score":-1')), /bad "score"/],
    [[...FORMAT_1, ...FORMAT_1], /after its end/],
  ];
  for (const [lines, message] of faults) {
    await assert.rejects(load(store, lines), message);
    assert.deepEqual(await dump(store), empty);
  }

  await load(store, FORMAT_1);
  const full = await dump(store);
  await assert.rejects(load(store, FORMAT_1), /not empty/);
  assert.deepEqual(await dump(store), full);
});

Deno.test("a store whose import never ended is not served, and can be imported into again", async () => {
  using folder = tempFolder();
  const file = folder.file("store.sqlite3");
  await using server = await startServer({ KV_PATH: file });
  const stalled = Promise.withResolvers();
  importLines(
    server.store,
    async function* () {
      yield* FORMAT_1.slice(0, -1);
      stalled.resolve();
      await new Promise(() => {});
    }(),
  );
  await stalled.promise;
  assertRefused(await server.client().post("/api/runs", { course: "classic" }), "unavailable");
  assert.match((await runDeno({ KV_PATH: file })).stderr, /import .* has not finished/);

  assert.equal((await admin(file, ["import"], FORMAT_1.join("\r\n"))).code, 0);
  assert.equal((await server.client().board()).length, 2);
  await server.client().play();
});

Deno.test("admin exports to a file or a pipe, and never over the store", async () => {
  using folder = tempFolder();
  const [file, backup, copy] = ["store.sqlite3", "backup.jsonl", "new/copy.sqlite3"].map(folder.file);
  await using server = await startServer({ KV_PATH: file });
  const { id } = await server.client().play({ name: "小明", ...HIGH });

  const [toFile, toPipe, toStore] = await Promise.all(
    [[backup], [], [file]].map((to) => admin(file, ["export", ...to])),
  );
  assert.deepEqual([toFile.code, toStore.code], [0, 1]);
  assert.equal(await Deno.readTextFile(backup), toPipe.stdout);
  assert.equal((await admin(copy, ["import", backup])).stdout, "Imported 1 record.\n");
  await using restored = await startServer({ KV_PATH: copy });
  assert.deepEqual(await findRun(restored.store, id), await findRun(server.store, id));
});
