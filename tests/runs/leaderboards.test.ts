import * as fc from "fast-check";
import assert from "node:assert/strict";
import { MAX_SCORE } from "../../lib/engine/rules/score.ts";
import { MAX_INPUTS_LENGTH } from "../../lib/mod.ts";
import { mergePlayers } from "../../lib/players/server/departures.ts";
import { erasePlayer, setPlayerHidden } from "../../lib/players/server/moderation.ts";
import { isoWeek, weekDates } from "../../lib/plumbing/server/week.ts";
import { readLeaderboard, standingOf } from "../../lib/runs/server/leaderboards.ts";
import { eraseRun, setRunHidden } from "../../lib/runs/server/moderation.ts";
import { findRecordedRun } from "../../lib/runs/server/read-runs.ts";
import { changeRun } from "../../lib/runs/server/write-runs.ts";
import { clubOf } from "../clubs/support.ts";
import { startServer } from "../support/server.ts";
import { assertExactRanks, assertRefused, HIGH, LOW, memoryStore, MIDDLE, storeRun } from "../support/store.ts";

const WEEK_MS = 7 * 86_400_000;
const NOW = Date.UTC(2030, 5, 5);

async function readBoard(store, period, limit, league = "people") {
  const entries = [];
  for (let cursor = ""; cursor !== null;) {
    const page = await readLeaderboard(store, {
      course: "classic",
      difficulty: "arcade",
      period,
      league,
      limit,
      cursor,
    }, null);
    entries.push(...page.entries);
    cursor = page.cursor;
    if (cursor === null) assert.equal(page.total, entries.length);
  }
  return entries;
}

