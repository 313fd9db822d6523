/** More time and One switch, played in a browser. */
import assert from "node:assert/strict";
import { frames, giveName, phase, playUntil, savedRuns, score, startPlaying, visit } from "../play/driver.ts";
import { fixSeeds } from "../play/runs.ts";
import { browserTest } from "../support/browser.ts";
import { eventually } from "../support/eventually.ts";
import { button } from "../support/page.ts";
import { HOUR, startServer } from "../support/server.ts";
import { withOneKey } from "./one-key.ts";

/** It pauses the game, which saves it. */
async function ticksSoFar(page) {
  await page.keyboard.press("p");
  await button(page, "Resume").waitFor();
  return (await savedRuns(page))[0].replay.ticks;
}

async function resume(page) {
  await page.keyboard.press("p");
  await playUntil(page, "playing");
}

browserTest("one key goes from the menu to a ranked score, and on to another game", async (open) => {
  await using server = await startServer();
  using _seeds = fixSeeds();
  const page = await open();
  const { choose, nextWay, nextWayInTry } = await withOneKey(page);
  await page.goto(`${server.url}/?assist=switch`);
  await page.waitForSelector(".one-switch");
  await choose(/^Play classic/i);
  await page.waitForSelector(".one-switch .start:enabled");
  await page.getByText("press your switch").waitFor();
  await choose(/^Start$/);
  await page.waitForSelector("[data-phase=ready]");

  // Left alone, the game stands still, offers each way twice, and then a pause.
  const offers = [await nextWay()];
  while (offers.at(-1) !== "pause") offers.push(await nextWay(offers.at(-1)));
  assert.deepEqual(offers, ["left", "right", "left", "right", "pause"]);
  assert.equal(await score(page), 0);
  await page.keyboard.press("Space");
  await page.waitForSelector("[data-phase=paused]");
  await choose(/^Resume$/);
  await playUntil(page, "playing");

  server.skip(HOUR);
  while (await nextWay()) await page.keyboard.press("Space");
  const points = await score(page);
  assert.ok(points > 300, `${points}`);

  await choose(/^Join the leaderboard$/);
  await choose(/^Give a name$/);
  for (const step of [/^A B C/, /^A$/, /^A B C/, /^D$/, /^A B C/, /^A$/, /^Done$/, /^Save$/]) await choose(step);
  await page.locator(".card a[href*='league=assisted']").waitFor();
  const rows = await server.client().leaderboard("league=assisted");
  assert.partialDeepStrictEqual(rows, [{ name: "ADA", score: points, rank: 1 }]);

  // The coach's try takes the switch, and gives it back to the page's game.
  await page.waitForSelector(".coach[aria-busy=false]");
  for (const step of [/what would have worked$/, /^Try it$/]) await choose(step);
  await page.locator(".coach-try [role=status].sr-only").waitFor({ state: "attached" });
  while (await nextWayInTry()) await page.keyboard.press("Space");
  for (const step of [/^Back$/, /^Close$/, /^Play again$/]) await choose(step);
  await page.waitForSelector("[data-phase=ready]");
  await nextWay();
  await page.keyboard.press("Space");
  await frames(page, 30);
  assert.ok(await score(page) > 0);
});

browserTest("the menu's first control offers More time, and that game stays assisted after a reload", async (open) => {
  await using server = await startServer();
  const page = await open();
  await page.goto(server.url);
  await page.waitForSelector(".way:enabled:not([form])");
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await page.getByLabel(/^More time/).check();
  await page.getByLabel("Game speed").selectOption("0.5");

  await visit(page, `${server.url}/play`);
  await page.getByText("50% of its speed").waitFor();
  await startPlaying(page);
  const before = await ticksSoFar(page);
  await resume(page);
  await frames(page, 20, 100);
  const slowTicks = await ticksSoFar(page) - before;
  assert.ok(Math.abs(slowTicks - 60) < 12, `${slowTicks} ticks in two seconds`);

  await button(page, "Settings").click();
  await page.locator("summary", { hasText: "Assists" }).click();
  await page.getByLabel("None").check();
  await page.reload();
  await button(page, "Continue").click();
  await playUntil(page, "playing");
  await page.locator(".extra").getByText("Assisted").waitFor();
  server.skip(HOUR);
  await playUntil(page, "over");
  await giveName(page, "Ada");
  await page.locator(".card a[href*='league=assisted']").waitFor();
  assert.deepEqual(await server.client().leaderboard(), []);

  // The next game is an ordinary one.
  await button(page, "Play again").click();
  await playUntil(page, "over");
  await eventually(async () => assert.equal((await server.client().leaderboard()).length, 1));
});

browserTest(
  "a game that waits stands still at a junction until a key is pressed, however long one is held",
  async (open) => {
    await using server = await startServer();
    const page = await open();
    await visit(page, `${server.url}/play?assist=wait`);
    await page.getByText("waits at each junction").waitFor();
    assert.equal(new URL(page.url()).search, "");
    await startPlaying(page);
    await page.keyboard.down("ArrowLeft");
    await frames(page, 50, 200);
    const atJunction = await ticksSoFar(page);
    await resume(page);
    await page.keyboard.press("ArrowUp");
    await frames(page, 50, 200);
    assert.equal(await ticksSoFar(page), atJunction);
    await resume(page);
    await page.keyboard.press("ArrowDown");
    await frames(page, 50, 200);
    assert.equal(await phase(page), "playing");
    assert.ok(await score(page) >= 60);
  },
);
