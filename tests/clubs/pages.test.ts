import assert from "node:assert/strict";
import { POLL_MS } from "../../islands/clubs/live.ts";
import { isolate } from "../../lib/plumbing/ui/format.ts";
import { frames, playUntil, score, takeOverFrames } from "../play/driver.ts";
import { accessFaults } from "../support/access.ts";
import { browserTest } from "../support/browser.ts";
import { eventually } from "../support/eventually.ts";
import { button } from "../support/page.ts";
import { HOUR, startServer } from "../support/server.ts";
import { clubOf } from "./support.ts";

const press = (page, name) => button(page, name).last().click();
const check = async (page) => assert.deepEqual(await accessFaults(page), []);

async function playOn(page, name, count = 30) {
  await press(page, name);
  await page.waitForSelector(".game:not([data-phase=title])");
  await playUntil(page, "playing");
  await frames(page, count);
}

/** A page of this person's browser, whose games move only when the test says. */
async function pageOf(open, who, url) {
  const page = await open("desktop");
  const [name, value] = who.cookie.split("=");
  await page.context().addCookies([{ name, value, url }]);
  await page.context().addInitScript(takeOverFrames);
  return page;
}

browserTest("a club is made, joined by a name, and holds an event whose one try is hard to lose", async (open) => {
  await using server = await startServer();
  const ada = await open("desktop", { timezoneId: "Asia/Tokyo", reducedMotion: "reduce" });
  const bo = await open("phone");
  await bo.addInitScript(takeOverFrames);
  // Bo's try is spent, but its answer never comes.
  const spent = Promise.withResolvers();
  await bo.route("**/api/runs", (route) => route.fetch().then(spent.resolve), { times: 1 });

  await ada.goto(server.url);
  await ada.getByRole("link", { name: "Clubs" }).click();
  await ada.getByLabel("The club's name").fill("The Office");
  await ada.getByLabel("Your name").fill("Ada");
  await press(ada, "Make the club");
  await press(ada, "Add event");
  const club = ada.url();
  const invite = await ada.locator(".invite").inputValue();
  await ada.getByLabel("Name", { exact: true }).fill("Winter Cup");
  await ada.getByLabel("Tries on each maze").fill("1");
  for (const link of [club, "http://game:port"]) {
    await ada.getByLabel("Other mazes").fill(link);
    await press(ada, "Add event");
    await ada.getByText(`${isolate(link)} is not a link to a maze`).waitFor();
  }
  await ada.getByLabel("Other mazes").fill(`${server.url}/play?course=random <${server.url}/play>!`);
  await check(ada);
  await press(ada, "Add event");
  await ada.getByText(/GMT\+9/).waitFor();
  await ada.getByText("Classic, arcade").waitFor();
  const event = ada.url();
  await ada.getByRole("link", { name: "Big screen" }).click();

  await bo.goto(invite);
  await bo.getByText("1 member.").waitFor();
  await bo.getByLabel("Your name").fill("Bo");
  await check(bo);
  await press(bo, "Join");
  await bo.waitForURL(club);
  await check(bo);
  await bo.getByRole("link", { name: "Winter Cup" }).click();
  await bo.locator("li", { hasText: "Classic" }).getByRole("link", { name: "Play" }).click();
  await bo.getByText("1 of 1 try left. Start spends one").waitFor();
  assert.ok(!server.log.some((line) => line.includes("/api/runs")));

  await press(bo, "Start");
  await spent.promise;
  await bo.goto(event);
  await bo.getByRole("link", { name: "Continue" }).click();
  server.skip(60_000);
  await bo.getByText("Start goes on").waitFor();
  await playOn(bo, "Start");
  const before = await score(bo);
  await bo.reload();
  await bo.getByText(`No tries left. This one is under way, at ${before} points.`).waitFor();
  await playOn(bo, "Continue");
  await press(bo, "Pause");
  const final = await score(bo);
  assert.ok(final > before);
  await press(bo, "Quit");
  await bo.getByText("On the leaderboard! No tries left.").waitFor();
  assert.equal(await button(bo, "Play again").count(), 0);

  await ada.getByRole("link", { name: `${final}`, exact: true }).waitFor();
  await ada.getByRole("link", { name: "Bo", exact: true }).waitFor();
  await check(ada);
  await bo.goto(event);
  await check(bo);
  await ada.goto(club);
  await press(ada, "Remove: Bo");
  await press(ada, "Remove");
  await ada.getByText("1 member").waitFor();
  await bo.reload();
  await bo.getByText("None of your clubs").waitFor();
  assert.ok(!server.log.join().includes(new URL(invite).hash.slice(1)));
});

browserTest("the big screen fits its screen, however long the names and many the courses", async (open) => {
  await using server = await startServer();
  const { people, addEvent } = await clubOf(server, ...Array.from({ length: 10 }, (_, i) => `${"W".repeat(19)}${i}`));
  const courses = ["classic", ...Array.from({ length: 9 }, (_, i) => `random-${i}`)];
  const event = await addEvent({ name: "W".repeat(40), courses });
  for (const who of people) await event.play(who, { ticks: 1, inputs: "" });
  const page = await open("desktop", { extraHTTPHeaders: { Cookie: people[0].cookie } });
  await page.goto(`${server.url}${event.api.replace("/api", "")}/screen`);
  await page.getByText(/Page \d of 2/).waitFor();
  // It fits itself again once its font has come.
  await page.evaluate(() => document.fonts.ready.then(() => {}));
  await eventually(async () => {
    const { y, height } = await page.locator("footer").boundingBox();
    assert.ok(y + height <= page.viewportSize().height);
  });
});

