import assert from "node:assert/strict";
import { frames, playUntil, takeOverFrames } from "../game/driver.ts";
import { accessFaults } from "../support/access.ts";
import { browserTest } from "../support/browser.ts";
import { eventually } from "../support/eventually.ts";
import { button } from "../support/page.ts";
import { startServer } from "../support/server.ts";
import { clubOf } from "./support.ts";

const press = (page, name) => button(page, name).last().click();
const check = async (page) => assert.deepEqual(await accessFaults(page), []);

async function startAndScore(page) {
  await page.getByText("Start goes on").waitFor();
  await press(page, "Start");
  await page.waitForSelector(".game:not([data-phase=title])");
  await playUntil(page, "playing");
  await frames(page, 30);
}

browserTest("a club is made, joined by a name, and holds an event whose one try is hard to lose", async (open) => {
  await using server = await startServer();
  const ada = await open("desktop", { timezoneId: "Asia/Tokyo", reducedMotion: "reduce" }), bo = await open("phone");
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
  const club = ada.url(), invite = await ada.locator(".invite").inputValue();
  await ada.getByLabel("Name", { exact: true }).fill("Winter Cup");
  await ada.getByLabel("Classic").check();
  await ada.getByLabel("Tries").fill("1");
  for (const link of [club, "http://game:port"]) {
    await ada.getByLabel("Other mazes").fill(link);
    await press(ada, "Add event");
    await ada.getByText(`${link} is not a link to a maze`).waitFor();
  }
  await ada.getByLabel("Other mazes").fill(`${server.url}/play?course=random`);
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
  await startAndScore(bo);
  await bo.reload();
  await bo.getByRole("list", { name: "Saved games" }).waitFor();
  await bo.getByText("No tries left. Start goes on").waitFor();
  await startAndScore(bo);
  await press(bo, "Pause");
  await press(bo, "Restart");
  await bo.getByText("1 of 1 in the event. No tries left.").waitFor();
  await bo.getByText("Rank 1 of 1 in The Office").waitFor();
  await press(bo, "Play again");
  await bo.getByText("You have no tries left").waitFor();

  await ada.getByRole("link", { name: "Bo", exact: true }).waitFor();
  await check(ada);
  await bo.goto(event);
  await check(bo);
  await ada.goto(club);
  await press(ada, "Remove: Bo");
  await press(ada, "Remove");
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
