/** What a browser keeps for each of its people, through giving, leaving and losing. */
import assert from "node:assert/strict";
import { DAY_MS, dayAt } from "../../lib/engine/rules/course.ts";
import { checkInvariants } from "../support/invariants.ts";
import { HOUR, startServer } from "../support/server.ts";
import { Household } from "./household.ts";

const cleared = (...levels) => Object.fromEntries(levels.map((level) => [level, ["cleared"]]));

/** A device on which Ann is playing, and a client that is another device of hers. */
async function withAnn(server) {
  server.skipToNewWeek();
  const household = new Household(server);
  const device = household.addDevice();
  const tab = device.open();
  tab.playAs("Ann");
  await household.settle();
  const ann = tab.page.playerId.value;
  const home = server.client();
  await home.post("/api/links", (await device.client.post(`/api/players/${ann}/link`, {})).body);
  const profileOf = async (id) => ({
    medals: (await home.get(`/api/players/${id}`)).body.medals,
    scores: (await home.get(`/api/players/${id}/runs`)).body.runs.map(({ score }) => score),
  });
  return { household, device, tab, ann, home, profileOf, rush: `rush-${dayAt(server.store.now())}` };
}

for (const when of ["before", "after"]) {
  Deno.test(`a game that is given away ${when} it lands takes its day, and the medals that only it earned`, async () => {
    await using server = await startServer();
    const { household, device, tab, ann, home, profileOf, rush } = await withAnn(server);
    await home.post(`/api/players/${ann}/progress`, { medals: cleared("waterfall") });
    const own = await tab.play({ ticks: 280, medals: cleared("first-bite") });
    const game = await tab.begin({ course: rush, medals: cleared("first-bite", "twin-tunnels", "waterfall") });
    await household.settle();
    device.setOnline(when === "after");
    game.finish();
    await household.settle();
    assert.equal(tab.shown().hasStreak, true);
    tab.page.giveGame(game.at, tab.page.personNamed("Bob"));
    device.setOnline(true);
    await household.settle();

    const medals = ["first-bite", "waterfall"];
    assert.deepEqual(tab.shown(), { name: "Ann", games: [own.at], medals, drafts: [], hasStreak: false });
    assert.deepEqual(await profileOf(ann), { medals: cleared(...medals), scores: [own.score] });
    tab.playAs("Bob");
    medals.splice(1, 0, "twin-tunnels");
    assert.deepEqual(tab.shown(), { name: "Bob", games: [game.at], medals, drafts: [], hasStreak: true });
    assert.deepEqual(await profileOf(tab.page.playerId.value), { medals: cleared(...medals), scores: [game.score] });
  });
}

Deno.test("a refused name leaves the games with the guest, and the next name sends them all", async () => {
  await using server = await startServer();
  const household = new Household(server);
  const tab = household.addDevice().open();
  await tab.play();
  await tab.play({ ticks: 280 });
  tab.playAs("x".repeat(100));
  await household.settle();
  assert.ok(tab.page.refusedName.value.message);
  assert.equal(tab.page.personId.value, tab.page.GUEST);
  tab.playAs("Ann");
  await household.settle();
  assert.deepEqual(tab.page.ownGames.value.map(({ state }) => state), ["landed", "landed"]);
});

Deno.test("the name after a refused one adopts nothing that another guest had left", async () => {
  await using server = await startServer();
  const { household, tab } = await withAnn(server);
  tab.page.switchTo(tab.page.GUEST);
  const game = await tab.play({ medals: cleared("first-bite") });
  tab.addDraft("The visitor's");
  tab.playAs("Ann");
  for (const name of ["x".repeat(100), "y".repeat(100), "Bob"]) {
    tab.playAs(name);
    await household.settle();
  }
  assert.deepEqual(tab.shown(), { name: "Bob", games: [], medals: [], drafts: [], hasStreak: false });
  tab.page.switchTo(tab.page.GUEST);
  tab.playAs("Cy");
  await household.settle();
  assert.deepEqual([tab.shown().games, tab.shown().drafts], [[game.at], ["The visitor's"]], "nothing was lost");
});

Deno.test("a player who follows the guest is asked about the guest's games, and adopts nothing", async () => {
  await using server = await startServer();
  const { household, tab, ann, profileOf } = await withAnn(server);
  tab.page.switchTo(tab.page.GUEST);
  const game = await tab.play({ medals: cleared("first-bite") });
  tab.addDraft("The visitor's");
  tab.playAs("Ann");
  await household.settle();
  assert.deepEqual(tab.shown(), { name: "Ann", games: [], medals: [], drafts: [], hasStreak: false });
  assert.deepEqual(await profileOf(ann), { medals: {}, scores: [] });
  assert.equal(tab.page.readSavedGame(game.at).isUndecided, true);
});

