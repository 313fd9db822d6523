import { csvParseRows } from "d3-dsv";
import assert from "node:assert/strict";
import { EVENT_GRACE_MS } from "../../lib/clubs/protocol.ts";
import { dailyRushCourse, DAY_MS } from "../../lib/engine/rules/course.ts";
import { setPlayerHidden } from "../../lib/players/server/moderation.ts";
import { setRunHidden } from "../../lib/runs/server/moderation.ts";
import { findRun } from "../../lib/runs/server/read-runs.ts";
import { checkInvariants } from "../support/invariants.ts";
import { HOUR, startServer } from "../support/server.ts";
import { assertRefused, corridor, HIGH, LOW, MIDDLE, WIN } from "../support/store.ts";
import { clubOf, created } from "./support.ts";

Deno.test("racing requests cannot overspend tries, a repeated key spends none, and rejoining gives none", async () => {
  await using server = await startServer();
  const { api, people: [, bo], join, addEvent } = await clubOf(server, "Ada", "Bo");
  const event = await addEvent({ tries: 3, courses: ["classic", "rush"] });
  const first = await created(event.begin(bo, { key: "one" }));
  const answers = await Promise.all(Array.from({ length: 6 }, () => event.begin(bo)));
  assert.deepEqual(answers.map(({ status }) => status).sort(), [201, 201, 409, 409, 409, 409]);
  const again = await created(event.begin(bo, { key: "one" }));
  assert.equal(again.seed, first.seed);
  await created(bo.post("/api/scores", { ticket: again.ticket, name: "Bo", ...LOW }));
  assertRefused(await bo.post("/api/scores", { ticket: first.ticket, name: "Bo", ...MIDDLE }), "ticket_used");

  await bo.delete(`${api}/members/${bo.player}`);
  await join(bo);
  assertRefused(await event.begin(bo), "no_tries");
  await created(event.begin(bo, { course: "rush" }));
  assertRefused(await event.begin(bo, { course: "campaign" }), "bad_course");
  assertRefused(await event.begin(bo, { difficulty: "easy" }), "bad_request");
});

Deno.test("only a try that was begun while the event was open, and sent soon after, counts", async () => {
  await using server = await startServer();
  const { api, people: [ada, bo], addEvent } = await clubOf(server, "Ada", "Bo");
  const now = server.store.now();
  const event = await addEvent({ from: now + HOUR, to: now + 2 * HOUR });
  assertRefused(await event.begin(ada), "event_closed", /not begun/);
  server.skip(HOUR);
  await ada.play(HIGH);
  const [prompt, late] = [await created(event.begin(ada)), await created(event.begin(bo))];
  server.skip(HOUR);
  assertRefused(await event.begin(ada), "event_closed", /ended/);
  const landed = await created(ada.post("/api/scores", { ticket: prompt.ticket, name: "Another", ...MIDDLE }));
  assert.deepEqual([landed.player, landed.event], [ada.player, event.id]);
  server.skip(EVENT_GRACE_MS + 10_000);
  assert.equal((await created(bo.post("/api/scores", { ticket: late.ticket, name: "Bo", ...HIGH }))).event, undefined);
  assert.deepEqual((await ada.get(event.api)).body.standings.map(({ runs }) => runs[0].id), [landed.id]);

  const good = { name: "Cup", courses: ["classic"], from: 1, to: 2 };
  for (const bad of [{ to: 1 }, { tries: 0 }, { courses: [] }, { courses: ["rush-2020-01-01"] }, { name: " " }]) {
    assert.equal((await ada.post(`${api}/events`, { ...good, ...bad })).status, 400, JSON.stringify(bad));
  }
});

Deno.test("standings weigh courses alike, and follow renames, hiding and removal", async () => {
  await using server = await startServer();
  const { store } = server;
  const { api, people: [ada, bo, cy], addEvent } = await clubOf(server, "Ada", "Bo", "Cy");
  const level = `level-${await ada.publish(corridor())}`;
  const event = await addEvent({ courses: ["classic", level] });
  await event.play(ada, WIN, level);
  const middle = await event.play(bo, MIDDLE);
  const high = await event.play(bo, HIGH);
  await event.play(cy, MIDDLE);
  const share = Math.floor(1000 * middle.score / high.score);
  assert.deepEqual((await event.standings()).sort(), ["1 Ada 1000", "1 Bo 1000", `3 Cy ${share}`]);

  await event.play(cy, WIN, level);
  await cy.request("PATCH", `/api/players/${cy.player}`, { name: "Cyril" });
  await setRunHidden(store, await findRun(store, high.id), true);
  await setPlayerHidden(store, ada.player, true);
  assert.deepEqual(await event.standings(bo), ["1 Cyril 2000", "2 Bo 1000"]);
  await bo.delete(`${api}/members/${cy.player}`);
  assert.deepEqual(await event.standings(bo), ["1 Bo 1000"]);
});

Deno.test("the CSV is named after its event, and keeps names as text", async () => {
  await using server = await startServer();
  const cells = {
    "=1+1": "'=1+1",
    "@x": "'@x",
    "007": "'007",
    "May 5": "'May 5",
    'Zoë, "Z"': 'Zoë, "Z"',
    Jan5: "'Jan5",
    "Mario 64": "Mario 64",
    R2D2: "R2D2",
    "a;=1": "a;'=1",
  };
  const { people, addEvent } = await clubOf(server, ...Object.keys(cells));
  const event = await addEvent({ name: 'Zoë/"Cup"', from: 0 });
  for (const who of people) await event.play(who, MIDDLE);
  const response = await fetch(`${server.url}${event.api}/results.csv`, { headers: { Cookie: people[0].cookie } });
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(await response.bytes());
  assert.equal(
    response.headers.get("Content-Disposition"),
    `attachment; filename="The-Office-Zo_-Cup-1970-01-01.csv"; filename*=UTF-8''The-Office-Zo%C3%AB-Cup-1970-01-01.csv`,
  );
  assert.ok(text.startsWith("\ufeffRank,Name,Tag,Points,Classic\r\n"));
  assert.deepEqual(csvParseRows(text).slice(1).map((row) => row[1]), Object.values(cells));
});

Deno.test("an event offers no game on another day's course, or on an erased maker's maze", async () => {
  await using server = await startServer();
  const { people: [ada, bo], addEvent } = await clubOf(server, "Ada", "Bo");
  const now = server.store.now();
  const maze = `level-${await bo.publish(corridor())}`;
  const event = await addEvent({ courses: [maze, dailyRushCourse(new Date(now + 2 * DAY_MS))], to: now + 7 * DAY_MS });
  const offered = async () => (await ada.get(event.api.replace("/api", ""))).text.match(/(?<=\?course=)\w+/g);
  assert.deepEqual(await offered(), ["level", "level"]);
  await event.play(ada, WIN, maze);
  await bo.delete(`/api/players/${bo.player}`);
  assert.deepEqual(await event.standings(), ["1 Ada 1000"]);
  assert.equal(await offered(), null);
});

Deno.test("a try that was spent on a maze that has gone is still in an export", async () => {
  await using server = await startServer();
  const { people: [ada, bo], addEvent } = await clubOf(server, "Ada", "Bo");
  const course = `level-${await bo.publish(corridor())}`;
  const event = await addEvent({ courses: [course], tries: 1 });
  await created(event.begin(ada, { course }));
  await bo.delete(`/api/players/${bo.player}`);
  await checkInvariants(server.store);
});
