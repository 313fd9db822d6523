import assert from "node:assert/strict";
import { changeClub } from "../../lib/clubs/server/write-clubs.ts";
import { exportLines } from "../../lib/hosting/backup/export.ts";
import { importLines } from "../../lib/hosting/backup/import.ts";
import { setPlayerHidden } from "../../lib/players/server/moderation.ts";
import { randomId } from "../../lib/plumbing/server/digest.ts";
import { createApi } from "../../routes/_api.ts";
import { CLUB_PAGES } from "../../routes/clubs/_pages.ts";
import { startServer, tempFolder } from "../support/server.ts";
import { admin, assertRefused, dump, HIGH, LOW, memoryStore, MIDDLE, storeRun } from "../support/store.ts";
import { clubOf, created, person } from "./support.ts";

Deno.test("every route of a club is closed to strangers and to those who were removed", async () => {
  await using server = await startServer();
  const { id, invite, api, people: [ada, bo], join, addEvent } = await clubOf(server, "Ada", "Bo");
  const event = await addEvent();
  const routes = [
    ...createApi().routes.filter(({ path }) => path.startsWith("/api/clubs/")),
    ...CLUB_PAGES.map(({ path }) => ({ method: "GET", path })),
  ].filter(({ path }) => path.includes(":id")).map((route) => [
    route.method,
    route.path.replace(":id", id).replace(":event", event.id).replace(":player", ada.player),
  ]);
  routes.push(["GET", `/api/scores?club=${id}`], ["GET", `/leaderboard?club=${id}`]);
  for (const [method, path] of routes) {
    const { status } = await bo.request(
      method,
      path,
      method === "GET" ? undefined : {
        name: "Mine",
        player: bo.player,
        courses: ["classic"],
        from: 1,
        to: 2,
      },
    );
    assert.equal(status, method === "GET" ? 200 : 403, `${method} ${path}`);
  }

  await ada.delete(`${api}/members/${bo.player}`);
  for (const outsider of [bo, server.client(), await person(server, "Cy")]) {
    for (const [method, path] of routes) {
      const { status, text } = await outsider.request(method, path, method === "GET" ? undefined : {});
      assert.equal(status, path.startsWith("/clubs/") ? 200 : 404, `${method} ${path}`);
      assert.match(text, /None of your clubs/);
      assert.doesNotMatch(text, /The Office|Cup/);
    }
    assertRefused(await event.begin(outsider), "not_found");
    assertRefused(await outsider.post("/api/reports", { kind: "club", id }), "not_found");
  }
  assertRefused(await join(bo), "not_found", /invite/);
  assertRefused(await bo.get(`/api/clubs?player=${ada.player}`), "not_yours");
  assert.doesNotMatch((await bo.get(`/players/${ada.player}`)).text, /The Office/);
  assert.match((await ada.get(`/players/${ada.player}`)).text, /The Office/);
  assert.ok(!server.log.join().includes(invite));
});

Deno.test("an invite joins once, for a held player, until it is renewed or the club is full", async () => {
  await using server = await startServer();
  const { id, invite, api, people: [ada], join } = await clubOf(server, "Ada");
  const [bo, cy, di] = await Promise.all(["Bo", "Cy", "Di"].map((name) => person(server, name)));
  assert.deepEqual((await bo.post("/api/clubs/invitation", { invite })).body, {
    id,
    name: "The Office",
    size: 1,
    joined: [],
  });
  assertRefused(await bo.post("/api/clubs/join", { invite, player: cy.player }), "not_yours");
  assertRefused(await join(bo, id), "not_found");
  await Promise.all([join(bo), join(bo)]);
  assert.equal((await bo.get(api)).body.members.length, 2);
  assertRefused(await ada.post("/api/clubs", { name: "\u200b", player: ada.player }), "bad_name");

  const { body: renewed } = await ada.post(`${api}/invite`, {});
  assertRefused(await join(cy), "not_found");
  const others = Array.from({ length: 497 }, randomId);
  await changeClub(server.store, id, (club) => ({ ...club, members: [...club.members, ...others] }));
  const answers = await Promise.all([join(cy, renewed.invite), join(di, renewed.invite)]);
  assert.deepEqual(answers.map(({ status }) => status).sort(), [200, 409]);
  assert.equal((await ada.delete(api)).status, 200);
  assert.ok(!JSON.stringify(await dump(server.store)).includes(id));
});

