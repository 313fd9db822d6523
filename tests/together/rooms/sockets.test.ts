/** Rooms on one real server. */
import { catalogueOf, catalogues, ENGLISH } from "../../../lib/plumbing/messages/current.ts";
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { setTimeout as sleep } from "node:timers/promises";
import { checksum } from "../../../lib/mod.ts";
import { serveByNode } from "../../../lib/plumbing/http/node-server.ts";
import { Connection } from "../../../lib/together/server/connection.ts";
import { until } from "../../support/eventually.ts";
import { startKvConnect } from "../../support/kv-connect.ts";
import { startLatencyProxy } from "../../support/latency.ts";
import { Client, runDeno, spawnServer, startServer, tempFolder } from "../../support/server.ts";
import { assertRefused, corridor } from "../../support/store.ts";
import { testExceptOnWindows } from "../../support/windows.ts";
import { assertEndlessMessageIsCut, endOfReplay, frameSocket, makeRoom, pages, play, rawSocket } from "./support.ts";

Deno.test("a match on a slow line that breaks ends as its replay does, on its player's page and no leaderboard", async () => {
  await using server = await startServer();
  await using line = await startLatencyProxy(server.url, { roundTrip: 150, jitter: 30 });
  using tabs = pages();
  const ada = server.client();
  const course = `level-${await ada.publish(corridor("name: Hall"))}`;
  const { id: player } = (await ada.post("/api/players", { name: "Ada" })).body;
  const code = await makeRoom(ada, { mode: "team" });
  const host = await tabs.open(ada, code);
  const guest = await tabs.open(new Client(line.url), code.toLowerCase());
  host.ask({ type: "course", course: "level-0123456789abcdef" });
  await until(() => /no such maze/.test(host.notice.value));
  guest.playAs(player);
  await until(() => /signed (in|out)/.test(guest.notice.value));
  host.ask({ type: "course", course });
  await until(() => guest.room.value.levelName === "Hall");
  await play([host, guest], 100);
  line.cut();
  await until(() => [host, guest].every(({ room }) => room.value.result?.replay));

  const { result } = guest.room.value;
  assert.deepEqual((await ada.get(`/api/rooms/${code}`)).body, { matches: [result.replay] });
  const game = await endOfReplay(ada, result.replay);
  for (const page of [host, guest]) assert.equal(checksum(page.match.value.confirmed), checksum(game));
  const [listed] = (await server.client().get(`/api/players/${player}/matches`)).body.matches;
  assert.deepEqual(listed.seats.map(({ name, score }) => [name, score]), [
    ["Ada", game.seats[0].score],
    ["Guest 2", game.seats[1].score],
  ]);
  assert.ok(game.score > 0 && !listed.cutShort);
  assert.deepEqual(await ada.leaderboard(`course=${course}`), []);
});

Deno.test("a room is refused a bad mode or maze, an old build and another site's page", async () => {
  await using server = await startServer();
  using tabs = pages();
  const client = server.client();
  const code = await makeRoom(client);
  assertRefused(await client.post("/api/rooms", { mode: "solo" }), "bad_request", /team, battle, tag/);
  assertRefused(await client.post("/api/rooms", { mode: "tag", course: "rush" }), "bad_course");
  assertRefused(await client.get(`/api/rooms/${code}/socket`), "bad_request", /WebSocket/);
  const old = await tabs.open(client, code, { build: "yesterday's" });
  assert.deepEqual([old.status.value, old.closed.value.reason], ["closed", "old_build"]);
  for (const [Origin, isOpen] of [["https://other.example", false], ["null", false], [server.url, true]]) {
    const raw = await rawSocket(server.url, code, { Origin });
    assert.equal(raw.isOpen, isOpen, Origin);
    raw.socket.close();
    await raw.lastWord();
  }
});

Deno.test("a bad message or a flood closes its own socket, with the cause", async () => {
  await using server = await startServer();
  const code = await makeRoom(server.client());
  const cases = [
    [["{"], /not JSON/],
    [[new Uint8Array(2)], /not text/],
    [["[1,5]"], /not a tick and a stick/],
    [['{"type":"mode","mode":"solo"}'], /"mode"/],
    [Array(2000).fill("[1,1]"), /too many messages/],
  ];
  for (const [messages, cause] of cases) {
    const raw = await rawSocket(server.url, code);
    raw.hello();
    for (const message of messages) raw.socket.send(message);
    assert.match((await raw.lastWord()).message, cause);
  }
  const rude = await rawSocket(server.url, code);
  rude.socket.send('{"type":"stand"}');
  assert.match((await rude.lastWord()).message, /before hello/);

  using pinger = await frameSocket(server.url);
  await pinger.write(Buffer.concat(Array(2000).fill(pinger.frame(0x8a, 0))));
  await until(() => pinger.heard().includes("too many messages"));
});

