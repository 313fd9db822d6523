/** How players' mazes are found, liked, replaced, and left behind by an erased maker. */
import * as fc from "fast-check";
import assert from "node:assert/strict";
import { readRecords } from "../../lib/hosting/backup/read-records.ts";
import { writeRecords } from "../../lib/hosting/backup/write-records.ts";
import { readIntersection } from "../../lib/levels/server/intersection.ts";
import { findLevel } from "../../lib/levels/server/read-levels.ts";
import { stageLevelUnchecked } from "../../lib/levels/server/write-levels.ts";
import { playReplay } from "../../lib/mod.ts";
import { Bulk } from "../../lib/plumbing/store/bulk.ts";
import { finishJobs } from "../../lib/plumbing/store/job-queues.ts";
import { STORE_FORMAT } from "../../lib/plumbing/store/records.ts";
import { changeMatch, storeMatch } from "../../lib/together/server/write-matches.ts";
import { startServer } from "../support/server.ts";
import { assertRefused, corridor, dump, linkDevice, memoryStore, WIN } from "../support/store.ts";

const WEEK_MS = 7 * 24 * 3_600_000;
const PROOF = { seed: 1, ...WIN };

async function titles(client, query) {
  const { body, text } = await client.get(`/api/levels?${new URLSearchParams(query)}`);
  assert.ok(body.levels, text);
  return body.levels.map(({ name }) => name);
}

async function assertSurvivesExport(store) {
  using copy = await memoryStore(store.now);
  await writeRecords(copy, readRecords(store, STORE_FORMAT), STORE_FORMAT);
  const [before, after] = await Promise.all([store, copy].map(dump));
  const isOwn = ({ key }) => !["meta", "link"].includes(key[0]);
  assert.deepEqual(after.filter(isOwn), before.filter(isOwn));
}

Deno.test("search finds words of a title or author in any script, case and accents", async () => {
  await using server = await startServer();
  const ada = server.client();
  const names = [
    "Crème brûlée",
    "Große Straße",
    "東京の迷路",
    "ΟΔΟΣ Ёлка",
    "เขาวงกตใหญ่",
    "مَتاهة",
    "Creme egg 👻",
    "ﷺ".repeat(60),
  ];
  for (const name of names) {
    await ada.publish(corridor(`name: ${name}\nauthor: ${name === names[1] ? "Łukasz" : "Zoë"}`));
    server.skip(1000);
  }
  const finds = {
    "CREME": [6, 0],
    "brulee, crème!": [0],
    "strasse lukasz": [1],
    "strasse zoe": [],
    "迷路": [2],
    "京": [2],
    "京都": [],
    "οδός елка": [3],
    "วงกต": [4],
    "متاهة": [5],
    "👻": [6],
    "?!": [],
    "brul": [0],
    "eggs": [6],
    "cremes brulees": [0],
    "brut": [],
    "rème": [],
  };
  for (const [search, found] of Object.entries(finds)) {
    assert.deepEqual(await titles(ada, { search }), found.map((i) => names[i]), search);
  }
  assertRefused(await ada.get(`/api/levels?search=${"a".repeat(101)}`), "bad_request", /100 characters/);
});

Deno.test("search finds a maker's mazes by the name that the maker has now", async () => {
  await using server = await startServer();
  const home = server.client();
  const { player } = await home.play({ name: "Lovelace" });
  await home.publish(corridor("name: Spirals"));
  const finds = async (search) => (await titles(server.client(), { search })).join();
  assert.equal(await finds("lovelace spiral"), "Spirals");
  assert.match((await home.get("/levels?search=love&show=all")).text, /<bdi>Lovelace/);

  await home.request("PATCH", `/api/players/${player}`, { name: "Byron" });
  assert.deepEqual([await finds("lovelace"), await finds("byron")], ["", "Spirals"]);
  const heir = await home.play({ name: "King" });
  await home.post(`/api/players/${heir.player}/merge`, { player });
  await finishJobs(server.store);
  assert.deepEqual([await finds("byron"), await finds("king")], ["", "Spirals"]);
  await assertSurvivesExport(server.store);
});

Deno.test("a word with a hyphen or an apostrophe is found with it, without it, or by its parts", async () => {
  await using server = await startServer();
  const home = server.client();
  await home.publish(corridor("name: O’Neil's Tic-Tac"));
  for (const search of ["oneil", "o'neil", "neil", "tictac", "tic-tac", "tac"]) {
    assert.equal((await titles(home, { search })).length, 1, search);
  }
});