Deno.test("a club's link and its invite work with the punctuation that a chat leaves on them", async () => {
  await using server = await startServer();
  const { id, invite, people: [ada], join } = await clubOf(server, "Ada");
  for (const [i, ending] of [".", ")!", "%E3%80%82"].entries()) {
    assert.match((await ada.get(`/clubs/${id}${ending}`)).text, /The Office/);
    assert.deepEqual((await join(await person(server, `Pupil ${i}`), invite + ending)).body, { id });
  }
});

Deno.test("asking again for a club or an event gives the one that was made", async () => {
  await using server = await startServer();
  const { api, people: [ada, bo] } = await clubOf(server, "Ada", "Bo");
  const event = { name: "Cup", courses: ["classic"], from: 1, to: 2 };
  for (const [path, body] of [["/api/clubs", { name: "Home", player: ada.player }], [`${api}/events`, event]]) {
    const [first, second] = await Promise.all([ada.post(path, body), ada.post(path, body)]);
    assert.deepEqual([first.status, second.status].sort(), [200, 201]);
    assert.deepEqual(first.body, second.body);
  }
  await created(ada.post(`${api}/events`, { ...event, tries: 1 }));
  await created(bo.post("/api/clubs", { name: "The Office", player: bo.player }));
});

Deno.test("a club's leaderboard pages as everyone's does, without the outsiders", async () => {
  await using server = await startServer();
  server.skipToNewWeek();
  const { id, people: [ada] } = await clubOf(server, "Ada");
  const members = [];
  for (let i = 0; i < 11; i++) {
    members.push((await storeRun(server.store, { name: `P${i}`, score: i % 4 * 10 })).player);
  }
  await changeClub(server.store, id, (club) => ({ ...club, members: [...club.members, ...members] }));
  const queries = ["period=week", ...members.map((player) => `around=${player}`)];
  const pages = [];
  for (const query of queries) {
    const { body } = await ada.get(`/api/scores?limit=4&${query}`);
    pages.push(body);
    if (pages.length < 13) queries.push(...[body.cursor, body.previous].filter(Boolean).map((at) => `cursor=${at}`));
  }
  // The rows are read in one way while outsiders are few, and in another once they are many.
  for (const outsiders of [1, 20]) {
    for (let i = 0; i < outsiders; i++) await storeRun(server.store, { name: `Outsider ${i}`, score: 20 });
    for (const [i, query] of queries.entries()) {
      assert.deepEqual((await ada.get(`/api/scores?limit=4&club=${id}&${query}`)).body, pages[i], query);
    }
  }
});

Deno.test("ownership passes on when its holder hands it on, is blocked, merges, leaves or is erased", async () => {
  await using server = await startServer();
  const { id, api, people: [ada, bo, cy, di], addEvent } = await clubOf(server, "Ada", "Bo", "Cy", "Di");
  const event = await addEvent();
  const owner = async () => (await di.get(api)).body.owner;
  await event.play(di, MIDDLE);
  await ada.post(`${api}/owner`, { player: cy.player });
  assert.equal(await owner(), cy.player);
  assert.deepEqual([(await ada.get(event.api)).body.isOwner, (await cy.get(event.api)).body.isOwner], [false, true]);
  await setPlayerHidden(server.store, cy.player, true);
  assert.equal(await owner(), ada.player);
  assertRefused(await cy.get(api), "not_found");
  await setPlayerHidden(server.store, cy.player, false);
  const heir = await created(cy.post("/api/players", { name: "Cyril" }));
  await cy.post(`/api/players/${heir.id}/merge`, { player: cy.player });
  assert.equal(await owner(), heir.id);
  await cy.delete(`${api}/members/${heir.id}`);
  assert.equal(await owner(), ada.player);
  await ada.delete(`/api/players/${ada.player}`);
  assert.equal(await owner(), bo.player);
  await di.delete(`${api}/members/${di.player}`);
  await bo.delete(`/api/players/${bo.player}`);

  const left = JSON.stringify(await dump(server.store));
  for (const gone of [id, event.id, ada.player, bo.player]) assert.ok(!left.includes(gone));
  assert.deepEqual((await di.leaderboard()).map(({ name }) => name), ["Di"]);
});

