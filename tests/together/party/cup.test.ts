/** A real party on a simulated clock. */
import assert from "node:assert/strict";
import { entrantName } from "../../../lib/together/party-standings.ts";
import { createCup, scoreMatch } from "../../../lib/together/server/party/cup.ts";
import { Simulation, type Tab } from "../rooms/simulation.ts";

async function openParty(names: string) {
  const world = new Simulation("team", 1, "party");
  const screen = await world.open({ role: "screen", browser: "tv" });
  // Only some tests look at the match, and predicting it is most of the work.
  screen.isHidden = true;
  const phones: Tab[] = [];
  for (const name of names) phones.push(await world.open({ name, browser: name }));
  // As a pad does, each says twice a second that it is still there.
  world.every(500, () => phones.forEach((phone) => phone.isHidden || phone.client.steer(null)));
  const party = () => screen.view.party!;
  return {
    world,
    screen,
    phones,
    party,
    /** Each seat's person, or "-" for a bot. */
    seats: () => screen.view.seats.map(({ member }) => member?.name ?? "-").join(""),
    reach: (stage: string) => world.until(() => party().stage === stage),
    tick: () => world.room.playing!.game.tick,
    async begin() {
      phones[0].client.ask({ type: "proceed" });
      await world.until(() => world.room.playing?.game.phase === "playing");
    },
  };
}

Deno.test("a cup teaches and plays three modes, rotates five people, and ends on a podium", async () => {
  const { world, screen, phones, party, seats, reach } = await openParty("ABCDE");
  assert.equal(screen.client.seat.value, null);
  phones[1].client.ask({ type: "proceed" });
  await world.run(100);
  assert.deepEqual([party().stage, phones[1].client.notice.value], ["lobby", "Only the host can do that."]);

  phones[0].client.ask({ type: "proceed" });
  const matches = [];
  const gains = [];
  for (const end of ["tally", "tally", "podium"]) {
    await reach("teaching");
    matches.push(`${screen.view.mode} ${seats()}`);
    await reach(end);
    gains.push(party().entrants.map(({ gained }) => gained));
  }
  assert.deepEqual(matches, ["team ABCD", "battle ABCE", "tag ABDE"]);
  assert.deepEqual(party().entrants.map(({ points }) => points), gains[0].map((n, i) => n + gains[1][i] + gains[2][i]));
  assert.deepEqual([gains[0][4], gains[1][3], gains[2][2]], [2, 2, 2]);
  assert.equal(world.stored.length, 3);
  assert.ok(phones.every((phone) => phone.match === null));

  await world.run(60_000);
  assert.equal(party().stage, "podium");
  screen.client.ask({ type: "proceed" });
  await reach("teaching");
  assert.deepEqual([party().played, party().entrants[0].points, seats()], [0, 0, "ACDE"]);
});

Deno.test("places give points, equals share them, and a crowd's cup is long enough for all to play", () => {
  const cup = createCup(null, 13);
  assert.equal(cup.modes.length, 4);
  const seats = [{ wins: 1, score: 900 }, { wins: 3, score: 10 }, { wins: 1, score: 900 }, { wins: 0, score: 5000 }];
  scoreMatch(cup, { seats }, [1, 2, 3, "easy"], [4]);
  assert.deepEqual(cup.points, { 1: 3, 2: 4, 3: 3, easy: 1, 4: 2 });
  assert.deepEqual(createCup("tag", 4).modes, ["tag"]);
});

Deno.test("nobody's seat moves when another leaves, is removed or is let back in", async () => {
  const { world, screen, phones, seats } = await openParty("ABCD");
  phones[0].client.ask({ type: "remove", member: phones[1].client.you.value });
  await world.run(100);
  assert.deepEqual([seats(), phones[1].client.closed.value.reason], ["A-CD", "removed"]);
  phones[0].client.ask({ type: "leave" });
  await world.run(100);
  assert.deepEqual([seats(), phones[2].client.isHost.value], ["--CD", true]);
  phones[2].client.ask({ type: "readmit", member: screen.view.removed[0].id });
  await world.run(100);
  phones[1].client.rejoin();
  await world.run(100);
  assert.equal(seats(), "-BCD");
  phones[3].client.ask({ type: "leave" });
  screen.client.ask({ type: "options", mode: "tag", hasBots: false });
  await world.run(100);
  assert.deepEqual([seats(), screen.view.mode], ["-BC", "tag"]);
});