Deno.test("the pages of a search hold each match once, among many words that begin alike", async () => {
  await using server = await startServer();
  const ada = server.client();
  const first = await findLevel(server.store, await ada.publish(corridor("name: Other")));
  const names = Array.from({ length: 300 }, (_, n) => n % 9 ? `Stack ${n}` : `Stars ${n}`);
  const bulk = new Bulk();
  for (const [n, name] of names.entries()) {
    stageLevelUnchecked(bulk, null, { ...first, id: String(n).padStart(16, "0"), name, at: first.at - n });
  }
  await bulk.writeTo(server.store);
  const pages = [];
  for (let cursor = ""; cursor !== null;) {
    const { body } = await ada.get(`/api/levels?search=star&cursor=${cursor}`);
    pages.push(body.levels.map(({ name }) => name));
    cursor = body.cursor;
  }
  assert.deepEqual(pages.flat(), names.filter((name) => name.startsWith("Stars")));
  assert.deepEqual(pages.map(({ length }) => length), [12, 12, 10]);
});

Deno.test("a title takes two keys of the search index for each word at most", async () => {
  await using server = await startServer();
  const words = Array.from({ length: 15 }, (_, i) => `${i.toString(36)}xy`);
  await server.client().post("/api/levels", {
    text: corridor(`name: ${words.join(" ")}\nauthor: Lovelace`),
    win: PROOF,
  });
  assert.equal((await dump(server.store)).filter(({ key }) => key[0] === "levelTerm").length, 15 + 2);
});

Deno.test("a search finds at once the one old maze in which two common words meet, or one is cleared", async () => {
  await using server = await startServer();
  const ada = server.client();
  const bulk = new Bulk();
  const first = await findLevel(server.store, await ada.publish(corridor("name: Red castle\nauthor: Ada")));
  await ada.play({ course: `level-${first.id}`, ...WIN });
  for (let n = 1; n <= 800; n++) {
    const [name, clears] = n % 2 ? ["Red", 0] : ["Castle", 1];
    stageLevelUnchecked(bulk, null, { ...first, id: String(n).padStart(16, "0"), name, clears, at: first.at + n });
  }
  await bulk.writeTo(server.store);
  for (const query of ["castle+red", "ada+red+castle", "red&show=cleared"]) {
    const { levels, cursor } = (await ada.get(`/api/levels?search=${query}`)).body;
    assert.deepEqual([levels.map(({ id }) => id), cursor], [[first.id], null], query);
  }

  // With more to pass over than one page may read, it is on the next.
  const more = new Bulk();
  for (let n = 801; n <= 1400; n++) {
    const name = n % 2 ? "Red" : "Castle";
    stageLevelUnchecked(more, null, { ...first, id: String(n).padStart(16, "0"), name, at: first.at + n });
  }
  await more.writeTo(server.store);
  const { levels, cursor } = (await ada.get("/api/levels?search=castle+red")).body;
  assert.deepEqual(levels, []);
  assert.equal((await ada.get(`/api/levels?search=castle+red&cursor=${cursor}`)).body.levels[0].id, first.id);
});

Deno.test("the wordiest of mazes can replace another, and is found by its last words", async () => {
  await using server = await startServer();
  const ada = server.client();
  let replaces;
  for (const letter of ["𐐀", "𐐁"]) {
    const words = Array.from({ length: 25 }, (_, i) => letter + letter + String.fromCodePoint(0x10402 + i));
    const text = corridor(`name: ${words.slice(0, 15).join(" ")}\nauthor: ${words.slice(15).join(" ")}`);
    replaces = (await ada.post("/api/levels", { text, replaces, win: { seed: 1, ...WIN } })).body.id;
    assert.equal((await titles(ada, { search: words.slice(-2).join(" "), show: "cleared" })).length, 1);
  }
  assert.equal((await titles(ada, {})).length, 1);
});

