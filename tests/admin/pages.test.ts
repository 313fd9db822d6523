import assert from "node:assert/strict";
import { readCounts, saveCounts } from "../../lib/admin/server/counts.ts";
import { randomId } from "../../lib/plumbing/server/digest.ts";
import { afterRunStored } from "../../lib/runs/server/hooks.ts";
import { findRun } from "../../lib/runs/server/read-runs.ts";
import { MatchWriter } from "../../lib/together/server/write-matches.ts";
import { created } from "../clubs/support.ts";
import { checkInvariants } from "../support/invariants.ts";
import { HOUR, spawnServer, startServer, tempFolder } from "../support/server.ts";
import { admin, dump, LOW, memoryStore, MIDDLE } from "../support/store.ts";
import { addPlayer, MARKUP, signInHost, troubledSite, wordsOf } from "./support.ts";

const read = async (browser, path, headers?) => wordsOf((await browser.get(path, headers)).text);

Deno.test("reports wait as text until one press deals with them, and the log says who did", async () => {
  using folder = tempFolder();
  const kvPath = folder.file("store.sqlite3");
  await using server = await startServer({ KV_PATH: kvPath });
  const { host, ada, mo, level } = await troubledSite(server);
  const run = { kind: "run", id: ada.run };

  const { text } = await mo.browser.get("/admin");
  assert.match(text, /2 waiting/);
  assert.ok(text.includes("&lt;img src=x") && text.includes("&lt;b>Maze"));
  assert.ok(!text.includes(MARKUP.slice(0, 10)) && !text.includes("<b>Maze"));

  assert.match(wordsOf(await mo.browser.press("/admin/act", { action: "hide", ...run })), /You hid a run.*1 waiting/);
  await host.press("/admin/act", { action: "hide", kind: "level", id: level });
  // What is hidden can still be judged, but only here.
  assert.equal((await ada.client.get(`/api/replays/${ada.run}`)).status, 404);
  assert.equal(JSON.parse((await host.get(`/admin/replays/${ada.run}`)).text).inputs, "0L");
  assert.match((await host.get(`/admin/mazes/${level}`)).text, /^<svg/);
  assert.match(await read(host, "/admin/find?hidden=run"), /By Ada.*Restore/);
  await admin(kvPath, ["restore", "run", ada.run]);
  assert.equal((await findRun(server.store, ada.run)).hidden, null);

  const again = await host.post("/admin/act", { action: "dismiss", ...run });
  assert.match(again.text, /There are no reports about that run/);
  const log = await read(host, "/admin/log");
  assert.match(log, /The host hid the maze.*Mo #\w+ hid a run of \d+\./);
  assert.match(log, /The host, at the shell, restored a run/);
});

Deno.test("an appeal is granted or refused, and a move to the bots answers a report of one", async () => {
  await using server = await startServer();
  const host = await signInHost(server);
  for (const [action, league] of [["toPeople", "people"], ["toBots", "bots"]]) {
    const { client, run: id } = await addPlayer(server, league);
    await server.client().post("/api/reports", { kind: "run", id, bot: true });
    assert.match(await read(host, "/admin"), /Signals: turns on entering.*Not played by a person/);
    assert.match(await host.press("/admin/act", { action: "toBots", kind: "run", id }), /no reports or appeals/);
    await host.press("/admin/act", { action: "dismiss", kind: "run", id });
    await client.post(`/api/scores/${id}/appeal`, {});
    assert.match(await read(host, "/admin"), /1 waiting.*Appeal/);
    assert.match(await host.press("/admin/act", { action, kind: "run", id }), /no reports or appeals/);
    assert.equal((await findRun(server.store, id)).league, league);
  }
  assert.match(await read(host, "/admin/runs"), /By people/);
});

Deno.test("a player is found, given a code and erased, and a press never leads out of /admin", async () => {
  await using server = await startServer();
  const { host, ada, level } = await troubledSite(server);
  const { tag } = (await ada.client.get(`/api/players/${ada.id}`)).body;
  for (const q of ["aDA", `ada#${tag}`, `#${tag}`, ada.id, `${server.url}/players/${ada.id}`]) {
    assert.match(await read(host, `/admin/find?${new URLSearchParams({ q })}`), /Ada #.*Sign-in code/, q);
  }
  const club = (await ada.client.post("/api/clubs", { name: "Chess", player: ada.id })).body;
  for (
    const [q, found] of [
      [level, /From Ada/],
      [`game.example/levels/${level}/`, /From Ada/],
      [`${server.url}/play?course=level-${level}`, /From Ada/],
      [`${server.url}/play?rival=${ada.run}`, /By Ada/],
      [`${server.url}/clubs/join#${club.invite}`, /ChessOwned by Ada #\w+, with 1 member/],
    ]
  ) assert.match(await read(host, `/admin/find?${new URLSearchParams({ q })}`), found, q);
  assert.match(await read(host, `/admin/find?q=${"x".repeat(3000)}&from=-1&done=1-2`), /Nothing was found/);

  const [code] = (await host.post("/admin/code", { id: ada.id })).text.match(/(?<=admin-code">)[\w-]+/);
  assert.equal((await server.client().post("/api/links", { code })).body.player, ada.id);

  const target = { kind: "player", id: ada.id };
  for (const back of ["https://elsewhere.example/x", "//elsewhere.example", "/admin/..//elsewhere.example"]) {
    const { headers } = await host.post("/admin/act", { action: "restore", ...target, back });
    assert.match(headers.get("Location"), /^\/admin\?done=/);
  }
  for (const wrong of [{ action: "burn" }, { kind: "x" }, { id: "x".repeat(3000) }, { id: randomId() }]) {
    assert.match((await host.post("/admin/act", { action: "hide", ...target, ...wrong })).text, /did not work/);
  }

  const page = `/admin/things/player/${ada.id}`;
  assert.doesNotMatch((await host.get(page)).text, /value="erase"/);
  assert.match((await host.get(`${page}/erase`)).text, /cannot be undone.*value="erase"/);
  assert.match(await host.press("/admin/act", { action: "erase", ...target, back: page }), /It has been erased/);
  assert.doesNotMatch(JSON.stringify(await dump(server.store)), /Ada/);
  await checkInvariants(server.store);
});

Deno.test("the host, and no moderator, is warned of settings that look wrong", async () => {
  const proxied = { "X-Forwarded-For": "203.0.113.5", "X-Forwarded-Host": "game.example" };
  const sound = { TRUST_PROXY: "1", WRITES_PER_MINUTE: "100", SITE_URL: "https://game.example" };
  const cases = [
    [sound, null],
    [{ ...sound, TRUST_PROXY: "0" }, /TRUST_PROXY is 0/],
    [{ ...sound, TRUST_PROXY: "2" }, /TRUST_PROXY is 2/],
    [{ ...sound, SITE_URL: "" }, /plain HTTP/],
    [{ ...sound, SITE_URL: "https://old.example" }, /SITE_URL is https:..old/],
    [{ ...sound, MEGABYTES_PER_DAY: "0" }, /fill the store/],
    [{ ...sound, BACKUP_DIR: "off" }, /BACKUP_DIR is off/],
    [{ ...sound, KV_PATH: ":memory:" }, /everything is lost/],
    [sound, /store.format-2.jsonl is an earlier copy/, "store.format-2.jsonl"],
    [sound, /store.replaced-1 is an earlier copy/, "store.replaced-1"],
  ];
  for (const [variables, warning, beside = "other.format-2.jsonl"] of cases) {
    using folder = tempFolder();
    Deno.writeTextFileSync(folder.file(beside), "");
    await using server = await startServer({ KV_PATH: folder.file("store"), BACKUP_DIR: "", ...variables });
    const { host, mo } = await troubledSite(server);
    const { text } = await host.get("/admin", proxied);
    if (warning) assert.match(text, warning);
    else assert.doesNotMatch(text, /admin-warnings/);
    assert.doesNotMatch((await mo.browser.get("/admin/site", proxied)).text, /admin-warnings|backup/i);
  }
});

Deno.test("two servers count a day's games, matches and players between them, and keep no list of who", async () => {
  using folder = tempFolder();
  const variables = { KV_PATH: folder.file("store.sqlite3") };
  await using server = await startServer(variables);
  const ada = await addPlayer(server, "Ada");
  const club = await created(ada.client.post("/api/clubs", { name: "Home", player: ada.id }));
  const cup = { name: "Cup", courses: ["classic"], from: 0, to: Date.now() + HOUR };
  const event = await created(ada.client.post(`/api/clubs/${club.id}/events`, cup));
  const { ticket } = await created(
    ada.client.post("/api/runs", { course: "classic", event: event.id, player: ada.id }),
  );
  await created(ada.client.post("/api/scores", { ticket, ...LOW, unfinished: true }));

  await using other = await spawnServer(variables);
  const elsewhere = Object.assign(other.client(), { cookie: ada.client.cookie });
  await elsewhere.play();
  // The rest of a try is the same game.
  await created(elsewhere.post("/api/scores", { ticket, ...MIDDLE }));
  other.process.kill("SIGINT");
  await other.process.status;

  const replay = { mode: "team", course: "classic", rules: 1, seed: 1, ticks: 1, inputs: [""] };
  const result = { winners: [], cutShort: false, seats: [{ score: 0 }] };
  const match = { id: randomId(), replay, result, seats: [{ id: 1, identity: { player: ada.id } }] };
  await new MatchWriter(server.store, assert.fail).write(match, { chargeBytes() {} }, () => {});
  server.skip(24 * HOUR);
  await ada.client.play();

  const days = (await readCounts(server.store, 3)).map(({ players, games, matches }) => [players, games, matches]);
  assert.deepEqual(days, [[0, 0, 0], [1, 3, 1], [1, 1, 0]]);
  const kept = (await dump(server.store)).filter(({ key }) => ["admin", "meta"].includes(key[0]));
  assert.ok(!JSON.stringify(kept).includes(ada.id));
});

Deno.test("the estimate of players is close, and counts that the store refuses are kept", async () => {
  for (const players of [500, 20_000]) {
    using store = await memoryStore(() => 0);
    for (let i = 0; i < players; i++) await afterRunStored.tell(store, { league: "people", player: String(i) });
    store.refusal = () => new Error("down");
    await saveCounts(store);
    store.refusal = null;
    const [today] = await readCounts(store, 1);
    assert.equal(today.games, players);
    assert.ok(Math.abs(today.players / players - 1) < 0.05, `${today.players} of ${players}`);
  }
});