Deno.test("clubs, events and tries are exported and downloaded, and go with their player", async () => {
  await using server = await startServer();
  const { people: [ada, bo], addEvent } = await clubOf(server, "Ada", "Bo");
  const event = await addEvent({ tries: 2 });
  for (const [who, stick] of [[ada, LOW], [bo, MIDDLE], [bo, HIGH]]) await event.play(who, stick);
  using copy = await memoryStore();
  await importLines(copy, ReadableStream.from(await Array.fromAsync(exportLines(server.store), (line) => line.trim())));
  const stored = async (store) => (await dump(store)).filter(({ key }) => /club|event|tries/.test(key.join()));
  assert.deepEqual(await stored(copy), await stored(server.store));

  const { clubs: [club], tries } = (await bo.get(`/api/players/${bo.player}/download`)).body;
  assert.deepEqual([club.name, club.owner, club.events[0].name], ["The Office", false, "Cup"]);
  assert.deepEqual(tries, [{ event: event.id, course: "classic", spent: 2 }]);
  await bo.delete(`/api/players/${bo.player}`);
  assert.ok(!JSON.stringify(await dump(server.store)).includes(bo.player));
});

Deno.test("a club and an event can be reported, hidden and erased", async () => {
  using folder = tempFolder();
  const path = folder.file("store");
  await using server = await startServer({ KV_PATH: path });
  const { id, api, people: [, bo], addEvent } = await clubOf(server, "Ada", "Bo");
  const event = await addEvent();
  await created(bo.post("/api/reports", { kind: "club", id }));
  await created(bo.post("/api/reports", { kind: "event", id: event.id }));
  assert.match(
    (await admin(path, ["reports"])).stdout,
    /event \w+: "Cup", in club \w+: "The Office", owned by .*"Ada"/,
  );
  await admin(path, ["hide", "event", event.id]);
  assertRefused(await bo.get(event.api), "not_found");
  assert.deepEqual((await bo.get(api)).body.events, []);
  await admin(path, ["erase", "club", id]);
  const entries = await dump(server.store);
  assert.doesNotMatch(JSON.stringify(entries), /The Office|Cup/);
  // The host's log keeps the id of what was erased.
  const outsideLog = entries.filter(({ key }) => key[1] !== "log");
  assert.doesNotMatch(JSON.stringify(outsideLog), new RegExp(`${id}|${event.id}`));
});

Deno.test("a club's leaderboard shows each change at once, though the number of rows stays the same", async () => {
  await using server = await startServer();
  const { id, api, people: [ada, bo] } = await clubOf(server, "Ada", "Bo");
  const scores = async () => (await ada.get(`/api/scores?club=${id}`)).body.entries.map(({ score }) => score);
  const land = (who, name, ticks) => who.play({ name, ticks, inputs: "0L" });
  await land(ada, "Ada", 1);
  await land(bo, "Bo", 270);
  assert.deepEqual(await scores(), [10, 0]);
  await land(ada, "Ada", 300);
  assert.deepEqual(await scores(), [40, 10]);
  await ada.delete(`${api}/members/${bo.player}`);
  assert.deepEqual(await scores(), [40]);
});