Deno.test("an intersection holds just what the lists share, however little that is", async () => {
  const steps = fc.array(fc.integer({ min: 1, max: 7 }), { minLength: 1, maxLength: 3 });
  const property = fc.asyncProperty(steps, fc.integer({ min: 0, max: 1 }), async (steps, shift) => {
    using store = await memoryStore();
    const bulk = new Bulk();
    const all = Array.from({ length: 2400 }, (_, n) => n);
    const isIn = (n, list) => (n + shift * list) % steps[list] === 0;
    const idOf = (n) => String(n).padStart(4, "0");
    steps.forEach((_, list) => all.forEach((n) => isIn(n, list) && bulk.set([list, 0, n >> 2, 0, idOf(n)], 0)));
    await bulk.writeTo(store);
    const found = [];
    for await (const { ids } of readIntersection(store, steps.map((_, list) => [list]))) found.push(...ids);
    assert.deepEqual(found, all.filter((n) => steps.every((_, list) => isIn(n, list))).map(idOf));
  });
  await fc.assert(property, { seed: 1, numRuns: 5, examples: [[[2, 2], 1]] });
});

Deno.test("a maze counts as cleared once a run or a verified test play has won it", async () => {
  await using server = await startServer();
  const ada = server.client();
  const bo = server.client();
  const publish = (client, name, stick) =>
    client.post("/api/levels", { text: corridor(`name: ${name}`), win: { seed: 1, ...stick } });
  const { body: lost } = await publish(ada, "Lost", { ...WIN, inputs: "0L" });
  assert.equal(lost.cleared, false);
  assertRefused(await publish(ada, "Faulty", { ...WIN, inputs: "?" }), "bad_replay");
  server.skip(1000);
  assert.equal((await publish(ada, "Won", WIN)).body.cleared, true);
  assert.deepEqual(await titles(bo, {}), ["Won", "Lost"]);
  assert.deepEqual(await titles(bo, { show: "cleared" }), ["Won"]);
  assert.deepEqual(await titles(bo, { show: "cleared", search: "lost" }), []);

  const run = await bo.play({ course: `level-${lost.id}`, ...WIN });
  assert.deepEqual(await titles(bo, { show: "cleared", search: "lost" }), ["Lost"]);
  await assertSurvivesExport(server.store);
  await bo.delete(`/api/scores/${run.id}`);
  assert.deepEqual(await titles(bo, { show: "cleared", sort: "played" }), ["Won"]);
});

Deno.test("each who has played has one like, which counts in its week and follows its player", async () => {
  await using server = await startServer();
  server.skipToNewWeek();
  const browsers = { Ada: server.client(), Bo: server.client() };
  const home = browsers.Ada;
  const ids = {};
  for (const name of "ABC") {
    ids[name] = await server.client().publish(corridor(`name: ${name}`));
    server.skip(1000);
  }
  const path = (name, player) => `/api/levels/${ids[name]}/likes/${player}`;
  async function like(name, liker) {
    const { player } = await browsers[liker].play({ name: liker, course: `level-${ids[name]}`, ...WIN });
    assert.equal((await browsers[liker].request("PUT", path(name, player))).status, 200);
    return player;
  }
  const order = async () => (await home.get("/api/levels?sort=liked")).body.levels.map((l) => l.name + l.likes).join();

  const ada = await like("A", "Ada");
  const bo = await like("A", "Bo");
  await like("A", "Ada");
  await like("B", "Bo");
  const { body: { ticket } } = await home.post("/api/runs", { course: `level-${ids.B}`, bot: true });
  server.skip(60_000);
  assert.equal((await home.post("/api/scores", { ticket, player: ada, ...WIN })).status, 201);
  assertRefused(await home.request("PUT", path("B", ada)), "not_played");
  assertRefused(await server.client().delete(path("A", ada)), "not_yours");
  assert.deepEqual((await home.get(path("A", ada))).body, { played: true, liked: true, likes: 2 });
  assert.equal(await order(), "A2,B1,C0");

  server.skip(WEEK_MS);
  await like("C", "Ada");
  assert.equal(await order(), "C1,A2,B1");
  await assertSurvivesExport(server.store);
  await home.delete(path("C", ada));
  assert.equal(await order(), "A2,B1,C0");

  await linkDevice(browsers.Bo, bo, home);
  await home.post(`/api/players/${ada}/merge`, { player: bo });
  await finishJobs(server.store);
  assert.equal(await order(), "B1,A1,C0");
  await home.delete(`/api/players/${ada}`);
  await finishJobs(server.store);
  assert.equal(await order(), "C0,B0,A0");
  assert.ok((await dump(server.store)).every(({ key }) => !key[0].startsWith("like")));
});

