/** However a game stops, its score counts. Several pages share real storage here, on a clock that the test moves. */
import assert from "node:assert/strict";
import { DAY_MS } from "../../lib/engine/rules/course.ts";
import { playReplay, TICKS_PER_SECOND } from "../../lib/mod.ts";
import { CLASSIC, SimulatedBrowser } from "./simulated-browser.ts";

const ANN = { id: "ann", name: "Ann", tag: "AAAA" };
const BOB = { id: "bob", name: "Bob", tag: "BBBB" };
/** The day on which the simulated browser's clock begins. */
const TODAYS_RUSH = { ...CLASSIC, course: "rush-2027-01-05" };

function playAs(page, person) {
  page.modules.addPerson(person);
  page.modules.switchTo(person.id);
}

/** Opens a page on which Ann has played for ten seconds. */
async function openPlaying(browser, setup = CLASSIC) {
  const page = await browser.open(setup);
  playAs(page, ANN);
  await browser.finish(page.session.start());
  page.play(10 * TICKS_PER_SECOND, "left");
  assert.ok(page.session.playthrough.game.score > 0);
  return page;
}

Deno.test("a game that ends, is quit or is restarted is sent once, for whoever began it", async () => {
  const stops = {
    end: (page) => page.play(100_000),
    quit: ({ session }) => session.quit(),
    restart: ({ session }) => [session.restart(), session.restart()],
  };
  for (const [name, stop] of Object.entries(stops)) {
    const browser = new SimulatedBrowser();
    const page = await openPlaying(browser);
    const { game } = page.session.playthrough;
    playAs(page, BOB);
    stop(page);
    await browser.wait(1000);
    assert.partialDeepStrictEqual(browser.server.runs, [{ player: "ann", ticks: game.tick }], name);
    assert.equal(browser.server.runs.length, 1, name);
  }
});

Deno.test("a card closes when its player signs out in another tab", async () => {
  const browser = new SimulatedBrowser();
  const { session } = await openPlaying(browser);
  session.quit();
  await browser.wait(1000);
  assert.equal(session.screen.value, "ended");
  const { modules } = await browser.open(CLASSIC);
  modules.dismissPerson(ANN.id);
  modules.forgetBelongings(ANN.id);
  await browser.wait(1000);
  assert.deepEqual([session.screen.value, session.problem.value], ["title", "That game's player was signed out."]);
});

Deno.test("a crash loses at most three seconds, and the game goes on from there", async () => {
  const browser = new SimulatedBrowser();
  const crashed = await openPlaying(browser, TODAYS_RUSH);
  const { game } = crashed.session.playthrough;
  browser.crash(crashed);
  await browser.wait(120_000);
  const { session } = await browser.open(TODAYS_RUSH);
  const { replay } = session.leftGame();
  assert.ok(game.tick - replay.ticks < 3 * TICKS_PER_SECOND);
  session.proceed();
  await browser.settle();
  assert.deepEqual([session.screen.value, session.playthrough.game.score], ["counting", playReplay(replay).score]);
});

Deno.test("starting afresh sends the game that was left, and Back cannot play on with it", async () => {
  const browser = new SimulatedBrowser();
  const left = await openPlaying(browser);
  browser.close(left);
  const { session } = await browser.open();
  session.startAfresh();
  await browser.settle();
  assert.deepEqual([browser.server.runs.length, session.screen.value, session.leftGame()], [1, "live", undefined]);
  browser.comeBack(left);
  assert.equal(left.session.screen.value, "title");
});

Deno.test("a left game is not offered to another person, nor once it would be refused", async () => {
  const browser = new SimulatedBrowser();
  browser.close(await openPlaying(browser, TODAYS_RUSH));
  const bobs = await browser.open(TODAYS_RUSH);
  assert.ok(bobs.session.leftGame());
  playAs(bobs, BOB);
  assert.equal(bobs.session.leftGame(), undefined);
  playAs(bobs, ANN);
  browser.close(bobs);

  await browser.wait(DAY_MS);
  const { session } = await browser.open(TODAYS_RUSH);
  assert.equal(session.leftGame(), undefined);
});

Deno.test("a refused game is saved without words, and a later page explains it from its code", async () => {
  const browser = new SimulatedBrowser();
  const first = await openPlaying(browser);
  const error = { code: "ticket_used", message: "The server's own words." };
  browser.server.fetch = () => Promise.resolve(Response.json({ error }, { status: 409 }));
  first.session.quit();
  await browser.settle();
  const [game] = first.modules.readSavedGames();
  assert.equal(first.modules.describeRefusal(game), error.message);
  assert.doesNotMatch([...browser.stored.values()].join(), /own words|Classic/);

  const later = await browser.open();
  assert.equal(later.modules.describeRefusal(game), "The ticket has already been used for another run.");
});