Deno.test("people with one name are told apart", async () => {
  const { world, party } = await openParty("ABAA");
  await world.run(100);
  assert.deepEqual(party().entrants.map(entrantName), ["A", "B", "A 2", "A 3"]);
});

Deno.test("a bot covers a phone that sleeps or drops, and gives the seat back", async () => {
  const { world, screen, phones, seats, begin } = await openParty("ABC");
  await begin();
  const bots = () => screen.view.seats.slice(0, 3).map(({ bot }) => bot !== null);
  assert.deepEqual(bots(), [false, false, false]);
  phones[0].setHidden(true);
  phones[1].close();
  await world.run(8000);
  assert.deepEqual([bots(), phones[2].client.isHost.value], [[true, true, false], true]);

  // The first scans the code again, and so comes in a new tab.
  phones[0] = await world.open({ name: "A", browser: "A" });
  phones[1].client.rejoin();
  await world.run(1000);
  assert.deepEqual([bots(), seats(), phones[0].client.isHost.value], [[false, false, false], "ABC-", true]);
  const { score } = phones[0].client.pads.value.seats[0];
  assert.ok(score > 0 && score <= world.room.playing.game.seats[0].score);
});

Deno.test("a match stands still while its screen is gone, and goes on from another server's copy", async () => {
  const { world, screen, phones, party, seats, tick, begin } = await openParty("AB");
  await begin();
  screen.close();
  await world.run(100);
  const stoppedAt = tick();
  await world.run(10_000);
  assert.deepEqual([tick(), phones[0].view.party.hasScreen], [stoppedAt, false]);

  const stranger = await world.open({ role: "screen", browser: "B" });
  const strangersKeys = await world.open({ role: { kind: "keys", index: 0 }, browser: "B" });
  assert.deepEqual([stranger, strangersKeys].map(({ client }) => client.closed.value.reason), ["refused", "refused"]);

  world.room = world.hold(world.room.save());
  for (const tab of [...phones, screen]) tab.client.rejoin();
  await world.run(1000);
  assert.ok(tick() > stoppedAt + 45 && tick() <= stoppedAt + 60, `${tick() - stoppedAt}`);
  assert.deepEqual([party().stage, seats()], ["match", "AB--"]);

  phones[0].client.ask({ type: "stop" });
  await world.until(() => screen.view.phase === "lobby");
  assert.deepEqual([party().stage, party().played], ["lobby", 0]);
  screen.client.ask({ type: "close" });
  await world.run(100);
  assert.equal(phones[1].client.closed.value.reason, "party_over");
});

Deno.test("the screen shows a pad's turn within two frames", async () => {
  const { world, screen, phones, begin } = await openParty("A");
  screen.isHidden = false;
  await begin();
  phones[0].isHidden = true;
  for (let turn = 0; turn < 20; turn++) {
    const before = screen.match.game.seats[0].stick;
    phones[0].client.steer(turn % 2 ? "left" : "right");
    assert.ok(await world.run(34, () => screen.match.game.seats[0].stick !== before), `turn ${turn}`);
    await world.run(107);
  }
});

Deno.test("a pad is sent no ticks, and one that sits out only enough to know that its line is alive", async () => {
  const { world, phones, begin } = await openParty("ABCDE");
  await begin();
  const [seated, resting] = [phones[0], phones[4]].map(({ client }) => {
    const texts: string[] = [];
    const onText = client.onText.bind(client);
    client.onText = (text) => texts.push(text) && onText(text);
    return texts;
  });
  await world.run(6000);
  assert.deepEqual(seated.filter((text) => text.startsWith("[")), []);
  assert.ok(seated.length >= 12 && resting.length >= 3 && resting.length <= 5, `${seated.length} ${resting.length}`);
});
