import assert from "node:assert/strict";
import type { Frame, Page } from "playwright-core";
import { dailyRushCourse } from "../../lib/engine/rules/course.ts";
import { moderatedKind } from "../../lib/moderation/server/reports.ts";
import { frames, phase, playUntil, score, takeOverFrames } from "../play/driver.ts";
import { fillSite } from "../site/every-page.ts";
import { browserTest } from "../support/browser.ts";
import { eventually } from "../support/eventually.ts";
import { startServer, type TestServer } from "../support/server.ts";

const MAZE = ["#########", "#o..P...#", "#.#####.#", "#...G...#", "#########"].join("\n");
const NAME = `"><b>Mine & yours`;

const refusesFrames = ({ headers }) => headers.get("Content-Security-Policy").includes("frame-ancestors 'none'");
const oEmbed = (server: TestServer, url: string, more = "") =>
  server.client().get(`/api/oembed?url=${encodeURIComponent(url)}${more}`);

/** A long page of another site: "localhost" is not the same site as the game's 127.0.0.1. */
function startBlog(code: string) {
  const html = `<!doctype html><meta name=viewport content="width=device-width"><body style="margin:0;height:4000px">
    <input autofocus aria-label=Comment><br>${code}`;
  const server = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {} },
    () => new Response(html, { headers: { "Content-Type": "text/html" } }),
  );
  return { url: `http://localhost:${server.addr.port}`, [Symbol.asyncDispose]: () => server.shutdown() };
}

/** Gives the frame, which the driver can play as it does a page. */
async function openBlog(page: Page, url: string) {
  await page.addInitScript(`if (top !== self) (${takeOverFrames})()`);
  await page.goto(url);
  const frame = (await (await page.waitForSelector("iframe")).contentFrame())!;
  await frame.waitForSelector(".game[style]");
  return frame as Frame & Page;
}

/** A press with no waiting for display frames, which the test has taken over. */
async function middleOf(frame: Frame, selector: string): Promise<[number, number]> {
  const { x, y, width, height } = (await frame.locator(selector).boundingBox())!;
  return [x + width / 2, y + height / 2];
}

Deno.test("only a maze's frame may be framed, and it sets no cookie", async () => {
  await using server = await startServer();
  const { me, paths } = await fillSite(server, ["Ann"]);
  for (const path of [...paths, "/embed", "/embed/classic/more", "/api/oembed"]) {
    assert.ok(refusesFrames(await me.get(path)), path);
  }
  assert.ok((await me.get("/play")).headers.has("Set-Cookie"));
  for (
    const course of ["classic", "campaign", "rush-today", "daily", "random", "level-citadel?difficulty=no", "nope"]
  ) {
    const answer = await me.get(`/embed/${course}`);
    assert.equal(answer.status, course === "nope" ? 404 : 200, course);
    assert.doesNotMatch(answer.headers.get("Content-Security-Policy")!, /frame-ancestors/);
    assert.equal(answer.headers.get("Set-Cookie"), null);
  }
});