browserTest(
  "a try that is left counts, is offered to nobody else, and is not offered after the event",
  async (open) => {
    await using server = await startServer();
    const { people: [ada], addEvent } = await clubOf(server, "Ada");
    const event = await addEvent({ tries: 2 });
    const address = server.url + event.api.replace("/api", "");
    const page = await pageOf(open, ada, server.url);
    await page.goto(address);
    await page.getByRole("link", { name: "Play", exact: true }).last().click();
    await playOn(page, "Start", 0);
    server.skip(60_000);
    await frames(page, 30);
    const points = await score(page);
    const tryPage = page.url();
    await page.goto(`${address}/warm-up?course=classic`);
    await page.getByText("A warm-up does not count for the event.").waitFor();
    await eventually(async () => assert.deepEqual(await event.scores(), [points]));

    await page.getByRole("link", { name: "← Event" }).click();
    await page.getByRole("link", { name: "Continue" }).waitFor();
    await page.goto(`${server.url}/clubs`);
    await page.getByLabel("The club's name").fill("Another");
    await page.getByLabel("Your name").fill("Bo");
    await press(page, "Make the club");
    await page.getByRole("heading", { name: "Another" }).waitFor();
    await page.goto(tryPage, { waitUntil: "commit" });
    await page.getByText("who is not in this club").waitFor();
    assert.equal(await page.locator("main .primary").count(), 0);
    await press(page, "Play as Ada");
    await page.getByRole("link", { name: "Continue" }).waitFor();

    server.skip(2 * HOUR);
    await page.goto(tryPage);
    await page.getByText("The event has ended.").waitFor();
    await press(page, "Back");
    await page.getByText("Ended", { exact: true }).waitFor();
    assert.equal(await page.locator("main .primary").count(), 0);
    assert.deepEqual(await event.scores(), [points]);
  },
);

browserTest("an open club page follows its club, and a refused deletion says so", async (open) => {
  await using server = await startServer();
  const { id, api, people: [ada, bo, cy] } = await clubOf(server, "Ada", "Bo", "Cy");
  const page = await pageOf(open, ada, server.url);
  await page.clock.install();
  await page.goto(`${server.url}/clubs/${id}`);
  await press(page, "Delete club");
  await ada.delete(`${api}/members/${cy.player}`);
  const { invite } = (await ada.get(api)).body;
  await eventually(async () => {
    await page.clock.runFor(POLL_MS);
    assert.ok((await page.locator(".invite").inputValue()).endsWith(invite));
  });
  await page.getByText("2 members").waitFor();

  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 1000));
  await ada.delete(`${api}/members/${ada.player}`);
  await press(page, "Delete club");
  await page.getByRole("alert").getByText("None of your clubs").waitFor();
  assert.equal((await bo.get(api)).status, 200);
});

browserTest("deleting an event succeeds at the second press, when the first one's answer was lost", async (open) => {
  await using server = await startServer();
  const { id, people: [ada], addEvent } = await clubOf(server, "Ada");
  const event = await addEvent();
  const page = await pageOf(open, ada, server.url);
  await page.goto(server.url + event.api.replace("/api", ""));
  await page.route(`**${event.api}`, (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press(page, "Delete event");
  await press(page, "Delete event");
  await page.getByRole("dialog").getByRole("alert").getByText(/./).waitFor();
  assert.equal((await ada.get(event.api)).status, 404);
  await press(page, "Delete event");
  await page.waitForURL(`${server.url}/clubs/${id}`);
});

browserTest("where tries are unlimited, one that is its player's best is sent every minute", async (open) => {
  await using server = await startServer();
  const { people: [ada], addEvent } = await clubOf(server, "Ada");
  const event = await addEvent({ tries: null });
  const page = await pageOf(open, ada, server.url);
  // Only the test lets a minute pass.
  await page.addInitScript(() => {
    const setRealInterval = setInterval;
    globalThis.setInterval = (act, ms) => ms === 60_000 ? globalThis.passMinute = act : setRealInterval(act, ms);
  });
  const sent = [];
  page.on("request", (request) => request.url().endsWith("/api/scores") && sent.push(request.postDataJSON()));
  await page.goto(`${server.url}${event.api.replace("/api", "")}/play?course=classic&player=${ada.player}`);
  await playOn(page, "Start", 0);
  server.skip(60_000);
  await frames(page, 60);
  const points = await score(page);
  await page.evaluate("passMinute()");
  await eventually(async () => assert.deepEqual(await event.scores(), [points]));

  await press(page, "Pause");
  await press(page, "Quit");
  await page.getByText("On the leaderboard!").waitFor();
  await playOn(page, "Play again", 20);
  assert.ok(await score(page) > 0);
  await page.evaluate("passMinute()");
  await page.evaluate(() => fetch("/healthz").then(() => {}));
  assert.equal(sent.filter(({ unfinished }) => unfinished).length, 1);
});