Deno.test("after any submissions, merges and moderation, each leaderboard equals a scan of the runs", async () => {
  const edges = fc.constantFrom(0, 10, 63, 64, 4095, 4096, 262_143, 262_144, MAX_SCORE);
  const submit = fc.record({
    name: fc.constantFrom(..."ABCDEF"),
    score: fc.oneof(edges, fc.nat(9000)),
    ticks: fc.nat(2),
    won: fc.boolean(),
    weeksAgo: fc.nat(1),
  });
  const moderate = fc.record({
    action: fc.constantFrom("hide", "restore", "erase", "move"),
    wholePlayer: fc.boolean(),
    pick: fc.nat(),
  });
  const steps = fc.array(fc.oneof(submit, submit, moderate), { minLength: 25, maxLength: 40 });

  const property = fc.asyncProperty(steps, fc.integer({ min: 1, max: 4 }), async (steps, limit) => {
    using store = await memoryStore(() => NOW);
    let runs = [];
    const [hiddenRuns, hiddenNames] = [new Set(), new Set()];
    for (const [i, { action, wholePlayer, pick, weeksAgo, ...fields }] of steps.entries()) {
      if (!action) {
        const stored = storeRun(store, { ...fields, at: NOW + i + 1 - weeksAgo * WEEK_MS, issuedAt: NOW + 1 });
        if (hiddenNames.has(fields.name)) await assert.rejects(stored, /blocked/);
        else runs.push({ ...await stored, name: fields.name });
      }
      const [run, heir] = [runs[pick % runs.length], runs[(pick >> 8) % runs.length]];
      if (!action || !run) continue;
      if (action === "erase") {
        await (wholePlayer ? erasePlayer(store, run.player) : eraseRun(store, run));
        runs = runs.filter((other) => wholePlayer ? other.name !== run.name : other !== run);
      } else if (action !== "move") {
        await (wholePlayer
          ? setPlayerHidden(store, run.player, action === "hide")
          : setRunHidden(store, run, action === "hide"));
        (wholePlayer ? hiddenNames : hiddenRuns)[action === "hide" ? "add" : "delete"](wholePlayer ? run.name : run);
      } else if (!wholePlayer) {
        await changeRun(store, run, (stored) => ({ ...stored, league: "bots" }));
        run.league = "bots";
      } else if (heir.name !== run.name && !hiddenNames.has(heir.name) && !hiddenNames.has(run.name)) {
        await mergePlayers(store, heir.player, run.player, "browser");
        const { name, player } = heir;
        for (const moved of runs.filter((other) => other.name === run.name)) Object.assign(moved, { name, player });
      }
    }

    const speed = (run) => run.won ? run.ticks : 99;
    for (const [period, league] of [["week", "people"], ["all", "people"], ["all", "bots"]]) {
      const rows = runs
        .filter((run) => !hiddenRuns.has(run) && !hiddenNames.has(run.name) && run.league === league)
        .filter((run) => period === "all" || run.at >= NOW)
        .sort((a, b) => b.score - a.score || speed(a) - speed(b) || a.at - b.at)
        .filter((run, i, all) => all.findIndex(({ name }) => name === run.name) === i);
      const entries = await readBoard(store, period, limit, league);
      assert.deepEqual(entries.map(({ id, name }) => [id, name]), rows.map(({ id, name }) => [id, name]));
      assertExactRanks(entries);
      if (period === "week") continue;
      for (const [i, row] of rows.entries()) {
        assert.deepEqual(await standingOf(store, row), { rank: entries[i].rank, total: rows.length, best: true });
      }
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

Deno.test("a removal that races the same player's submissions leaves their best remaining run", async () => {
  using store = await memoryStore();
  for (let round = 0; round < 10; round++) {
    const name = `P${round}`;
    const top = await storeRun(store, { name, score: 1000 });
    await Promise.all([eraseRun(store, top), ...[10, 50, 30].map((score) => storeRun(store, { name, score }))]);
  }
  assert.deepEqual((await readBoard(store, "all", 100)).map(({ score }) => score), Array(10).fill(50));
});

Deno.test("the longest inputs come back whole", async () => {
  using store = await memoryStore();
  const inputs = Array.from({ length: MAX_INPUTS_LENGTH / 2 }, (_, i) => `${i % 7}${"ULD"[i % 3]}`).join("");
  const { id } = await storeRun(store, {}, inputs);
  assert.ok((await findRecordedRun(store, id)).inputs === inputs);
});

Deno.test("around puts a player's row in the middle, with exact ranks and a cursor that goes on", async () => {
  await using server = await startServer();
  for (let i = 0; i < 20; i++) await storeRun(server.store, { name: `P${i}`, score: 20 * (i >> 2), ticks: 5 });
  const ada = server.client();
  const lesser = await ada.play(LOW);
  await ada.play(MIDDLE);
  const all = await ada.leaderboard();
  const at = all.findIndex(({ mine }) => mine);

  for (const around of ["me", lesser.id, lesser.player]) {
    const { body } = await ada.get(`/api/scores?limit=5&around=${around}`);
    assert.deepEqual(body.entries, all.slice(at - 2, at + 3));
    assert.deepEqual((await ada.get(`/api/scores?limit=1&cursor=${body.cursor}`)).body.entries, [all[at + 3]]);
  }
  assert.deepEqual((await ada.get(`/api/scores?limit=5&around=${all[0].id}`)).body.entries, all.slice(0, 5));
  const { body: end } = await ada.get(`/api/scores?limit=5&around=${all.at(-1).id}`);
  assert.deepEqual([end.entries, end.cursor], [all.slice(-5), null]);
  assert.equal((await server.client().get("/api/scores?around=me")).body.entries[0].id, all[0].id);
});

Deno.test("inside a large tie, around finds the row, and cursors lead both ways to the ends", async () => {
  await using server = await startServer();
  const ada = server.client();
  const crowd = async (from) => {
    for (let i = from; i < from + 20; i++) await storeRun(server.store, { name: `P${i}`, score: i % 10 ? 0 : 10 * i });
    server.skip(1000);
  };
  await crowd(0);
  const { id, rank } = await ada.play(LOW);
  await crowd(20);
  const all = await ada.leaderboard();
  const page = async (query) => (await ada.get(`/api/scores?limit=7&${query}`)).body;

  const middle = await page("around=me");
  assert.deepEqual([rank, middle.around, middle.entries[3].id, middle.entries[3].rank], [2, id, id, 4]);
  const seen = [...middle.entries];
  let top = middle;
  let end = middle;
  while (top.previous) seen.unshift(...(top = await page(`cursor=${top.previous}`)).entries);
  while (end.cursor) seen.push(...(end = await page(`cursor=${end.cursor}`)).entries);
  assert.deepEqual(seen, all);
  const first = await page("");
  const second = await page(`cursor=${first.cursor}`);
  assert.deepEqual(await page(`cursor=${second.previous}`), first);
});

Deno.test("another ruleset has its own leaderboard, and the scores to beat come lowest first", async () => {
  await using server = await startServer();
  const ada = server.client();
  for (const score of [10, 20, 20, 30, 40]) await storeRun(server.store, { browser: crypto.randomUUID(), score });
  await storeRun(server.store, { rules: 7, score: 25 });
  assert.deepEqual((await ada.leaderboard("rules=7")).map(({ rank, score }) => [rank, score]), [[1, 25]]);
  const rivals = async (query) =>
    (await ada.get(`/api/rivals?${query}`)).body.entries.map(({ rank, score }) => [rank, score]);
  assert.deepEqual(await rivals("score=10&limit=3"), [[3, 20], [3, 20], [2, 30]]);
  assert.deepEqual(await rivals("score=20"), [[2, 30], [1, 40]]);
  assert.deepEqual(await rivals("score=40"), []);
});

Deno.test("the weekly leaderboard starts afresh, past weeks stay, and only classic and campaign have one", async () => {
  await using server = await startServer();
  server.skipToNewWeek();
  const ada = server.client();
  const high = await ada.play(HIGH);
  server.skip(WEEK_MS);
  assert.deepEqual(await ada.leaderboard("period=week"), []);
  const low = await ada.play(LOW);
  assert.deepEqual([(await ada.leaderboard("period=week"))[0].id, (await ada.leaderboard())[0].id], [low.id, high.id]);

  const { body: { week } } = await ada.get("/api/scores?period=week");
  const { body: past } = await ada.get(`/api/scores?period=${week.before}`);
  assert.deepEqual([past.entries[0].id, past.week.to, past.week.after], [high.id, week.from, week.id]);
  assertRefused(await ada.get("/api/scores?course=random-1&period=week"), "bad_request", /weekly/);
});

Deno.test("ISO weeks turn on Monday in UTC, and belong to their Thursday's year", () => {
  const weeks = {
    "2027-01-03T23:59:59Z": "2026-W53",
    "2027-01-04T00:00:00Z": "2027-W01",
    "2024-12-30T00:00:00Z": "2025-W01",
    "2028-01-02T12:00:00Z": "2027-W52",
  };
  for (const [time, week] of Object.entries(weeks)) {
    assert.equal(isoWeek(Date.parse(time)), week);
    const { from, to } = weekDates(week);
    assert.ok(
      from <= Date.parse(time) && Date.parse(time) < to && to - from === WEEK_MS && new Date(from).getUTCDay() === 1,
    );
  }
  for (const week of ["2027-W53", "2027-W00", "2027-W1", "0001-W01", "week", "NaN-WNaN"]) {
    assert.equal(weekDates(week), null);
  }
});

Deno.test("a bad query is refused by name", async () => {
  await using server = await startServer();
  const get = (query) => server.client().get(`/api/scores?${query}`);
  assertRefused(await get("cursor=junk"), "bad_cursor");
  assertRefused(await get("limit=0"), "bad_request", /limit/);
  assertRefused(await get("period=month"), "bad_request", /period/);
  assertRefused(await get("period=2027-W53"), "bad_request", /period/);
  assertRefused(await get("league=cats"), "bad_request", /league/);
  assertRefused(await get("course=pong"), "bad_course");
  assert.deepEqual((await get("limit=99999&course=&period=")).body, {
    entries: [],
    cursor: null,
    previous: null,
    total: 0,
  });
});

Deno.test("a club's rivals are its members alone, and only they can ask", async () => {
  await using server = await startServer();
  const { id, people: [ada, bo] } = await clubOf(server, "Ada", "Bo");
  const outsider = server.client();
  await ada.play({ name: "Ada", ...MIDDLE });
  await bo.play({ name: "Bo", ...HIGH });
  await outsider.play({ name: "Eve", ...HIGH });
  const rivals = async (query) =>
    (await ada.get(`/api/rivals?club=${id}&${query}`)).body.entries.map(({ rank, name }) => `${rank} ${name}`);
  assert.deepEqual(await rivals("score=0"), ["2 Ada", "1 Bo"]);
  assert.deepEqual(await rivals("score=0&limit=1"), ["2 Ada"]);
  assertRefused(await outsider.get(`/api/rivals?club=${id}`), "not_found");
});