Deno.test("a like goes when its player and the maze's maker merge, whichever is kept", async () => {
  for (const kept of ["maker", "liker"]) {
    await using server = await startServer();
    const home = server.client();
    const away = server.client();
    const other = server.client();
    const { player: maker } = await home.play({ name: "Ada" });
    const id = await home.publish(corridor());
    const like = async (client, name) => {
      const { player } = await client.play({ course: `level-${id}`, name, ...WIN });
      await client.request("PUT", `/api/levels/${id}/likes/${player}`);
      return player;
    };
    const countLikes = async () => (await other.get("/api/levels")).body.levels[0].likes;
    const liker = await like(away, "Bo");
    await like(other, "Cy");
    assert.equal(await countLikes(), 2);

    await linkDevice(away, liker, home);
    const [into, from] = kept === "maker" ? [maker, liker] : [liker, maker];
    await home.post(`/api/players/${into}/merge`, { player: from });
    await finishJobs(server.store);
    assert.equal(await countLikes(), 1, kept);
  }
});

Deno.test("a browser likes a maze once, after real play, and never its own", async () => {
  await using server = await startServer();
  const maker = server.client();
  const home = server.client();
  const id = await maker.publish(corridor());
  const course = `level-${id}`;
  const like = (client, { player }) => client.request("PUT", `/api/levels/${id}/likes/${player}`);
  assertRefused(await like(maker, await maker.play({ course, ...WIN })), "own_level");
  assertRefused(await like(home, await home.play({ course, name: "Bo" })), "not_played");

  const bo = await home.play({ course, name: "Bo", ...WIN });
  const cy = await home.play({ course, name: "Cy", ...WIN });
  const answers = await Promise.all([like(home, bo), like(home, cy)]);
  assert.deepEqual(answers.map(({ status }) => status).sort(), [200, 409]);
  for (const { player } of [bo, cy]) await home.delete(`/api/players/${player}/devices/current?abandon=true`);
  assertRefused(await like(home, await home.play({ course, name: "Dee", ...WIN })), "already_liked");
  assert.partialDeepStrictEqual((await home.get("/api/levels")).body.levels, [{ likes: 1, plays: 4 }]);
  await assertSurvivesExport(server.store);
});

Deno.test("one version of a maze is listed, however stale the editor or whichever answer was lost", async () => {
  await using server = await startServer();
  const home = server.client();
  const { player } = await home.play();
  const phone = await linkDevice(home, player, server.client());
  async function publish(client, name, version) {
    server.skip(1000);
    const { id } = await client.create("/api/levels", { text: corridor(`name: ${name}`), player, ...version });
    assert.deepEqual(await titles(client, {}), [name]);
    return id;
  }
  const first = await publish(home, "One", { series: "maze" });
  await publish(phone, "Two", { series: "maze" });
  await publish(home, "Three", { replaces: first });
  assert.equal((await phone.get(`/api/me/replaced?replaces=${first}`)).body.level.name, "Three");
  assert.match((await phone.get(`/levels/${first}`)).text, /newer version: <a[^>]+><bdi>Three/);
  await publish(phone, "One", { replaces: first, series: "maze" });
  await publish(phone, "One", { replaces: first, series: "maze" });

  await server.client().post("/api/levels", { text: corridor("name: Another's"), series: "maze" });
  assert.equal((await titles(home, {})).length, 2);
  await assertSurvivesExport(server.store);
});

Deno.test("a new version keeps a cleared, liked maze in its place in the default list", async () => {
  await using server = await startServer();
  const ada = server.client();
  const bo = server.client();
  async function publish(text, win) {
    server.skip(1000);
    return (await ada.create("/api/levels", { text, win, series: "maze" })).id;
  }
  const first = await publish(corridor("name: Frist"), PROOF);
  const { player } = await bo.play({ course: `level-${first}`, ...WIN });
  await bo.request("PUT", `/api/levels/${first}/likes/${player}`);
  await publish(corridor("name: First"));
  await publish(corridor("name: Second").replace("P...", "P.. "));
  const third = await publish(corridor("name: Third").replace("P...", "P.  "));
  server.skip(1000);
  await bo.post("/api/levels", { text: corridor("name: Rival"), win: PROOF });

  const byDefault = () => titles(bo, { sort: "liked", show: "cleared" });
  assert.deepEqual(await byDefault(), ["First", "Rival"]);
  assert.deepEqual(await titles(bo, { sort: "played" }), ["Third", "Rival"]);
  await assertSurvivesExport(server.store);
  await bo.play({ course: `level-${third}`, ...WIN });
  assert.deepEqual(await byDefault(), ["Third", "Rival"]);
  await ada.delete(`/api/levels/${third}`);
  assert.deepEqual(await byDefault(), ["Rival"]);
});

