/** What rooms may cost, who pays, and that a class is never refused. */
import assert from "node:assert/strict";
import { chooseSeatStick } from "../../../lib/bot/seats/mod.ts";
import { createGame, parseMaze, step } from "../../../lib/mod.ts";
import { serveByNode } from "../../../lib/plumbing/http/node-server.ts";
import { Limits } from "../../../lib/plumbing/limits/limits.ts";
import { readSettings } from "../../../lib/plumbing/server/settings.ts";
import { unavailable } from "../../../lib/plumbing/store/store.ts";
import { Connection } from "../../../lib/together/server/connection.ts";
import { HeldRooms, randomCode } from "../../../lib/together/server/held-rooms.ts";
import { roomLimits, Sponsor } from "../../../lib/together/server/limits.ts";
import { watchMatch } from "../../../lib/together/server/read-matches.ts";
import { MatchWriter } from "../../../lib/together/server/write-matches.ts";
import { until } from "../../support/eventually.ts";
import { Client, startServer } from "../../support/server.ts";
import { assertRefused, corridor, memoryStore } from "../../support/store.ts";
import { HALL, makeRoom, pages, play, rawSocket } from "./support.ts";

const CLASSIC = { mode: "battle", course: { course: "classic" } };

/** Rooms with no sockets, on limits whose clock stands still. */
async function heldRooms() {
  const store = await memoryStore();
  const log = [];
  const limits = new Limits(readSettings(() => undefined), () => 0);
  const rooms = new HeldRooms(new MatchWriter(store, (line) => log.push(line)), (line) => log.push(line));
  const create = (address, room = CLASSIC) => rooms.create(room, new Sponsor(limits, address));
  async function join(code, role?) {
    const page = { heard: [], charged: 0 };
    const peer = {
      send: (text) => page.heard.push(JSON.parse(text)),
      charge: (bytes) => page.charged += bytes,
      close: (why) => page.heard.push(why),
    };
    const visitor = { token: crypto.randomUUID(), browser: null, identity: null, away: false, role };
    return Object.assign(page, await rooms.join(code, visitor, peer));
  }
  async function playWithBot(address, room = CLASSIC) {
    const code = await create(address, room);
    const page = await join(code);
    for (const type of ["addBot", "ready", "loaded"]) page.receive({ type, strength: "hard", ready: true });
    return Object.assign(page, { room: rooms.all.get(code) });
  }
  const close = () => rooms.stop().then(() => store.close());
  return { store, log, limits, rooms, create, join, playWithBot, [Symbol.asyncDispose]: close };
}

Deno.test("when rooms that nobody enters fill the server, they make way for a class's", async () => {
  await using s = await heldRooms();
  const lived = await s.create("address 0");
  await s.join(lived);
  for (let i = 1; i < 3000; i++) await s.create(`address ${i % 20}`);
  const codes = [];
  while (codes.length < 150) codes.push(await s.create("class"));
  assert.ok([lived, ...codes].every((code) => s.rooms.all.has(code)));
  assert.equal(s.rooms.all.size, 3000);

  while (codes.length < 200) codes.push(await s.create("class"));
  for (const code of codes) await s.join(code);
  await assert.rejects(s.create("class"), /Too many rooms/);
});

Deno.test("an address that has used up its time keeps its matches, but only its own bots stop thinking", async () => {
  await using s = await heldRooms();
  s.limits.of(roomLimits).matchTime.spend("greedy", 1000);
  const before = s.limits.of(roomLimits).matchTime.left("modest");
  const pages = [await s.playWithBot("greedy"), await s.playWithBot("modest")];
  const botInputs = ({ room }) => room.save().playing.replay.inputs[1];
  await until(() => botInputs(pages[1]).length > 4);
  assert.ok(
    pages[0].room.save().playing.replay.ticks > 60 && s.limits.of(roomLimits).matchTime.left("modest") < before,
  );
  assert.equal(botInputs(pages[0]), "");
});

Deno.test("a party that starts and stops match after match pays for each, and waits once it cannot", async () => {
  await using s = await heldRooms();
  const code = await s.create("a", { ...CLASSIC, kind: "party" });
  const screen = await s.join(code, "screen");
  await s.join(code);
  function restart() {
    for (const type of ["stop", "proceed", "proceed"]) screen.receive({ type });
    return s.rooms.all.get(code).isPlaying;
  }
  for (let count = 0; restart(); count++) assert.ok(count < 100_000);
  assert.ok(s.limits.of(roomLimits).matchTime.left("a") <= 0);
});

Deno.test("a bot finds a dot that is further off than it looks", () => {
  const game = createGame({ course: [parseMaze(HALL)], mode: "team", players: 2, seed: 1 });
  while (game.score === 0 && game.tick < 2000) step(game, [0, 1].map((seat) => chooseSeatStick(game, seat)));
  assert.ok(game.score > 0);
});

Deno.test("a page pays for all that its message makes a room send", async () => {
  await using s = await heldRooms();
  const code = await s.create("host");
  const crowd = [];
  while (crowd.length < 44) crowd.push(await s.join(code));
  for (const page of crowd) page.charged = 0;
  crowd[1].receive({ type: "away", away: true });
  const sent = crowd.reduce((sum, { heard }) => sum + JSON.stringify(heard.at(-1)).length, 0);
  assert.ok(crowd[1].charged >= sent && crowd[0].charged === 0);
});

