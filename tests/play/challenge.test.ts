/** Taking a shared run on. */
import assert from "node:assert/strict";
import { DAY_MS } from "../../lib/engine/rules/course.ts";
import { formatNumber } from "../../lib/plumbing/messages/mod.ts";
import { accessFaults } from "../support/access.ts";
import { browserTest } from "../support/browser.ts";
import { becomeClient, WITH_CLIPBOARD } from "../support/page.ts";
import { startServer } from "../support/server.ts";
import { HIGH, LOW } from "../support/store.ts";
import { botSticks, canvasPixels, frames, giveName, playUntil, pressSticks, score, start, visit } from "./driver.ts";
import { fixSeeds, landBotRun, SEED } from "./runs.ts";

browserTest("a challenge is ranked, gives the true verdict, and is sent back as the player's own run", async (open) => {
  await using server = await startServer();
  const { id, game } = await landBotRun(server, "<b>Ada", "arcade", 3000);
  const toBeat = formatNumber(game.score);
  const page = await open("desktop", WITH_CLIPBOARD);
  await visit(page, `${server.url}/replays/${id}`);
  await page.locator("a:focus", { hasText: `Beat <b>Ada's ${toBeat}` }).waitFor();
  await page.keyboard.press("Enter");
  await page.waitForURL(`${server.url}/play?rival=${id}`);
  await page.waitForSelector("[data-phase=ready]");
  await page.locator(".rival", { hasText: `<b>Ada ${toBeat}` }).waitFor();

  // The game is lost long before the rival's run has ended.
  await playUntil(page, "over");
  const mine = await score(page);
  await page.getByText(`${formatNumber(game.score - mine)} short of <b>Ada's ${toBeat}`).waitFor();
  server.skip(600_000);
  await giveName(page, "Bo");
  await page.getByText("Rank 2 of 2", { exact: true }).waitFor();
  await page.getByRole("button", { name: "Send it back" }).click();
  await page.getByText("Link copied").waitFor();
  assert.deepEqual(await accessFaults(page), []);
  const sentBack = await page.evaluate(() => navigator.clipboard.readText());

  await page.evaluate(() => navigator.clipboard.writeText(""));
  await page.reload();
  await page.getByRole("button", { name: "Send it back" }).click();
  await page.getByText("Link copied").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), sentBack);

  await page.goto(`${server.url}/replays/${id}`);
  await page.locator(".challengers li", { hasText: `Bo ${formatNumber(mine)} lost` }).waitFor();
  assert.deepEqual(await accessFaults(page), []);
  await page.goto(sentBack);
  await page.getByRole("heading", { name: `Beat Bo's ${formatNumber(mine)}` }).waitFor();

  await page.goto(`${server.url}/play?rival=${(await server.client().play({ name: "Cy" })).id}#start`);
  await page.waitForSelector("[data-phase=ready]");
  await playUntil(page, "over");
  await page.getByText(`You beat Cy's 0 by ${await score(page)}!`).waitFor();
});

browserTest("a guest who beats a bot is offered the next, and is not asked to send anything back", async (open) => {
  await using server = await startServer();
  using _seeds = fixSeeds();
  const page = await visit(await open(), `${server.url}/play?rival=bronze-arcade-1-classic`, { rawStick: true });
  await start(page);
  await pressSticks(
    page,
    botSticks({ course: "classic", difficulty: "arcade", seed: SEED }, ({ score }) => score > 2600).sticks,
  );
  await playUntil(page, "over");
  await page.getByRole("button", { name: "Join the leaderboard" }).waitFor();
  assert.match(await page.locator(".verdict").textContent(), /^You beat Rusty Bot's 2,500 by [\d,]+!$/);
  const next = await page.getByRole("link", { name: "Race Sterling" }).getAttribute("href");
  assert.equal(next, "/play?rival=silver-arcade-1-classic");
});

browserTest("a sender hears once that they were beaten, and an ordinary visit asks nothing about it", async (open) => {
  await using server = await startServer();
  const [ada, bo] = [server.client(), server.client()];
  const { id, player } = await ada.play(LOW);
  const page = await open("phone");
  await becomeClient(page, ada);
  let asked = 0;
  page.on("request", (request) => asked += Number(request.url().endsWith("/challenges")));
  async function openGuide() {
    const answered = page.waitForResponse((response) => response.url().includes("/api/me?player="));
    await page.goto(`${server.url}/how-to-play`);
    await answered;
  }
  await openGuide();

  const { ticket } = (await bo.post("/api/runs", { course: "classic", rival: id })).body;
  const { body: win } = await bo.post("/api/scores", { ticket, name: "Bo", ...HIGH });
  await openGuide();
  const notice = page.getByRole("alert").filter({ hasText: `Bo beat your 0 with ${win.score}.` });
  await notice.getByRole("link", { name: "Win it back" }).click();
  await page.getByRole("heading", { name: `Beat Bo's ${win.score}` }).waitFor();

  await openGuide();
  await page.goto(`${server.url}/players/${player}`);
  await page.locator("#challenges").getByRole("link", { name: "Win it back" }).waitFor();
  assert.deepEqual(await accessFaults(page), []);
  assert.equal(asked, 1);
});

browserTest("play does not wait for a rival that hangs, who joins in on a second try", async (open) => {
  await using server = await startServer();
  const { id } = await server.client().play({ ticks: 900, inputs: "0R" });
  const page = await open();
  await page.route("**/api/replays/*", () => {}, { times: 1 });
  await visit(page, `${server.url}/play?rival=${id}`);
  await start(page);
  await frames(page, 10);
  const alone = await canvasPixels(page);
  await frames(page, 1);
  assert.equal(await canvasPixels(page), alone);
  await page.locator(".rival").getByRole("button", { name: "Try again" }).click();
  await page.waitForFunction(
    (alone) => (globalThis.frame(), document.querySelector(".screen canvas").toDataURL() !== alone),
    alone,
    { polling: 100 },
  );
  assert.equal(await page.locator(".game").getAttribute("data-phase"), "ready");
});

browserTest("a past day's Rush says first that it is unranked, and can be practised from", async (open) => {
  await using server = await startServer();
  server.skip(Date.parse("2026-05-05T12:00Z") - server.store.now());
  const course = "rush-2026-05-05";
  const { id, score: points } = await server.client().play({ course, ticks: 400, inputs: "0L" });
  server.skip(DAY_MS);
  const page = await visit(await open("phone"), `${server.url}/replays/${id}`);
  await page.getByRole("link", { name: "Beat Ada's" }).tap();
  await page.getByText("Unranked. It is ranked only on its own day.").waitFor();
  assert.equal(await page.locator(".game").getAttribute("data-phase"), "title");

  await page.goto(`${server.url}/play?from=${id}&tick=400`);
  await page.getByText("of Ada's run").waitFor();
  assert.ok(points > 0 && await score(page) > 0);
});

Deno.test("an address that names a run plays its course, whatever else it says", async () => {
  await using server = await startServer();
  const ada = server.client();
  const { id } = await ada.play({ course: "level-ballroom", difficulty: "easy" });
  for (const query of [`rival=${id}`, `course=classic&difficulty=hunter&rival=${id}`]) {
    assert.match((await ada.get(`/play?${query}`)).text, /<title>Beat Ada's 0 .*Ballroom on easy/);
  }
  assert.equal((await ada.get(`/play?from=${id}&tick=-1`)).status, 400);
  await ada.delete(`/api/scores/${id}`);
  for (const name of ["rival", "from"]) assert.equal((await ada.get(`/play?${name}=${id}`)).status, 404);
});
