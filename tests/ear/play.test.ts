import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { frames, phase, playUntil, visit } from "../play/driver.ts";
import { accessFaults, FOR_AUDIT } from "../support/access.ts";
import { browserTest } from "../support/browser.ts";
import { button } from "../support/page.ts";
import { startServer } from "../support/server.ts";
import { eavesdrop, listen, playByEar, recognise, takeLesson } from "./listener.ts";

const FIRST_BITE = "/play?course=level-first-bite&difficulty=easy";

/** The seed is fixed, so that the ghosts wander the same way each time. */
async function arrive(page: Page, url: string) {
  await page.addInitScript(eavesdrop);
  await page.route("**/api/tickets", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, json: { ...await response.json(), seed: 1 } });
  });
  return visit(page, url);
}

async function start(page: Page) {
  await button(page, "Start").press("Enter");
  await page.waitForSelector("[data-phase=ready]");
}

browserTest("a player who only listens takes the lesson and clears First Bite", async (open) => {
  await using server = await startServer();
  const page = await arrive(await open(), `${server.url}/play?assist=ear`);
  await page.getByRole("link", { name: "Start with a simple maze" }).press("Enter");
  await page.waitForURL(server.url + FIRST_BITE);
  const lessons = await takeLesson(page);
  assert.equal(lessons.size, 10);
  await button(page, "Close").press("Enter");
  await start(page);
  const { transcript } = await playByEar(page, lessons);
  assert.match(transcript, /You won with [\d,]+ points/);
  assert.equal(await phase(page), "won");
});

browserTest("keys and buttons describe the game, a wall knocks, and a pause ends with the ways out", async (open) => {
  await using server = await startServer();
  const page = await arrive(await open("desktop", FOR_AUDIT), `${server.url}${FIRST_BITE}&assist=ear`);
  const lessons = await takeLesson(page);
  const hear = async () => (await listen(page)).sounds.map((sound) => recognise(lessons, sound));
  const waysHeard = async () => (await hear()).filter(({ meaning }) => /with dots/.test(meaning)).map(({ way }) => way);
  const answerTo = (key) => page.keyboard.press(key).then(() => listen(page)).then(({ words }) => words);
  const toolbar = page.getByRole("application").getByRole("toolbar");
  const hasFocus = () => toolbar.evaluate((element) => element === document.activeElement);

  await button(page, /^Test me/).press("Enter");
  await page.waitForFunction(() => heard.sounds.length > 0, null, { polling: 10 });
  const [{ way }] = await hear();
  await button(page, new RegExp(`^${way}$`, "i")).press("Enter");
  assert.equal((await listen(page)).words, `Yes, it was ${way}.`);
  assert.deepEqual(await accessFaults(page), []);
  await page.keyboard.press("Escape");

  await start(page);
  await playUntil(page, "playing");
  assert.deepEqual(await waysHeard(), ["right", "left"]);
  assert.ok(await hasFocus());
  assert.deepEqual(await accessFaults(page), []);
  const ways = await answerTo("1");
  assert.match(ways, /^Right: dots\. Left: dots\. Nearest dot: \w+, \d steps?\. Row 17 of 18, column 9 of 18\.$/);
  assert.equal(await answerTo("1"), ways);
  assert.match(await answerTo("2"), /^Ghost, red: \w+, \d+ steps\. Ghost, pink/);
  await button(page, "Score").click();
  assert.match((await listen(page)).words, /^Score 0\. \d+ dots left\. Maze 1\. 5 lives left\.$/);
  await page.keyboard.press("ArrowDown");
  assert.deepEqual(await hear(), [{ meaning: "A knock: a wall.", way: "down", isSoft: false }]);
  await page.keyboard.press("4");
  assert.deepEqual(await waysHeard(), ["right", "left"]);

  assert.equal(await answerTo("p"), "Paused");
  await page.keyboard.press("p");
  await playUntil(page, "playing");
  await frames(page, 2);
  assert.deepEqual(await waysHeard(), ["right", "left"]);
  assert.ok(await hasFocus());
  await page.keyboard.press("m");
  await page.getByRole("alert").getByText("The sound is off.").waitFor();

  // The coach's try has the same keys and the same application, in its dialog.
  const { id } = await server.client().play({ ticks: 1800, inputs: "0L" });
  await page.goto(`${server.url}/replays/${id}`);
  await button(page, /what would have worked/).click();
  await button(page, "Try it").click();
  await toolbar.waitFor();
  assert.ok(await hasFocus());
  assert.match(await answerTo("2"), /Ghost, \w+: \w+, \d+ steps/);
  assert.deepEqual(await accessFaults(page), []);
});
