/** Saved games, tickets and requests, with the real session in simulated pages. */
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { CLASSIC, SimulatedBrowser } from "./simulated-browser.ts";

const DAY = 24 * 60 * 60 * 1000;
const STAGE = { unfinished: 0, finished: 1, queued: 2, refused: 2 };

const listOf = (page) => Object.values(page.modules.savedGames.value);
const isOn = (page, ...screens) => page.session.screens.isOn(...screens);

async function startPlaying(browser, setup?) {
  const page = await browser.open(setup);
  await browser.finish(page.session.start());
  page.play(400);
  return page;
}

/** Two tabs, and the rules that every write to storage must keep. */
class Scenario {
  browser = new SimulatedBrowser();
  tabs = [];
  faults = [];
  /** The tickets of games that were ever queued. */
  submitted = new Set();
  /** While the player is letting a game go, the tick at which they saw it. */
  lettingGo = null;
  takeOvers = 0;

  constructor() {
    this.browser.onWrite = (_, key, before, after) => {
      if (key.startsWith("run.")) this.#checkSavedGame(key, before, after);
      if (key === "games") before?.forEach((game) => this.#checkPastGame(game, after));
    };
  }

  #checkSavedGame(key, before, after) {
    const landed = this.browser.read(key.replace("run.", "landed."));
    if (after?.state === "queued") this.submitted.add(after.ticket);
    if (after && landed) this.faults.push("a landed game came back");
    if (!before || landed) return;
    if (after) {
      const wentBack = after.replay.ticks < before.replay.ticks || STAGE[after.state] < STAGE[before.state];
      if (wentBack || !after.replay.inputs.startsWith(before.replay.inputs)) {
        this.faults.push("a better copy was replaced");
      }
    } else if (before.state === "queued") this.faults.push("a queued game was dropped");
    else if (before.ticket && !(this.lettingGo >= before.replay.ticks)) this.faults.push("an unseen copy was dropped");
  }

  #checkPastGame({ at, score, id }, games) {
    const now = games.find((game) => game.at === at);
    if (!now || now.score < score || (id && now.id !== id)) this.faults.push("a past game got worse");
  }

  async letGo(ticks, action) {
    this.lettingGo = ticks;
    await this.browser.finish(action());
    this.lettingGo = null;
  }

  async takeUp(page, game, playOn) {
    const { at } = game.summary, others = this.browser.running().filter((other) => other !== page);
    const rival = others.find((other) => other.session.playthrough.at === at && !isOn(other, "title"));
    const reached = rival?.session.playthrough.game.tick ?? 0;
    await this.browser.finish(page.modules.restore(page.session, at, playOn));
    if (!rival || isOn(page, "title")) return;
    this.takeOvers++;
    assert.ok(page.session.playthrough.game.tick >= reached, "the other tab's progress came along");
    assert.match(rival.session.problem.value, /another tab/);
  }

  async act([tab, action, choice]) {
    const { browser, tabs } = this, page = tabs[tab] ??= await browser.open(), { session } = page;
    // The list as this page last heard it, which may be behind.
    const waiting = listOf(page).filter(({ state }) => state in STAGE && state !== "queued");
    const listed = isOn(page, "title") && waiting[choice % waiting.length];
    browser.now += 10;
    if (action === "network") browser.server.mode = ["up", "up", "offline", "loses answers"][choice % 4];
    else if (action === "wait") await browser.wait([0, 1000, 90_000][choice % 3]);
    else if (action === "reload" || action === "crash") {
      if (action === "reload") browser.close(page);
      else browser.pages.delete(page);
      tabs[tab] = await browser.open();
    } else if (page.cached) browser.comeBack(page);
    else if (action === "leave") browser.putInCache(page);
    else if (listed && action === "discard") await this.letGo(listed.replay.ticks, () => page.modules.discard(listed));
    else if (listed && action !== "restart") await this.takeUp(page, listed, action !== "submit");
    else if (isOn(page, "title") || action === "restart") {
      await this.letGo(session.playthrough.game.tick, () => session.start());
    } else if (action === "quit") await this.letGo(session.playthrough.game.tick, () => session.quit());
    else if (action === "pause") session.pause();
    else if (action === "submit" && session.isUnsent()) session.submit("Ada");
    else {
      session.resume();
      page.play(action === "finish" ? 20_000 : 400, ["up", "left", "down", "right"][choice % 4]);
    }
    if (choice % 2 === 0) await this.checkPages();
  }

  async checkPages() {
    const { browser } = this;
    await browser.settle();
    const playing = browser.running().filter((page) => !isOn(page, "title")).map(({ session }) =>
      session.playthrough.at
    );
    assert.equal(new Set(playing).size, playing.length, "one page at a time has a game");
    const stored = [...browser.stored].filter(([key]) => /^mazechomp\.(run|landed)\./.test(key));
    const expected = Object.fromEntries(stored.map(([key, text]) => [key.split(".")[2], JSON.parse(text)]));
    for (const { modules } of browser.running()) {
      assert.deepEqual([modules.savedGames.value, modules.pastGames.value], [expected, browser.read("games") ?? []]);
    }
  }

  async checkEnd() {
    const { browser, browser: { server } } = this;
    server.mode = "up";
    await browser.open();
    await browser.wait(1000);
    await this.checkPages();
    const ranked = (browser.read("games") ?? []).flatMap(({ id }) => id ?? []);
    assert.deepEqual([this.faults, server.ticketsUsedTwice], [[], 0]);
    assert.deepEqual([new Set(server.runs.keys()), new Set(ranked)], [this.submitted, this.submitted]);
  }
}