Deno.test("a message that never ends is refused, and its connection cut", async () => {
  await using server = await startServer();
  await assertEndlessMessageIsCut(server.url);
});

Deno.test("a page that does not read is dropped, not buffered for", async () => {
  let socket;
  const server = await serveByNode((_, { upgrade }) => ({ socket } = upgrade()).response, 0, "127.0.0.1");
  using deaf = await frameSocket(`http://127.0.0.1:${server.address.port}`);
  deaf.stopReading();
  const connection = new Connection(socket, "", {}, assert.fail);
  // The system's own buffers take the first few megabytes.
  for (let sent = 0; socket.readyState === WebSocket.OPEN; sent += 50_000) {
    assert.ok(socket.bufferedAmount < 400_000 && sent < 100_000_000);
    connection.send("x".repeat(50_000));
    await sleep(0);
  }
  await server.shutdown();
});

testExceptOnWindows("a server that is stopping stores its matches as far as they got, and says so", async () => {
  using folder = tempFolder();
  using tabs = pages();
  const KV_PATH = folder.file("store.sqlite3");
  await using server = await spawnServer({ KV_PATH });
  const page = await tabs.open(server.client(), await makeRoom(server.client()));
  page.ask({ type: "addBot", strength: "hard" });
  await play([page], 30);
  server.process.kill("SIGINT");
  await until(() => page.status.value === "closed");
  assert.equal((await server.process.status).code, 0);
  const { result } = page.room.value;
  assert.deepEqual([page.closed.value.reason, result.cutShort], ["stopped", true]);
  await using next = await startServer({ KV_PATH });
  assert.equal((await next.client().get(`/api/replays/${result.replay}`)).body.ticks, page.match.value.confirmed.tick);
});

Deno.test("on Deploy without ROOMS_URL online play is not offered, and a bad ROOMS_URL stops the start", async () => {
  await using database = await startKvConnect();
  await using server = await spawnServer({ DENO_DEPLOY: "true", KV_PATH: database.url });
  assertRefused(await server.client().post("/api/rooms", { mode: "tag" }), "not_offered");
  await until(() => /Online play is off.*ROOMS_URL/.test(server.log[1]));
  const { code, stderr } = await runDeno({ ROOMS_URL: "https://ada:secret@127.0.0.1" });
  assert.ok(code === 1 && /ROOMS_URL must/.test(stderr) && !stderr.includes("secret"), stderr);
});

Deno.test("two servers on one store with no ROOMS_URL both say so", async () => {
  using folder = tempFolder();
  const variables = { KV_PATH: folder.file("store.sqlite3") };
  await using first = await spawnServer(variables);
  await using second = await spawnServer(variables);
  await until(() => [first, second].every(({ log }) => /Another server.*ROOMS_URL/.test(log.join())));
});

Deno.test("a page whose socket is refused learns the cause", async () => {
  await using server = await startServer();
  using tabs = pages();
  const code = await makeRoom(server.client());
  const page = await tabs.open(server.client(), code, { origin: server.url, route: () => `${server.url}/nowhere` });
  assert.match(page.closed.value.message, /a WebSocket does not get through/);
  const asked = await server.client().get(`/api/rooms/${code}/socket?origin=https://game.example`);
  assertRefused(asked, "not_yours", /takes its address to be 127.0.0.1.*Host header/);
});

Deno.test("a room sends everyone codes, and refuses each page in its own language", async () => {
  catalogues.set("nl", new Map([...catalogueOf(ENGLISH), ["together:noSuchMaze", "Doolhof niet gevonden."]]));
  using _dutch = { [Symbol.dispose]: () => catalogues.delete("nl") };
  await using server = await startServer();
  const code = await makeRoom(server.client());
  const visitors = [];
  for (const language of ["nl", ENGLISH]) {
    const visitor = await rawSocket(server.url, code, { "Accept-Language": language });
    visitor.hello();
    visitor.socket.send('{"type":"addBot","strength":"hard"}');
    visitor.socket.send('{"type":"course","course":"level-0123456789abcdef"}');
    await until(() => visitor.messages.at(-1)?.type === "refusal");
    visitors.push(visitor);
  }
  const [french, english] = visitors;
  assert.equal(french.messages.find(({ type }) => type === "refusal").message, "Doolhof niet gevonden.");
  const [{ room }, notice, refusal] = english.messages;
  assert.deepEqual(room.seats.map(({ name }) => name), [{ guest: 1 }, { bot: "hard" }, { guest: 2 }]);
  assert.deepEqual(notice, { type: "notice", code: "host_only" });
  assert.match(refusal.message, /no such maze/);
  for (const { socket, lastWord } of visitors) {
    socket.send('{"type":"leave"}');
    assert.deepEqual(await lastWord(), { type: "closed", reason: "left" });
  }
});