Deno.test("the guest's Rush stops waiting for a name when its day is over, and stays in the streak", async () => {
  await using server = await startServer();
  server.skipToNewWeek();
  const household = new Household(server);
  const device = household.addDevice();
  const game = await device.open().play({ course: `rush-${dayAt(server.store.now())}` });
  server.skip(30 * HOUR);
  const tab = device.open();
  assert.equal(tab.page.readSavedGame(game.at).state, "unranked");
  assert.equal(tab.shown().hasStreak, true);
});

Deno.test("a second device knows the real best, asks once a visit, and drops a best that was removed", async () => {
  await using server = await startServer();
  const { household, device, tab, ann, home } = await withAnn(server);
  const best = await tab.play();
  await household.settle();
  const phone = household.addDevice();
  const first = phone.open();
  await first.signIn(ann, home);
  first.close();
  phone.requests.length = 0;
  phone.open().close();
  const menu = phone.open();
  await household.settle();
  menu.close();
  const play = phone.open(server.url);
  const worse = await play.play({ ticks: 280 });
  await household.settle();
  assert.deepEqual(phone.requests, ["GET /api/me", "POST /api/scores"]);
  assert.equal(play.page.bestScore(ann, "classic", "arcade", worse.at), best.score);

  await household.finish(device.open().page.startSync());
  assert.equal(tab.page.bestScore(ann, "classic", "arcade", best.at), 0, "a game is not measured against itself");
  await home.delete(`/api/scores/${tab.page.readSavedGame(best.at).answer.id}`);
  await household.finish(device.open().page.startSync());
  assert.equal(tab.page.bestScore(ann, "classic", "arcade"), worse.score);
});

Deno.test("a removed device makes no namesake, and keeps only what is unsent, until its player is back", async () => {
  await using server = await startServer();
  const { household, device, tab, ann, home, profileOf } = await withAnn(server);
  await tab.play({ ticks: 280, medals: cleared("first-bite") });
  tab.addDraft("Synced");
  await household.finish(device.open().page.startSync());
  tab.playAs("Bob");
  await household.settle();
  tab.playAs("Ann");
  tab.page.saveForTab("room", "Ann's seat", ann);
  await device.client.delete(`/api/players/${ann}/devices/current`);
  tab.addDraft("Unsent");
  const game = await tab.play();
  await household.settle();

  assert.equal(tab.page.readSavedGame(game.at).state, "signedOut");
  assert.deepEqual((await device.client.get("/api/me")).body.players.map(({ name }) => name), ["Bob"]);
  assert.deepEqual(tab.shown(), { name: undefined, games: [], medals: [], drafts: [], hasStreak: false });
  assert.doesNotMatch(device.storedText(), /Ann|Synced|first-bite/);
  assert.equal(tab.sessionItems.size, 0);
  assert.equal(tab.page.isClaimable(ann), false);

  await tab.signIn(ann, home);
  await tab.pullDrafts();
  assert.deepEqual(tab.shown().drafts, ["Synced", "Unsent"]);
  assert.equal((await profileOf(ann)).scores.length, 2);
});

Deno.test("a player who was erased elsewhere leaves nothing, not even a game under way in another tab", async () => {
  await using server = await startServer();
  const { household, device, tab, ann, home } = await withAnn(server);
  tab.addDraft("Secret");
  const game = await tab.begin({ medals: cleared("first-bite") });
  await household.settle();
  await home.delete(`/api/players/${ann}`);
  await household.finish(device.open().page.startSync());
  game.finish();
  await household.settle();
  assert.doesNotMatch(device.storedText(), new RegExp(`Ann|Secret|first-bite|classic|${ann}`));
});

Deno.test("signing out sends an unfinished game, and stops at a draft that the server will not take", async () => {
  await using server = await startServer();
  const { household, device, tab, ann, profileOf } = await withAnn(server);
  const game = await tab.begin();
  tab.addDraft("Huge".repeat(10_000));
  const other = device.open();
  await assert.rejects(household.finish(other.page.signOut(ann, false)), /The draft .* is only in this browser/);
  assert.deepEqual((await profileOf(ann)).scores, [game.score]);
  assert.equal(tab.shown().drafts.length, 1);
  await household.finish(other.page.signOut(ann, false, true));
  assert.doesNotMatch(device.storedText(), new RegExp(`Ann|Huge|classic|${ann}`));
});