Deno.test("whatever two tabs do, no better, queued or landed copy of a game is lost", async () => {
  const names =
    "play play play play pause pause finish submit submit discard quit restart reload crash leave leave network wait";
  const action = fc.tuple(fc.nat(1), fc.constantFrom(...names.split(" ")), fc.nat(11));
  let takeOvers = 0, landings = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(action, { minLength: 40, maxLength: 40 }), async (actions) => {
      const scenario = new Scenario();
      for (const each of actions) await scenario.act(each);
      await scenario.checkEnd();
      takeOvers += scenario.takeOvers;
      landings += scenario.submitted.size;
    }),
    { seed: 9, numRuns: 60, endOnFailure: true },
  );
  assert.ok(takeOvers > 20 && landings > 20, `${takeOvers} take-overs and ${landings} landings`);
});

Deno.test("a page that comes back from the cache cannot undo what was done meanwhile", async () => {
  const browser = new SimulatedBrowser(), first = await startPlaying(browser), { at } = first.session.playthrough;
  browser.putInCache(first);
  const second = await browser.open();
  await browser.finish(second.modules.restore(second.session, at, true));
  second.play(20_000, "right");
  second.session.submit("Ada");
  await browser.settle();
  browser.close(second);
  const games = browser.read("games");
  browser.comeBack(first);
  assert.ok(isOn(first, "title"));
  first.session.quit();
  assert.deepEqual([browser.read("games"), games[0].id, listOf(first)[0].state], [games, "t1", "landed"]);
});

Deno.test("refusals for load and silence are retried, and every page hears of a refusal for good", async () => {
  const browser = new SimulatedBrowser(), { server } = browser;
  const page = await startPlaying(browser), other = await browser.open();
  // The next game's ticket is ordered meanwhile.
  await browser.wait(10_000);
  server.mode = "silent";
  page.session.submit("Ada");
  await browser.wait(60_000);
  server.mode = "up";
  server.refusals = [[429, "over_budget"], [503, "unavailable"], [408, "too_slow"], [425, "too_early"], [502]]
    .map(([status, code]) => ({ status, code }));
  await browser.wait(300_000);
  assert.deepEqual([server.refusals, server.runs.size, other.settled.map(({ state }) => state)], [[], 1, ["landed"]]);

  await browser.finish(page.session.start());
  page.play(400);
  browser.close(other);
  await browser.wait(10_000);
  page.modules.changeSettings({ name: "Rude" });
  server.refusals = [{ status: 403, code: "name_blocked" }];
  page.session.submit("Rude");
  await browser.wait(60_000);
  assert.deepEqual([page.settled.at(-1).problem, page.session.isUnsent(), server.runs.size], [
    "name_blocked.",
    true,
    1,
  ]);
  assert.equal(browser.read("settings").name, "");
});

Deno.test("a request that hangs says so, and can be tried again at once", async () => {
  const browser = new SimulatedBrowser(), page = await browser.open();
  browser.server.mode = "silent";
  const pending = page.modules.keepTrying("POST", "/api/runs", {});
  await browser.wait(3000);
  assert.match(pending.delay.value, /slow/);
  browser.server.mode = "up";
  pending.retry();
  assert.equal((await pending.answer).rules, 1);
  const { requests } = browser.server;
  await browser.wait(600_000);
  assert.deepEqual([pending.delay.value, browser.server.requests], ["", requests]);
});

Deno.test("a removed score is no longer the best, and its card does not offer it again", async () => {
  const browser = new SimulatedBrowser(), page = await startPlaying(browser), leaderboard = await browser.open();
  page.session.submit("Ada");
  await browser.settle();
  leaderboard.modules.noteRemoval("t1");
  await browser.settle();
  assert.deepEqual([page.session.saved().state, page.session.isUnsent()], ["removed", false]);
  await browser.finish(page.session.start());
  assert.deepEqual([page.session.best.value, browser.read("games")], [0, []]);
});