Deno.test("oEmbed is found from a maze's page, fits the size asked for, and knows only this site's mazes", async () => {
  await using server = await startServer();
  const client = server.client();
  const id = await client.publish(`name: ${NAME}\n${MAZE}`);
  const page = await client.get(`/levels/${id}?difficulty=easy`);
  const address = page.text.match(/type="application\/json\+oembed" href="([^"]+)"/)![1].replaceAll("&amp;", "&");
  const { body } = await client.get(`${address.replace(server.url, "")}&maxwidth=300&maxheight=9000`);
  assert.deepEqual([body.version, body.title, body.width, body.height], ["1.0", NAME, 300, 640]);
  assert.ok(body.html.startsWith(`<iframe src="${server.url}/embed/level-${id}?difficulty=easy" title="&quot;`));
  assert.doesNotMatch(body.html, /<b>/);
  assert.match(body.html, / width="300" height="640" /);

  assert.match((await oEmbed(server, `${server.url}/levels/classic`)).body.html, /\/embed\/classic"/);
  const rush = await oEmbed(server, `${server.url}/play/?course=rush-today&difficulty=easy`);
  assert.match(rush.body.html, /\/embed\/rush-today"/, "a frame of today's Rush stays today's");
  assert.ok((await client.get("/embed/rush-today")).text.includes(dailyRushCourse(new Date(server.store.now()))));
  const ownPages = ["/clubs", "/levels/no", "/play?rival=0123456789abcdef"].map((path) => server.url + path);
  for (const url of ["https://example.invalid/levels/classic", ...ownPages, "x"]) {
    assert.equal((await oEmbed(server, url)).status, 404, url);
  }
  assert.equal((await oEmbed(server, `${server.url}/levels/classic`, "&format=xml")).status, 501);
  assert.equal((await oEmbed(server, `${server.url}/levels/classic`, "&maxwidth=0")).status, 400);
});

Deno.test("a hidden maze, and an erased player's, leave their frames", async () => {
  await using server = await startServer();
  const maker = server.client();
  const { player } = await maker.play();
  const hidden = await maker.publish(`name: Secret one\n${MAZE}`);
  const erased = (await maker.post("/api/levels", { text: `name: Secret two\n${MAZE}`, player })).body.id;
  async function assertGone(id: string) {
    const { status, text, headers } = await maker.get(`/embed/level-${id}`);
    assert.equal(status, 404);
    assert.match(text, /This maze is not here/);
    assert.doesNotMatch(text, /Secret/);
    assert.ok(!refusesFrames({ headers }));
    assert.equal((await oEmbed(server, `${server.url}/levels/${id}`)).status, 404);
  }
  for (const id of [hidden, erased]) assert.match((await maker.get(`/embed/level-${id}`)).text, /Secret/);
  await moderatedKind(server.store, "level").moderate(server.store, hidden, "hide");
  await assertGone(hidden);
  await maker.delete(`/api/players/${player}`);
  await assertGone(erased);
});

browserTest(
  "the copied code plays on another site, and takes no keys or scrolling until it is pressed",
  async (open) => {
    await using server = await startServer();
    const page = await open("desktop", { serviceWorkers: "allow" });
    const maker = await open("desktop", { permissions: ["clipboard-read", "clipboard-write"] });
    await maker.goto(`${server.url}/levels/first-bite`);
    await maker.getByRole("button", { name: "Embed" }).click();
    await maker.getByRole("button", { name: "Copy" }).click();
    await maker.getByText("Copied").waitFor();
    await using blog = startBlog(await maker.evaluate(() => navigator.clipboard.readText()));
    await maker.close();

    await page.addInitScript(() => navigator.serviceWorker.register = () => globalThis.hasAskedForWorker = true);
    const frame = await openBlog(page, blog.url);
    const scrolled = () => page.evaluate(() => scrollY);
    await page.keyboard.type("wasd p");
    await page.keyboard.press("Enter");
    assert.equal(await page.getByLabel("Comment").inputValue(), "wasd p");
    await page.mouse.move(240, 150);
    await page.mouse.wheel(0, 40);
    await eventually(async () => assert.equal(await scrolled(), 40));
    assert.equal(await phase(frame), "title");

    await page.mouse.click(240, 100);
    await playUntil(frame, "playing");
    const scrolledAtStart = await scrolled();
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("ArrowLeft");
    await frames(frame, 10, 100);
    assert.ok(await score(frame) > 0);

    await page.evaluate(() => document.querySelector("input")!.focus({ preventScroll: true }));
    await frame.waitForSelector("[data-phase=paused]");
    assert.equal(await scrolled(), scrolledAtStart);
    await page.keyboard.type("!");
    assert.equal(await page.getByLabel("Comment").inputValue(), "wasd p!");

    await page.mouse.click(...await middleOf(frame, ".embed-cover button"));
    await playUntil(frame, "over");
    await frame.getByRole("button", { name: "Play again" }).waitFor();
    const links = await frame.locator("a").evaluateAll((all) =>
      all.map((a) => `${a.target} ${a.getAttribute("href")}`)
    );
    assert.deepEqual(links, [
      "_blank /play?course=level-first-bite&difficulty=arcade",
      "_blank /leaderboard?course=level-first-bite&difficulty=arcade",
    ]);
    assert.deepEqual(await page.context().cookies(), []);
    assert.equal(await frame.evaluate(() => globalThis.hasAskedForWorker), undefined);
    const sinceFrame = server.log.slice(server.log.findIndex((line) => line.includes(" /embed/")));
    assert.deepEqual(sinceFrame.filter((line) => line.includes(" /api/")), []);
  },
);

browserTest("a sandboxed frame, which has no storage, plays Rush by touch", async (open) => {
  await using server = await startServer();
  const { body } = await oEmbed(server, `${server.url}/embed/rush`);
  await using blog = startBlog(body.html.replace("<iframe", '<iframe sandbox="allow-scripts"'));
  const page = await open("phone", { serviceWorkers: "allow" });
  const frame = await openBlog(page, blog.url);
  await assert.rejects(frame.evaluate(() => localStorage.length), /sandboxed/);
  const cdp = await page.context().newCDPSession(page);
  async function swipe(dx: number, dy: number) {
    for (let i = 0; i <= 4; i++) {
      const touchPoints = [{ x: 200 + dx * i / 4, y: 200 + dy * i / 4 }];
      await cdp.send("Input.dispatchTouchEvent", { type: i ? "touchMove" : "touchStart", touchPoints });
    }
    await cdp.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  await page.touchscreen.tap(...await middleOf(frame, ".embed-cover button"));
  await playUntil(frame, "playing");
  await swipe(0, -80);
  await swipe(80, 0);
  await frames(frame, 10, 100);
  assert.ok(await score(frame) > 0);
  assert.equal(await page.evaluate(() => scrollY), 0);

  await page.touchscreen.tap(...await middleOf(frame, "[aria-label=Pause]"));
  await frame.waitForSelector("[data-phase=paused]");
  await eventually(async () => {
    await swipe(0, -80);
    assert.ok(await page.evaluate(() => scrollY) > 0);
  });
});
