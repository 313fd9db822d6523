/** People against people, and bots against bots. */
import assert from "node:assert/strict";
import { readTally } from "../../lib/server/store/tallies.ts";
import { startServer } from "../support/server.ts";
import { assertRefused, corridor, LOW, WIN } from "./support.ts";

async function submit(client, start, play, name = "Bot") {
  const { ticket } = (await client.post("/api/runs", { course: "classic", ...start })).body;
  return await client.post("/api/scores", { ticket, name, ...play });
}

Deno.test("a declared bot need not wait, and counts nowhere among people", async () => {
  await using server = await startServer();
  const [ada, bot] = [server.client(), server.client()], long = { ticks: 3000, inputs: "0L" };
  const person = await ada.play(LOW), level = await ada.publish(corridor());
  assertRefused(await submit(bot, {}, long), "too_early");
  assertRefused(await bot.post("/api/runs", { course: "classic", bot: "yes" }), "bad_request", /"bot"/);
  const { body: answer } = await submit(bot, { bot: true }, long);
  assert.partialDeepStrictEqual(answer, { rank: 1, total: 1 });
  assert.equal((await submit(bot, { bot: true, course: `level-${level}` }, WIN)).status, 201);

  assert.partialDeepStrictEqual(await ada.board("league=bots"), [{ id: answer.id, league: "bots" }]);
  assert.deepEqual((await ada.board()).map(({ id }) => id), [person.id]);
  assert.deepEqual((await ada.get("/api/rivals?score=0")).body.entries, []);
  assert.deepEqual((await ada.get("/api/rank?score=0")).body, { rank: 1, total: 2 });
  assert.deepEqual(await readTally(server.store, "classic"), { plays: 1, clears: 0 });
  assert.partialDeepStrictEqual((await ada.get("/api/levels")).body.levels, [{ plays: 0, clears: 0 }]);
});