Deno.test("a game that has waited too long is unranked before it goes on, on its own page or another", async () => {
  const daily = { ...CLASSIC, course: "daily-2027-01-05" };
  for (
    const [setup, days, reason] of [[CLASSIC, 6, /^$/], [CLASSIC, 9, /7 days/], [daily, 0.4, /^$/], [
      daily,
      1,
      /day is over/,
    ]]
  ) {
    const browser = new SimulatedBrowser(),
      page = await startPlaying(browser, setup),
      { at } = page.session.playthrough;
    page.session.pause();
    browser.now += days * DAY;
    page.session.resume();
    assert.match(page.session.ranking.unranked.value, reason);
    const other = await browser.open(setup);
    await browser.finish(other.modules.restore(other.session, at, true));
    assert.match(other.session.ranking.unranked.value, reason);
    assert.equal(other.session.isUnsent(), reason.test(""));
  }
});

Deno.test("playing a daily again after its day leads to today's, but an old one that was asked for just plays", async () => {
  const browser = new SimulatedBrowser(), daily = { ...CLASSIC, course: "daily-2027-01-05", difficulty: "easy" };
  const page = await startPlaying(browser, daily);
  browser.server.refusals = Array(4).fill({ status: 400, code: "course_closed" });
  await browser.finish(page.session.start());
  assert.equal(page.wentTo, "/play?course=daily&difficulty=easy");
  const old = await startPlaying(browser, daily);
  await browser.finish(old.session.start());
  assert.deepEqual([old.wentTo, isOn(old, "live"), old.session.playthrough.ticket], [null, true, null]);
});

Deno.test("a continued campaign is saved on a pause, and is no personal best", async () => {
  const browser = new SimulatedBrowser(), setup = { ...CLASSIC, course: "campaign", board: 4 };
  const page = await startPlaying(browser, setup), { at, game } = page.session.playthrough;
  browser.close(page);
  const next = await browser.open(setup);
  await browser.finish(next.modules.restore(next.session, at, true));
  const { board, score, tick } = next.session.playthrough.game;
  assert.deepEqual([board, score, tick], [4, game.score, 400]);
  next.play(20_000);
  assert.deepEqual([isOn(next, "ended"), listOf(next), browser.read("games")], [true, [], null]);
});

Deno.test("the campaign continues from the first maze that is not cleared", async () => {
  const { modules: { awardMedals, furthestBoard } } = await new SimulatedBrowser().open(),
    campaign = ["a", "b", "c"];
  const after = (id) => (awardMedals(id, ["cleared"]), furthestBoard(campaign));
  assert.deepEqual(["b", "a", "c"].map(after), [1, 3, 3]);
});

Deno.test("a page that has not yet heard of a better copy can neither discard nor replace it", async () => {
  const browser = new SimulatedBrowser(),
    first = await startPlaying(browser),
    key = `run.${first.session.playthrough.at}`;
  first.session.pause();
  const second = await browser.open(), [seen] = listOf(second);
  first.session.resume();
  first.play(200, "up");
  browser.close(first);
  const better = browser.read(key);
  await second.modules.discard(seen);
  second.modules.keepGame(seen);
  assert.ok(better.replay.ticks > seen.replay.ticks);
  assert.deepEqual(browser.read(key), better);
});

Deno.test("a game that another page has submitted can be neither discarded nor continued from an old list", async () => {
  const browser = new SimulatedBrowser(), first = await startPlaying(browser), { at } = first.session.playthrough;
  first.session.pause();
  const second = await browser.open(), [seen] = listOf(second);
  first.session.resume();
  first.play(20_000, "right");
  browser.server.mode = "silent";
  first.session.submit("Ada");
  browser.close(first);
  await browser.finish(second.modules.discard(seen));
  assert.equal(browser.read(`run.${at}`)?.state, "queued");
  await browser.finish(second.modules.restore(second.session, at, true));
  assert.ok(isOn(second, "title"));
});

Deno.test("a page that has not yet heard that its game was taken can neither add to it nor drop it", async () => {
  const browser = new SimulatedBrowser(), first = await startPlaying(browser), { at } = first.session.playthrough;
  const { slot } = first.session;
  first.session.pause();
  // Frozen, it answers no request for the game.
  first.cached = true;
  const second = await browser.open();
  await browser.finish(second.modules.restore(second.session, at, true));
  const taken = browser.read(`run.${at}`);
  assert.ok(!isOn(second, "title"));
  slot.submit("Ada");
  slot.letGo();
  assert.deepEqual(browser.read(`run.${at}`), taken);
});