Deno.test("a maker can replace a maze in the lists, and list the old one again", async () => {
  await using server = await startServer();
  const ada = server.client();
  const bo = server.client();
  const old = await ada.publish(corridor("name: Old"));
  assertRefused(await bo.post("/api/levels", { text: corridor("name: Theft"), replaces: old }), "not_yours");
  server.skip(1000);
  await ada.post("/api/levels", { text: corridor("name: New"), replaces: old });
  assert.deepEqual([await titles(bo, {}), await titles(bo, { search: "old" })], [["New"], []]);
  assert.match((await bo.get(`/levels/${old}`)).text, /newer version: <a[^>]+><bdi>New/);
  await assertSurvivesExport(server.store);

  assertRefused(await bo.request("PATCH", `/api/levels/${old}`, { listed: true }), "not_yours");
  await ada.request("PATCH", `/api/levels/${old}`, { listed: true });
  assert.partialDeepStrictEqual((await bo.get("/api/levels?search=old")).body.levels, [{ id: old, replacedBy: null }]);
});

Deno.test("an erased maker's maze leaves the site, and its grid stays only while others' games need it", async () => {
  await using server = await startServer();
  const ada = server.client();
  const bo = server.client();
  const text = corridor("name: Dash\nauthor: Lovelace\ncolour: #123456");
  const maker = (await ada.play()).player;
  const id = await ada.publish(text);
  const course = `level-${id}`;
  await ada.play({ course, ...WIN });
  const run = await bo.play({ name: "Bo", course, ...WIN });
  const late = await bo.prepare({ name: "Bo", course });
  await bo.request("PUT", `/api/levels/${id}/likes/${run.player}`);
  const seats = [run.player, null].map((player) => ({ player, bot: null, score: 0 }));
  const matchId = "a".repeat(16);
  const match = { id: matchId, mode: "team", course, rules: 1, seed: 1, ticks: 1, at: server.store.now() };
  await storeMatch(server.store, { ...match, seats, winners: [], cutShort: true }, ["", ""]);
  await ada.delete(`/api/players/${maker}`);

  assert.doesNotMatch(JSON.stringify(await dump(server.store)), /dash|lovelace|#123456|"like/i);
  for (const path of [`/levels/${id}`, `/api/levels/${id}`, `/pictures/${course}.svg`, `/play?course=${course}`]) {
    assert.equal((await bo.get(path)).status, 404, path);
  }
  for (const watched of [run.id, matchId]) {
    assert.match((await bo.get(`/replays/${watched}`)).text, /A removed maze/);
    assert.equal((await bo.get(`/pictures/replays/${watched}.png`)).status, 404);
  }
  assertRefused(await bo.post("/api/runs", { course }), "not_found");
  assertRefused(await bo.post("/api/scores", late), "removed");
  assert.deepEqual(await titles(bo, {}), []);
  assert.equal(playReplay((await bo.get(`/api/replays/${run.id}`)).body).score, run.score);
  assert.equal((await bo.get(`/api/players/${run.player}/runs`)).body.runs[0].id, run.id);
  await assertSurvivesExport(server.store);

  await bo.delete(`/api/scores/${run.id}`);
  assert.match((await bo.get(`/api/replays/${matchId}`)).body.maze, /^#+\n/);
  await changeMatch(server.store, matchId, () => null);
  assert.doesNotMatch(JSON.stringify(await dump(server.store)), new RegExp(id));

  const { player } = await ada.play();
  await ada.publish(text);
  const again = await bo.play({ name: "Bo", course });
  await ada.delete(`/api/players/${player}`);
  await bo.delete(`/api/scores/${again.id}`);
  assert.doesNotMatch(JSON.stringify(await dump(server.store)), new RegExp(id));
});
