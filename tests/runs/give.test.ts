/** Giving a run to another player of the same browser. */
import assert from "node:assert/strict";
import { dailyRushCourse } from "../../lib/engine/rules/course.ts";
import { exportLines } from "../../lib/hosting/backup/export.ts";
import { importLines } from "../../lib/hosting/backup/import.ts";
import { listReports } from "../../lib/moderation/server/reports.ts";
import { setPlayerHidden } from "../../lib/players/server/moderation.ts";
import { movePlayer } from "../../lib/runs/server/leagues.ts";
import { setRunHidden } from "../../lib/runs/server/moderation.ts";
import { findRun, readChallengers } from "../../lib/runs/server/read-runs.ts";
import { changeRun } from "../../lib/runs/server/write-runs.ts";
import { clubOf } from "../clubs/support.ts";
import { checkInvariants } from "../support/invariants.ts";
import { startServer } from "../support/server.ts";
import { assertRefused, dump, HIGH, LOW, memoryStore, MIDDLE } from "../support/store.ts";

const give = (client, run, to) => client.request("PATCH", `/api/scores/${run.id}`, to);
const rows = async (client, query = "") => (await client.leaderboard(query)).map(({ name, id }) => [name, id]);
const names = async (client) => (await client.get("/api/me")).body.players.map(({ name }) => name);

Deno.test("a run's rows, rank, challenge and day go with it, however often it is given", async () => {
  await using server = await startServer();
  server.skipToNewWeek();
  const home = server.client();
  const rival = await server.client().play({ name: "Rita", ...MIDDLE });
  const low = await home.play({ name: "Ann", ...LOW });
  const { ticket } = (await home.post("/api/runs", { course: "classic", rival: rival.id })).body;
  const high = (await home.post("/api/scores", { ticket, name: "Ann", ...HIGH })).body;

  const answers = await Promise.all([1, 2, 3].map(() => give(home, high, { name: "Bob" })));
  const bob = answers[0].body.player;
  for (const { body } of answers) assert.deepEqual(body, { ...high, player: bob, rank: 1, total: 3, best: true });
  assert.deepEqual(await names(home), ["Ann", "Bob"]);
  for (const query of ["", "period=week"]) {
    assert.deepEqual(await rows(home, query), [["Bob", high.id], ["Rita", rival.id], ["Ann", low.id]]);
  }
  const challengers = await readChallengers(server.store, await findRun(server.store, rival.id), null);
  assert.deepEqual(challengers.map(({ name }) => name), ["Bob"]);
  assert.equal((await home.post("/api/scores", { ticket, name: "Ann", ...HIGH })).body.player, bob);

  const rush = await home.play({ name: "Ann", course: dailyRushCourse(new Date(server.store.now())) });
  await give(home, rush, { player: bob });
  const days = async (player) => (await home.get(`/api/me/rush?player=${player}`)).body.days.length;
  assert.deepEqual([await days(low.player), await days(bob)], [0, 1]);

  assert.equal((await give(home, high, { player: low.player })).body.total, 2);
  assert.deepEqual(await rows(home), [["Ann", high.id], ["Rita", rival.id]]);
  using copy = await memoryStore(server.store.now);
  await importLines(copy, exportLines(server.store));
  assert.deepEqual(await dump(copy), await dump(server.store));
});

Deno.test("a club's leaderboard follows a run from one member to another", async () => {
  await using server = await startServer();
  const { id, people: [home], join } = await clubOf(server, "Ann");
  const bob = (await home.post("/api/players", { name: "Bob" })).body.id;
  await join({ post: home.post.bind(home), player: bob });
  const run = await home.play({ name: "Ann", ...HIGH });
  assert.deepEqual(await rows(home, `club=${id}`), [["Ann", run.id]]);
  await give(home, run, { player: bob });
  assert.deepEqual(await rows(home, `club=${id}`), [["Bob", run.id]]);
  await checkInvariants(server.store);
});

Deno.test("a run that cannot be given stays, and makes no player", async () => {
  await using server = await startServer();
  const { store } = server;
  const home = server.client();
  const stranger = server.client();
  const run = await home.play({ name: "Ann" });
  const other = await stranger.play({ name: "Eve" });
  assertRefused(await give(stranger, run, { name: "Eve" }), "not_yours");
  assertRefused(await give(home, run, { player: other.player }), "not_yours");
  assertRefused(await give(home, run, {}), "bad_request", /"name" is missing/);
  assertRefused(await give(home, run, { name: " " }), "bad_name");
  assertRefused(await give(home, { id: "nothing" }, { name: "Bob" }), "not_found");

  const stored = await findRun(store, run.id);
  await setRunHidden(store, stored, true);
  assertRefused(await give(home, run, { name: "Bob" }), "removed");
  await setRunHidden(store, stored, false);
  await setPlayerHidden(store, run.player, true);
  assertRefused(await give(home, run, { name: "Bob" }), "name_blocked");
  assert.deepEqual(await names(home), ["Ann"]);
  assertRefused(await give(home, await home.play({ name: "Cy" }), { player: run.player }), "name_blocked");
  await setPlayerHidden(store, run.player, false);
  await changeRun(store, stored, (run) => ({ ...run, event: other.id }));
  assertRefused(await give(home, run, { name: "Bob" }), "not_givable");

  const weaving = { ticks: 600, inputs: "300R" + "7L9R".repeat(14) };
  const repeats = [await home.play(weaving), await home.play(weaving)];
  for (const repeat of repeats) assertRefused(await give(home, repeat, { name: "Cy" }), "copied");
});

Deno.test("giving a run away escapes neither a report nor the host's move", async () => {
  await using server = await startServer();
  const home = server.client();
  const run = await home.play({ name: "Ann" });
  await server.client().post("/api/reports", { kind: "run", id: run.id, reason: "The name" });
  await server.client().post("/api/reports", { kind: "player", id: run.player, reason: "Too good", bot: true });
  const bob = (await give(home, run, { name: "Bob" })).body.player;
  const reports = (await listReports(server.store)).flat().map(({ id, reason }) => `${id} ${reason}`);
  const expected = [run.id, run.player].flatMap((id) => [`${id} The name`, `${id} Too good`]);
  assert.deepEqual(reports.sort(), expected.sort());

  await movePlayer(server.store, bob, "bots");
  assert.partialDeepStrictEqual((await give(home, run, { name: "Cy" })).body, { league: "bots", moved: "host" });
  const later = await home.play({ name: "Ann" });
  assert.partialDeepStrictEqual((await give(home, later, { player: bob })).body, { league: "bots", moved: "host" });
});

Deno.test("the rest of a day's Rush joins the part that was sent for another player, and can be given", async () => {
  await using server = await startServer();
  server.skipToNewWeek();
  const home = server.client();
  const course = dailyRushCourse(new Date(server.store.now()));
  const { ticket } = (await home.post("/api/runs", { course })).body;
  server.skip(60_000);
  // Enough changes of the stick to have an opening.
  const inputs = "300U" + "7R9L".repeat(15);
  const part = (await home.post("/api/scores", { ticket, ticks: 600, inputs, name: "Ada", unfinished: true })).body;
  const whole = await home.post("/api/scores", { ticket, ticks: 900, inputs, name: "Bo" });
  assert.deepEqual([whole.status, whole.body.player], [201, part.player]);
  await home.request("PATCH", `/api/scores/${part.id}`, { name: "Bo" });
  assert.partialDeepStrictEqual(await home.leaderboard(`course=${course}`), [{ name: "Bo", ticks: 900 }]);
});