Deno.test("with the cookie lost, drafts and medals stay for the next name, and games reach a player", async () => {
  await using server = await startServer();
  const { household, device, tab, ann, profileOf } = await withAnn(server);
  await tab.play({ medals: cleared("first-bite") });
  tab.addDraft("Mine");
  await household.finish(device.open().page.startSync());
  const game = await tab.begin({ ticks: 280 });
  device.client.cookie = "";
  const next = device.open();
  await household.settle();
  assert.equal(next.page.personId.value, next.page.GUEST);
  game.finish();
  next.playAs("Anne");
  await household.settle();
  await next.pullDrafts();
  assert.deepEqual([next.shown().drafts, next.shown().medals], [["Mine"], ["first-bite"]]);
  assert.equal((await profileOf(ann)).scores.length, 2);
});

Deno.test("with storage full, a game is still named and sent", async () => {
  await using server = await startServer();
  const household = new Household(server);
  const device = Object.assign(household.addDevice(), { quota: 0 });
  const tab = device.open();
  const { at } = await tab.play();
  assert.equal(tab.page.isOnlyInMemory(at), true);
  tab.playAs("Ann");
  await household.settle();
  assert.equal(tab.page.savedGames.value[at].state, "landed");
  assert.equal(tab.shown().name, "Ann");
});

Deno.test("old games are let go, and their medals stay", async () => {
  await using server = await startServer();
  const { household, device, tab } = await withAnn(server);
  await tab.play({ medals: cleared("0123456789abcdef") });
  for (let count = 0; count < 11; count++) await tab.play();
  await household.settle();
  const next = device.open();
  assert.equal(next.page.ownGames.value.length, 10);
  assert.deepEqual(next.shown().medals, ["0123456789abcdef"]);
  await household.settle();
});

for (const ending of ["is continued", "is left until the next day", "is never sent in its day"]) {
  Deno.test(`a Rush whose tab is closed counts as far as the server heard, if it ${ending}`, async () => {
    await using server = await startServer();
    const { household, device, tab, ann, profileOf, rush } = await withAnn(server);
    const { at, score } = await tab.begin({ course: rush });
    const isSent = ending !== "is never sent in its day";
    device.isOnline = isSent;
    tab.dispatch("pagehide");
    await household.settle();
    tab.close();
    assert.deepEqual((await profileOf(ann)).scores, isSent ? [score] : []);

    server.skip(ending === "is continued" ? HOUR : 2 * DAY_MS);
    device.isOnline = true;
    device.requests.length = 0;
    const { page } = device.open();
    await household.settle();
    if (ending === "is continued") {
      const left = page.readSavedGame(at);
      page.finishGame({ ...left, replay: { ...left.replay, ticks: 900 } });
      await household.settle();
      assert.equal((await server.client().leaderboard(`course=${rush}`))[0].ticks, 900);
    }
    assert.equal(device.requests.filter((request) => request === "POST /api/scores").length, 1);
    assert.equal(page.readSavedGame(at).state, isSent ? "landed" : "refused");
    assert.equal((await profileOf(ann)).scores.length, Number(isSent));
    assert.equal(page.rushPlays.value.length > 0, true);
    await checkInvariants(server.store);
  });
}

Deno.test("a Rush's score so far shows in the streak, and removing it leaves nothing to continue", async () => {
  await using server = await startServer();
  const { household, device, tab, home, rush } = await withAnn(server);
  const { at } = await tab.begin({ course: rush });
  const other = await tab.begin();
  tab.close();
  const next = device.open(server.url);
  await household.settle();
  assert.equal(next.shown().hasStreak, true);

  const [{ id }] = await home.leaderboard(`course=${rush}`);
  await household.finish(next.page.dropGameOfRun(id));
  assert.deepEqual([at, other.at].map((each) => next.page.readSavedGame(each)?.state), [undefined, "unfinished"]);
});

Deno.test("a lower best with an assist does not take a game without one out of the history", async () => {
  await using server = await startServer();
  const { household, device, tab, ann, home } = await withAnn(server);
  const game = await tab.play();
  await household.settle();
  await home.post("/api/scores", { ...await home.prepare(), player: ann, assisted: true });
  const { page } = device.open();
  await household.settle();
  assert.deepEqual(page.readGames(ann).map(({ at }) => at), [game.at]);
});

Deno.test("a guest's Rush that is left until after its day ends unranked, and is not sent", async () => {
  await using server = await startServer();
  server.skipToNewWeek();
  const household = new Household(server);
  const device = household.addDevice();
  const tab = device.open();
  const { at } = await tab.begin({ course: `rush-${dayAt(server.store.now())}` });
  tab.dispatch("pagehide");
  tab.close();
  server.skip(2 * DAY_MS);
  const { page } = device.open();
  await household.settle();
  assert.partialDeepStrictEqual(page.readSavedGame(at), { state: "unranked", unranked: "dayOver" });
  assert.equal(device.requests.includes("POST /api/scores"), false);
});
