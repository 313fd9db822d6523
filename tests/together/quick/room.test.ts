/** A real quick room on a simulated clock. */
import assert from "node:assert/strict";
import { matchOf } from "../../../lib/mod.ts";
import { RESULT_SECONDS } from "../../../lib/together/quick-match.ts";
import { AWAY_MS, GATHER_MS, IDLE_MS, LONGEST_WATCH_MS } from "../../../lib/together/server/quick/quick-room.ts";
import { Simulation, type Tab } from "../rooms/simulation.ts";

/** Each letter is a player. */
async function openRoom(names: string) {
  const world = new Simulation("battle", 1, "quick");
  const tabs: Tab[] = [];
  for (const name of names) tabs.push(await world.open({ name, browser: name }));
  const seats = () => world.room.roster.seats.map((seat) => seat.identity?.name ?? "-").join("");
  const reachPlay = () => world.until(() => world.room.playing?.game.phase === "playing");
  /** How each seat counts in the first match that is stored: as a player, a bot, one who left, or nobody. */
  async function counted() {
    await world.until(() => world.stored.length > 0);
    const { entrants } = world.stored[0].rated!;
    return entrants.map(({ player, bot, left }) => left ? `${player} left` : player ?? (bot ? "bot" : "nobody"));
  }
  return { world, tabs, seats, reachPlay, counted };
}

Deno.test("someone alone is given three bots, and match follows match on new mazes with no press", async () => {
  const { world, tabs: [ada], seats, counted } = await openRoom("A");
  await world.until(() => ada.view.phase === "playing", GATHER_MS + 500);
  assert.deepEqual([seats(), ada.view.host], ["A---", null]);
  assert.ok(ada.view.seats.slice(1).every(({ name, bot }) => name.bot === bot));

  const { course } = ada.view;
  assert.deepEqual(await counted(), ["A", "bot", "bot", "bot"]);
  await world.until(() => ada.view.phase === "result");
  assert.equal(ada.view.quick.secondsLeft, RESULT_SECONDS);
  await world.until(() => ada.view.phase === "playing", 1000 * RESULT_SECONDS + 500);
  assert.notEqual(ada.view.course, course);
});

Deno.test("four start at once, a fifth is turned away, and nobody has a host's commands", async () => {
  const { world, tabs, seats } = await openRoom("ABCD");
  await world.until(() => tabs[0].view.phase === "playing", 500);
  const late = await world.open({ name: "E" });
  assert.equal(late.client.closed.value.reason, "full");
  tabs[0].client.ask({ type: "remove", member: tabs[1].client.you.value });
  await world.run(100);
  assert.deepEqual([seats(), tabs[0].client.notice.value], ["ABCD", "Only the host can do that."]);
});

Deno.test("a newcomer takes a bot's seat, keeps it for the next match, and is rated only from then", async () => {
  const { world, seats, reachPlay, counted } = await openRoom("A");
  await reachPlay();
  const bo = await world.open({ name: "B" });
  assert.equal(bo.client.seat.value, null);
  await world.until(() => bo.client.seat.value !== null, LONGEST_WATCH_MS + 6000);
  const before = seats();
  await world.until(() => bo.view.seats[bo.client.seat.value].bot === null);
  assert.deepEqual((await counted()).sort(), ["A", "bot", "bot", "nobody"]);
  await world.until(() => world.stored.length === 2);
  assert.deepEqual(world.stored[1].rated.entrants.map(({ player }) => player ?? "-").join(""), before);
});

Deno.test("guests have generated names that differ", async () => {
  const world = new Simulation("battle", 1, "quick");
  for (let count = 0; count < 4; count++) await world.open();
  await world.run(100);
  const aliases = world.tabs[0].view.seats.map(({ name }) => name.alias);
  assert.equal(new Set(aliases.filter(Number.isInteger)).size, 4);
});

Deno.test("an idle player is warned, and then loses the seat and the match", async () => {
  const { world, tabs: [ada], reachPlay, counted } = await openRoom("A");
  const idle = await world.open({ name: "B", steer: () => null });
  await reachPlay();
  await world.until(() => idle.view.quick.idle.includes(idle.client.you.value), IDLE_MS);
  assert.equal(idle.client.closed.value, null);
  await world.until(() => !!idle.client.closed.value, IDLE_MS);
  assert.deepEqual([idle.client.closed.value.reason, ada.client.closed.value], ["idle", null]);
  assert.deepEqual(await counted(), ["A", "B left", "bot", "bot"]);
});

Deno.test("one who is in a dialog keeps the seat for longer, and has the usual time to steer after it", async () => {
  const { world, reachPlay } = await openRoom("A");
  const bo = await world.open({ name: "B", steer: () => null });
  bo.client.setAway(true);
  await reachPlay();
  await world.run(IDLE_MS + 5000);
  bo.client.setAway(false);
  await world.run(IDLE_MS / 2);
  assert.deepEqual([bo.client.closed.value, bo.view.quick.idle], [null, []]);
  bo.client.setAway(true);
  assert.equal(await world.run(AWAY_MS - 1000, () => !!bo.client.closed.value), false);
  await world.until(() => bo.client.closed.value?.reason === "idle", AWAY_MS);
});

Deno.test("leaving is free before play begins, and a loss after, even by closing the last tab", async () => {
  const { world, tabs: [ada, bo, cy], reachPlay, counted } = await openRoom("ABC");
  await world.until(() => world.room.playing?.stage === "running");
  ada.client.ask({ type: "leave" });
  await reachPlay();
  bo.client.ask({ type: "leave" });
  await world.run(1000);
  cy.close();
  assert.deepEqual(await counted(), ["nobody", "B left", "C left", "bot"]);
  await world.until(() => world.hasEnded, 60_000);
});

Deno.test("closing the tab shortly before the end is leaving too", async () => {
  const { world, tabs: [, bo], reachPlay, counted } = await openRoom("AB");
  await reachPlay();
  bo.close();
  await world.run(IDLE_MS / 3);
  world.room.finish();
  assert.equal((await counted())[1], "B left");
});

Deno.test("a match goes on from another server's copy, and costs nothing to one who does not find it", async () => {
  const { world, tabs: [ada, bo], counted } = await openRoom("AB");
  await world.until(() => !!world.room.playing && matchOf(world.room.playing.game).round === 2);
  const saved = world.room.save();
  ada.close();
  bo.close();
  world.room = world.hold(saved);
  ada.client.rejoin();
  await world.run(2000);
  assert.deepEqual([ada.client.seat.value, matchOf(ada.match.game).round], [0, 2]);
  assert.deepEqual(await counted(), ["A", "nobody", "bot", "bot"]);
});
