import assert from "node:assert/strict";
import { advance, openReplay } from "../../lib/mod.ts";
import { browserTest } from "../support/browser.ts";
import { startServer } from "../support/server.ts";
import { botSticks, canvasPixels, frames, pressSticks, score, start, visit } from "./driver.ts";
import { landBotRun } from "./runs.ts";

const tick = async (page) => Number(await page.locator(".game").getAttribute("data-tick"));

browserTest("a replay plays, pauses, steps, changes speed, seeks, links to a moment and downloads", async (open) => {
  await using server = await startServer();
  const { id, replay, game } = await landBotRun(server, "</script><b>Zoë");
  const page = await open("desktop", { permissions: ["clipboard-read", "clipboard-write"] });
  await visit(page, `${server.url}/replays/${id}`);
  assert.equal(await page.locator("h1").innerText(), "</script><b>Zoë");
  assert.match(await page.locator("meta[property='og:title']").getAttribute("content"), /Zoë scored [\d,]+/);
  await frames(page, 61);
  assert.equal(await tick(page), 60);
  for (const [speed, after] of [["8", 540], ["0.25", 555]]) {
    await page.getByLabel("Speed").selectOption(speed);
    await frames(page, 60);
    assert.equal(await tick(page), after);
  }
  for (const name of ["Step forward", "Step forward", "Step back"]) await page.getByRole("button", { name }).click();
  await frames(page, 30);
  assert.equal(await tick(page), 556);

  const pictures = [];
  for (const moment of [3001, replay.ticks, 700, 3001]) {
    await page.getByLabel("Seek").fill(`${moment}`);
    await frames(page, 1);
    const played = openReplay(replay);
    advance(played, moment);
    assert.equal(await score(page), played.game.score);
    pictures.push(await canvasPixels(page));
  }
  assert.ok(pictures[0] === pictures[3] && pictures[0] !== pictures[2]);
  assert.equal(await page.locator(".milestones .board").count(), game.board - 1);
  assert.ok(await page.locator(".milestones .death").count() >= 3);

  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download").click()]);
  assert.deepEqual(JSON.parse(Deno.readTextFileSync(await download.path())), replay);
  await page.getByRole("button", { name: "Share moment" }).click();
  await page.getByText("Link copied").waitFor();
  await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await page.waitForSelector("[data-tick='3001']");
});

browserTest("a race is the same seed, unranked, with the gap live", async (open) => {
  await using server = await startServer();
  const { id, replay } = await landBotRun(server, "Ada", "easy", 3000);
  const page = await visit(await open(), `${server.url}/replays/${id}`, { rawStick: true });
  await page.getByRole("link", { name: "Race this run" }).click();
  await page.getByText("You are racing").waitFor();
  await start(page);
  const { sticks, game } = botSticks(replay, ({ tick }) => tick === 2000);
  await pressSticks(page, sticks);
  assert.deepEqual([await score(page), await page.locator(".gap").innerText()], [game.score, "0 ahead"]);
  await frames(page, 50, 200);
  assert.match(await page.locator(".gap").innerText(), /^[1-9][\d,]* behind$/);
  assert.equal(server.log.filter((line) => line.includes("/api/runs")).length, 1);
});

browserTest("a replay or a race whose request fails says so, and tries again when asked", async (open) => {
  await using server = await startServer();
  const { id } = await landBotRun(server, "Ada", "arcade", 300);
  const page = await open("phone", { viewport: { width: 360, height: 560 } });
  const busy = {
    status: 503,
    headers: { "retry-after": "600" },
    json: { error: { code: "unavailable", message: "Busy." } },
  };
  for (const [path, loaded] of [[`/play?race=${id}`, "You are racing"], [`/replays/${id}`, "Ready!"]]) {
    await page.route("**/api/replays/*", (route) => route.fulfill(busy), { times: 1 });
    await page.goto(server.url + path);
    await page.getByRole("alert").filter({ hasText: "Busy." }).getByRole("button", { name: "Try again" }).tap();
    await page.getByText(loaded).waitFor();
    const maze = await page.locator(".screen canvas").boundingBox(), panel = await page.locator(".side").boundingBox();
    const apart = maze.y + maze.height <= panel.y || panel.y + panel.height <= maze.y;
    assert.ok(apart && maze.width > 200, `on a small phone, ${path} shows a maze ${maze.width} px wide`);
  }
});