Deno.test("an address that is short of output has its commands held back, while its sticks go on", async () => {
  await using s = await heldRooms();
  using tabs = pages();
  const asker = { store: s.store, rooms: s.rooms, limits: s.limits, address: "class", browser: null };
  const code = await s.create("class");
  const { socketOutput } = s.limits.of(roomLimits);
  const full = socketOutput.left("class");
  const server = await serveByNode(
    (_, { upgrade }) => {
      const { socket, response } = upgrade();
      new Connection(socket, code, asker, assert.fail);
      return response;
    },
    0,
    "127.0.0.1",
  );
  const page = await tabs.open(new Client(`http://127.0.0.1:${server.address.port}`), code);
  page.ask({ type: "addBot", strength: "easy" });
  await play([page], 1);
  assert.ok(socketOutput.left("class") < full);

  socketOutput.spend("class", full - 1_000_000);
  const left = socketOutput.left("class");
  page.ask({ type: "lock", locked: true });
  // Each stick is answered, at a cost of about 160 bytes.
  await until(() => socketOutput.left("class") < left - 500);
  assert.equal(page.room.value.locked, false);
  socketOutput.spend("class", -full / 2);
  await until(() => page.room.value.locked);
  await server.shutdown();
});

Deno.test("a class that comes back to rooms that have ended, and mistypes, still gets into new ones", async () => {
  await using server = await startServer();
  const ended = Array.from({ length: 150 }, randomCode);
  const pupil = server.client();
  const sockets = await Promise.all([...ended, ...ended].map((code) => rawSocket(server.url, code)));
  for (const { hello } of sockets) hello();
  for (const { lastWord } of sockets) assert.equal((await lastWord()).reason, "not_found");
  for (let typo = 0; typo < 150; typo++) assertRefused(await pupil.get(`/api/rooms/${randomCode()}`), "not_found");
  assert.equal((await pupil.get(`/api/rooms/${await makeRoom(server.client())}`)).status, 200);
});

Deno.test("wrong codes run out on every way in, but not for those who made the room or are in it", async () => {
  await using server = await startServer({ TRUST_PROXY: "1" });
  using tabs = pages();
  const maker = server.client();
  const member = server.client();
  const guesser = server.client();
  await member.prepare();
  const code = await makeRoom(maker);
  await tabs.open(member, code);
  // The clock keeps going back, so that no guess is regained meanwhile.
  const ask = (path) => (server.skip(-60_000), guesser.get(path));
  for (let repeat = 0; repeat < 20; repeat++) assertRefused(await ask("/api/rooms/CDFHJKM"), "not_found");
  let misses = 1;
  while ((await ask(`/api/rooms/${randomCode()}`)).status === 404) assert.ok(++misses <= 600);
  assert.ok(misses > 590);
  assertRefused(await ask(`/api/rooms/${code}`), "over_budget", /wrong room codes/);
  assert.equal((await ask(`/rooms/${code}`)).status, 429);
  server.skip(-60_000);
  assert.match((await tabs.open(guesser, code)).closed.value.message, /wrong room codes/);
  for (const browser of [member, maker]) assert.equal((await tabs.open(browser, code)).status.value, "open");
  const elsewhere = await guesser.request("GET", `/api/rooms/${code}`, undefined, { "X-Forwarded-For": "192.0.2.1" });
  assert.equal(elsewhere.status, 200);
  assert.ok(!server.log.join().includes(code));
});

Deno.test("a fault in one room ends that room alone", async () => {
  await using s = await heldRooms();
  const on = (text) => ({ mode: "tag", course: { course: "level-0123456789abcdef", level: { name: "", text } } });
  const sound = await s.playWithBot("a", on(corridor()));
  const faulty = await s.playWithBot("a", on("not a maze"));
  assert.equal(faulty.heard.at(-1).reason, "refused");
  assert.match(s.log.join(), /ended by a fault/);
  await until(() => sound.heard.at(-1)[0] > 0);
});

Deno.test("a match that ends while the store refuses writes is stored when it takes them again", async () => {
  await using s = await heldRooms();
  const page = await s.playWithBot("a");
  const view = () => page.heard.findLast(({ room }) => room).room;
  await until(() => page.heard.at(-1)[0] > 0);
  s.store.refusal = () => unavailable(new Error("the disk is full"));
  await page.room.finish();
  assert.partialDeepStrictEqual(view(), { phase: "result", result: { replay: null } });
  assert.match(s.log.join(), /tried again.*disk is full/);
  s.store.refusal = null;
  await until(() => view().result.replay);
  const { match } = await watchMatch(s.store, view().lastReplay);
  assert.deepEqual(match.seats.map(({ name }) => name), ["Guest 1", "Fang (bot)"]);
});

Deno.test("a server that stops before it can store a match says so", async () => {
  await using s = await heldRooms();
  const page = await s.playWithBot("a");
  await until(() => page.heard.at(-1)[0] > 0);
  s.store.refusal = () => unavailable(new Error("the disk is full"));
  await s.rooms.stop();
  assert.match(s.log.at(-1), /could not be stored, and are lost: 1/);
  s.store.refusal = null;
});
