import assert from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { exportLines } from "../../lib/server/backup/export.ts";
import { importLines } from "../../lib/server/backup/import.ts";
import { keys } from "../../lib/server/store/keys.ts";
import { runDeno, spawnServer, startServer, tempFolder } from "../support/server.ts";
import { assertExactRanks, assertRefused, dump, memoryStore } from "./support.ts";

/** Runs of several scores by 150 players, all short enough to need no waiting. */
async function prepareMany(server, count) {
  const client = server.client();
  await client.prepare();
  return await Promise.all(
    Array.from(
      { length: count },
      (_, i) => client.prepare({ name: `P${i % 150}`, ticks: 200 + i * 37 % 100, inputs: "0L" }),
    ),
  );
}

Deno.test("kill -9 in a burst loses no acknowledged score and leaves none half written", async () => {
  using folder = tempFolder();
  const KV_PATH = folder.file("new/store.sqlite3");
  await using first = await spawnServer({ KV_PATH });
  assert.match(first.log[0], /a new, empty store in .*store\.sqlite3/);

  const runs = await prepareMany(first, 200);
  const acknowledged = [];
  const queue = runs.values();
  await Promise.allSettled(Array.from({ length: 20 }, async () => {
    for (const run of queue) {
      const { body } = await first.client().post("/api/scores", run);
      if (acknowledged.push([run, body.id]) === 60) first.process.kill("SIGKILL");
    }
  }));
  await first.process.status;
  assert.ok(acknowledged.length < runs.length);

  await using second = await startServer({ KV_PATH });
  for (const [run, id] of acknowledged) {
    assert.partialDeepStrictEqual(await second.client().post("/api/scores", run), { status: 200, body: { id } });
  }
  // Whatever is there is exactly what its runs alone would make.
  using rebuilt = await memoryStore();
  await importLines(rebuilt, exportLines(second.store));
  assert.deepEqual(await dump(second.store), await dump(rebuilt));
});

Deno.test("two servers on one store honour each other's tickets, and 200 runs at once rank exactly", async () => {
  using folder = tempFolder();
  const KV_PATH = folder.file("store.sqlite3");
  const servers = await Promise.all([spawnServer({ KV_PATH }), spawnServer({ KV_PATH })]);
  await using one = servers[0], two = servers[1];
  assert.equal(servers.filter(({ log }) => log[0].includes("new")).length, 1);

  const runs = await prepareMany(one, 200);
  const answers = await Promise.all(runs.map((run, i) => servers[i % 2].client().post("/api/scores", run)));
  assert.deepEqual(new Set(answers.map(({ status }) => status)), new Set([201]));
  const board = await two.client().board();
  assertExactRanks(board);
  assert.equal(board.length, 150);
  assert.ok(board[0].score > board.at(-1).score);
  for (const { name, score } of board) {
    assert.equal(score, Math.max(...answers.filter((_, i) => runs[i].name === name).map(({ body }) => body.score)));
  }
});

Deno.test("a locked database is waited for, and a broken one gives 503 until the retry lands", async () => {
  using folder = tempFolder();
  const KV_PATH = folder.file("store.sqlite3");
  await using server = await spawnServer({ KV_PATH });
  const ada = server.client();
  const [first, second] = [await ada.prepare(), await ada.prepare()];
  using database = new DatabaseSync(KV_PATH);

  database.exec("BEGIN IMMEDIATE");
  const waiting = ada.post("/api/scores", first);
  await sleep(200);
  database.exec("COMMIT");
  assert.equal((await waiting).status, 201);

  database.exec("ALTER TABLE kv RENAME TO mislaid");
  const refused = await ada.post("/api/scores", second);
  assertRefused(refused, "unavailable");
  assert.ok(Number(refused.headers.get("Retry-After")) > 0);
  assertRefused(await ada.get("/healthz"), "unavailable");
  database.exec("ALTER TABLE mislaid RENAME TO kv");
  assert.equal((await ada.post("/api/scores", second)).status, 201);
});

for (const signal of ["SIGTERM", "SIGINT"]) {
  Deno.test(`${signal} lets a submission in flight finish`, async () => {
    using folder = tempFolder();
    const KV_PATH = folder.file("store.sqlite3");
    await using server = await spawnServer({ KV_PATH });
    const run = await server.client().prepare();

    // The lock holds the submission in flight for as long as the test likes.
    using database = new DatabaseSync(KV_PATH);
    database.exec("BEGIN IMMEDIATE");
    const answer = server.client().post("/api/scores", run);
    await server.client().get("/healthz");
    await sleep(100);
    server.process.kill(signal);
    await sleep(100);
    database.exec("COMMIT");
    assert.equal((await answer).status, 201);
    assert.equal((await server.process.status).code, 0);
  });
}

Deno.test("a server that cannot run properly says why in one line, and stops", async () => {
  using folder = tempFolder();
  const newer = folder.file("newer.sqlite3");
  await using running = await startServer({ KV_PATH: newer });
  await running.store.transact((operation) => operation.set(keys.meta, { format: 2 }));
  await Deno.writeTextFile(folder.file("notes.txt"), "Not a database. ".repeat(100));

  const cases = [
    [{ PORT: "eighty" }, /^PORT must be a whole number/],
    [{ TRUST_PROXY: "true" }, /^TRUST_PROXY must be/],
    [{ PORT: new URL(running.url).port }, /^Port \d+ is already in use/],
    [{ KV_PATH: newer }, /format 2.*newer release/],
    [{ KV_PATH: folder.file("notes.txt") }, /notes\.txt.*KV_PATH/],
    [{ KV_PATH: `${running.url}/not-kv`, DENO_KV_ACCESS_TOKEN: "token" }, /not-kv.*KV_PATH/],
    [{ KV_PATH: folder.file("forgetful.sqlite3"), DENO_KV_DB_MODE: "memory" }, /not kept/],
    [{ DENO_DEPLOY: "true", KV_PATH: "" }, /attach a KV database/],
    [{ DENO_DEPLOY: "true", KV_PATH: folder.file("local.sqlite3") }, /attach a KV database/],
  ];
  await Promise.all(cases.map(async ([variables, message]) => {
    const { code, stderr } = await runDeno(variables);
    assert.match(stderr, message);
    assert.deepEqual([code, stderr.trim().split("\n").length], [1, 1], stderr);
  }));
});
