import * as fc from "fast-check";
import assert from "node:assert/strict";
import { once } from "node:events";
import { get, request } from "node:http";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { clientAddress, clientOrigin } from "../../lib/plumbing/http/client.ts";
import { MAX_BODY_BYTES } from "../../lib/runs/protocol.ts";
import { eventually } from "../support/eventually.ts";
import { startServer } from "../support/server.ts";
import { assertRefused, corridor, dump } from "../support/store.ts";

const CLASSIC = { course: "classic" };

Deno.test("the cookie is private, lasts 400 days from each ticket, and is Secure only on HTTPS", async () => {
  await using server = await startServer({ TRUST_PROXY: "1" });
  const ada = server.client();
  const cookie = async (headers?) => (await ada.post("/api/runs", CLASSIC, headers)).headers.get("Set-Cookie");
  const plain = await cookie();
  assert.deepEqual(plain.split("; ").slice(1).sort(), ["HttpOnly", "Max-Age=34560000", "Path=/", "SameSite=Lax"]);
  assert.equal(await cookie(), plain);
  assert.match(await cookie({ "X-Forwarded-Proto": "https" }), /; Secure/);
  assert.match(await cookie({ Cookie: "player=%00junk" }), /^player=[0-9a-f-]{36};/);
});

Deno.test("another site's cookie of the same name does not hide ours", async () => {
  await using server = await startServer();
  const ada = server.client();
  const { player } = await ada.play();
  const Cookie = `player=html5; lastplayer=${crypto.randomUUID()}; ${ada.cookie}; volume=3`;
  const { status, body } = await ada.post("/api/players", { name: "Ada" }, { Cookie });
  assert.deepEqual([status, body.id], [200, player]);
});

Deno.test("forwarded headers are ignored unless trusted, and the log says so once", async () => {
  await using server = await startServer({ WRITES_PER_MINUTE: "1" });
  const from = (address) => ({ "X-Forwarded-For": address, "X-Forwarded-Proto": "https" });
  const publish = (address) => server.client().post("/api/levels", { text: corridor() }, from(address));
  assert.doesNotMatch((await publish("192.0.2.1")).headers.get("Set-Cookie"), /Secure/);
  assertRefused(await publish("192.0.2.2"), "too_many_writes");
  assert.equal(server.log.filter((line) => line.includes("TRUST_PROXY")).length, 1);
  assert.equal(server.log.length, 3);
});

Deno.test("writes are limited by address, tickets and reads are not, and no address is kept", async () => {
  await using server = await startServer({ WRITES_PER_MINUTE: "2", TRUST_PROXY: "1" });
  const ada = server.client();
  const submit = (run, address) => ada.post("/api/scores", run, { "X-Forwarded-For": address });
  const runs = [await ada.prepare(), await ada.prepare(), await ada.prepare(), await ada.prepare()];
  for (const run of runs.slice(0, 2)) assert.equal((await submit(run, "192.0.2.1")).status, 201);

  const refused = await submit(runs[2], "198.51.100.9, 192.0.2.1");
  assertRefused(refused, "too_many_writes");
  assert.equal((await submit(runs[3], "192.0.2.2")).status, 201);
  assert.equal((await ada.post("/api/runs", CLASSIC, { "X-Forwarded-For": "192.0.2.1" })).status, 201);
  server.skip(Number(refused.headers.get("Retry-After")) * 1000);
  assert.equal((await submit(runs[2], "192.0.2.1")).status, 201);
  assert.doesNotMatch(JSON.stringify([await dump(server.store), server.log]), /192\.0\.2|127\.0\.0/);
});

Deno.test("a client's address is read from the right, in any of its spellings", () => {
  const cases = [
    [null, "::ffff:192.0.2.1", 1, "192.0.2.1"],
    ["192.0.2.7", "10.0.0.1", 0, "10.0.0.1"],
    ["192.0.2.6, 192.0.2.7, 10.0.0.2", "10.0.0.1", 2, "192.0.2.7"],
    ["192.0.2.7:4711", "10.0.0.1", 3, "192.0.2.7"],
    [null, "2001:db8::1", 0, "2001:db8:0:0"],
    ["[2001:0DB8:0:0:aa:bb:cc:dd]:443", "::1", 1, "2001:db8:0:0"],
    [null, "2001:db8::ff:0:0:0:9", 0, "2001:db8:0:0"],
    [null, "2001:db8::1ff:0:0:0:9", 0, "2001:db8:0:100"],
    ["fe80::1%a:b:c:d:e:f:g", "::1", 1, "fe80:0:0:0"],
  ];
  for (const [header, peer, trust, address] of cases) {
    assert.equal(
      clientAddress(new Headers(header ? { "X-Forwarded-For": header } : {}), peer, { trustProxy: trust }),
      address,
    );
  }
});

Deno.test("Deploy's own header names the client there, and nowhere else", () => {
  const request = new Request("http://game.example", { headers: { "X-Deno-Client-Address": "[::ffff:192.0.2.1]:99" } });
  assert.equal(clientAddress(request.headers, "vsock:2", { trustProxy: 0, onDeploy: true }), "192.0.2.1");
  assert.equal(clientAddress(request.headers, "192.0.2.2", { trustProxy: 0, onDeploy: false }), "192.0.2.2");
  assert.equal(clientOrigin(request, { trustProxy: 0, onDeploy: true }), "https://game.example");
});

Deno.test("the origin is the one that the browser used", () => {
  const headers = { "X-Forwarded-Proto": "https", "X-Forwarded-Host": "game.example" };
  assert.equal(
    clientOrigin(new Request("http://nas.lan:8000/play", { headers }), { trustProxy: 0 }),
    "http://nas.lan:8000",
  );
  assert.equal(
    clientOrigin(new Request("http://nas.lan:8000/play", { headers }), { trustProxy: 1 }),
    "https://game.example",
  );
  const overSocket = { url: "http+unix://%2Frun%2Fgame.sock/play", headers: new Headers({ Host: "game.example" }) };
  assert.equal(clientOrigin(overSocket, { trustProxy: 0 }), "http://game.example");
});

Deno.test("a port that a proxy has dropped is taken from the asking page, but only from one of this host", () => {
  const originFor = (Origin) =>
    clientOrigin(new Request("http://nas.lan/", { headers: { Origin } }), { trustProxy: 0 });
  assert.equal(originFor("http://nas.lan:8080"), "http://nas.lan:8080");
  assert.equal(originFor("http://other.lan:8080"), "http://nas.lan");
});

Deno.test("a link that ends in a slash or in punctuation leads to its page, and never off the site", async () => {
  await using server = await startServer();
  const { id } = await server.client().play();
  async function follow(path) {
    const answer = await fetch(server.url + path);
    await answer.body.cancel();
    return [answer.status, answer.url.replace(server.url, "")];
  }
  for (const page of ["/play", "/play?course=campaign", `/replays/${id}`, "/levels/classic"]) {
    for (const ending of ["/", ".", ").", "”,", "。", "!?"]) assert.deepEqual(await follow(page + ending), [200, page]);
  }
  assert.deepEqual(await follow("/play/?difficulty=easy"), [200, "/play?difficulty=easy"]);
  assert.deepEqual(await follow("/levels?search=what?"), [200, "/levels?search=what?"]);
  assert.deepEqual(await follow("//127.0.0.1/"), [404, "/127.0.0.1"]);
  assert.deepEqual(await follow("/api/scores/"), [404, "/api/scores/"]);
});

Deno.test("a page names its own address for previews", async () => {
  await using server = await startServer();
  const { text } = await server.client().get("/play?course=campaign");
  assert.ok(text.includes(`<meta property="og:url" content="${server.url}/play?course=campaign"`));
});

Deno.test("writes must be JSON, and a body is cut off at its limit even with no stated length", async () => {
  await using server = await startServer();
  const ada = server.client();
  for (const path of ["/api/runs", "/api/scores", "/api/levels", "/api/reports"]) {
    assertRefused(await ada.post(path, CLASSIC, { "Content-Type": "text/plain; x=application/json" }), "not_json");
    assertRefused(await ada.post(path, undefined), "bad_request", /not valid JSON/);
    assertRefused(await ada.post(path, null), "bad_request", /JSON object/);
  }
  const body = new Blob([" ".repeat(MAX_BODY_BYTES + 1)]).stream();
  const response = await fetch(`${server.url}/api/levels`, { method: "POST", body });
  assert.deepEqual([response.status, (await response.json()).error.code], [413, "too_large"]);
});

Deno.test("a malformed request is the client's fault, and an unusual one is served", async () => {
  await using server = await startServer();
  async function send(request: string) {
    const socket = await Deno.connect({ hostname: "127.0.0.1", port: Number(new URL(server.url).port) });
    await socket.write(new TextEncoder().encode(request));
    return socket;
  }
  const upgrade = "HTTP/1.1\r\nHost: game\r\nConnection: Upgrade\r\nUpgrade:";
  const statuses = {
    "GET /leaderboard HTTP/1.1\r\nHost: not a host": "400",
    "GET /healthz HTTP/1.0": "200",
    "GET /healthz HTTP/1.1": "200",
    "GET /healthz HTTP/1.1\r\nHost: [0:0:0:0:0:0:0:1]:8000": "200",
    [`GET /healthz HTTP/1.1\r\nHost: game\r\nCookie: other=${"x".repeat(30_000)}`]: "200",
    "TRACE /api/runs HTTP/1.1\r\nHost: game": "405",
    [`GET /healthz ${upgrade} h2c`]: "200",
    [`GET /healthz ${upgrade} websocket`]: "200",
    [`GET /api/rooms/CDFHJKM/socket ${upgrade} websocket`]: "400",
  };
  for (const [head, status] of Object.entries(statuses)) {
    using socket = await send(`${head}\r\n\r\n`);
    const answer = new Uint8Array(12);
    await socket.read(answer);
    assert.equal(new TextDecoder().decode(answer).split(" ")[1], status, head);
  }
  (await send("POST /api/scores HTTP/1.1\r\nHost: game\r\nTransfer-Encoding: chunked\r\n\r\n1\r\n{\r\n")).close();
  await eventually(() => assert.match(server.log.at(-1), /POST \/api\/scores 400/));
});

Deno.test("a client that reads nothing until it has sent a refused body still gets the refusal", async () => {
  await using server = await startServer();
  const body = " ".repeat(8_000_000);
  const post = "POST /api/scores HTTP/1.1\r\nHost: game\r\n";
  const last = "GET /healthz HTTP/1.1\r\nHost: game\r\nConnection: close\r\n\r\n";
  const conversations = [
    [`${post}Connection: close\r\nContent-Length: ${body.length}\r\n\r\n${body}`, ["413"]],
    [`${post}Transfer-Encoding: chunked\r\n\r\n${body.length.toString(16)}\r\n${body}\r\n0\r\n\r\n${last}`, [
      "413",
      "200",
    ]],
  ];
  for (const [sent, statuses] of conversations) {
    const socket = await Deno.connect({ hostname: "127.0.0.1", port: Number(new URL(server.url).port) });
    await new Blob([sent]).stream().pipeTo(socket.writable, { preventClose: true });
    assert.deepEqual((await new Response(socket.readable).text()).match(/(?<=HTTP\/1.1 )\d+/g), statuses);
  }
});

Deno.test("a client that stops sending a refused body has the whole refusal, though its connection is to close", async () => {
  await using server = await startServer();
  const sending = request(`${server.url}/api/scores`, {
    method: "POST",
    headers: { Connection: "close", "Content-Length": 8_000_000 },
  });
  sending.on("error", () => {}).write(" ");
  const [answer] = await once(sending, "response");
  assert.equal(JSON.parse(await buffer(answer)).error.code, "too_large");
  sending.destroy();
});

Deno.test("only so many refused bodies are waited for, and the oldest makes way", async () => {
  await using server = await startServer();
  using sockets = new DisposableStack();
  async function stall() {
    const socket = sockets.use(await Deno.connect({ hostname: "127.0.0.1", port: Number(new URL(server.url).port) }));
    await socket.write(
      new TextEncoder().encode("POST /api/runs HTTP/1.1\r\nHost: game\r\nContent-Length: 9999\r\n\r\n"),
    );
    await socket.read(new Uint8Array(2000));
    return socket;
  }
  const [oldest, next] = [await stall(), await stall()];
  for (let i = 0; i < 63; i++) await stall();
  for (const [socket, isServed] of [[oldest, false], [next, true]]) {
    await socket.write(new TextEncoder().encode(`${" ".repeat(9999)}GET /healthz HTTP/1.1\r\n\r\n`));
    assert.equal(Boolean(await socket.read(new Uint8Array(1)).catch(() => null)), isServed);
  }
});

Deno.test("text is compressed for the clients that take it, and has its length stated", async () => {
  await using server = await startServer();
  const level = await server.client().publish(corridor());
  for (const path of ["/play", "/nowhere", "/api/levels/classic", `/levels/${level}`]) {
    const ask = async (accepted) => {
      const [answer] = await once(get(server.url + path, { headers: { "Accept-Encoding": accepted } }), "response");
      const bytes = await buffer(answer);
      assert.equal(answer.headers["content-length"], `${bytes.length}`);
      assert.match(answer.headers.vary, /Accept-Encoding/);
      const timeless = (text) => `${text}`.replace(/data-time="\d+"/, "");
      return answer.headers["content-encoding"] === "gzip" ? { gzip: timeless(gunzipSync(bytes)) } : timeless(bytes);
    };
    assert.deepEqual(await ask("br, gzip"), { gzip: await ask("gzip;q=0") });
  }
});

Deno.test("a connection that sends a flood of requests ahead is cut", async () => {
  await using server = await startServer();
  const socket = await Deno.connect({ hostname: "127.0.0.1", port: Number(new URL(server.url).port) });
  await socket.write(new TextEncoder().encode("GET /healthz HTTP/1.1\r\nHost: game\r\n\r\n".repeat(100)));
  await Array.fromAsync(socket.readable).catch(() => {});
  await server.client().get("/healthz");
  assert.ok(server.log.length < 20);
});

Deno.test("a connection that has asked for nothing does not hold up a shutdown", async () => {
  await using server = await startServer();
  using idle = await Deno.connect({ hostname: "127.0.0.1", port: Number(new URL(server.url).port) });
  await server.client().get("/healthz");
  await server.close();
  assert.equal(await idle.read(new Uint8Array(1)), null);
});

Deno.test("answers carry the policy, suit plain HTTP, and the API's are never cached", async () => {
  await using server = await startServer();
  const ada = server.client();
  for (const path of ["/play", "/nowhere", "/healthz", "/api/scores", "/api/nowhere"]) {
    const { headers } = await ada.get(path);
    assert.match(headers.get("Content-Security-Policy"), /^default-src 'self';/);
    assert.doesNotMatch(headers.get("Content-Security-Policy"), /unsafe|upgrade/);
    assert.equal(headers.get("Strict-Transport-Security"), null);
    if (/api|health/.test(path)) assert.equal(headers.get("Cache-Control"), "no-store");
  }
  assert.match((await ada.get("/api/scores")).headers.get("Vary"), /Accept-Encoding/);
  assert.match((await ada.get("/nowhere")).headers.get("Content-Type"), /html/);
  assertRefused(await ada.get("/api/nowhere"), "not_found");
  const wrongMethod = await ada.get("/api/runs");
  assertRefused(wrongMethod, "method_not_allowed");
  assert.equal(wrongMethod.headers.get("Allow"), "POST");
});

Deno.test("no request gets a 5xx, and every refusal has a code and a message", async () => {
  await using server = await startServer({ TRUST_PROXY: "1" });
  const ada = server.client();
  const level = await ada.publish(corridor());
  const { id } = await ada.play();

  const text = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom("", "__proto__", "\ud800", "f".repeat(3000), "0-0-0-0", "zzzzzzzzzz-0-0-z", id, level),
  );
  const or = (...likely) => fc.oneof({ arbitrary: fc.oneof(...likely), weight: 5 }, { arbitrary: text, weight: 1 });
  const field = (...likely) =>
    fc.oneof({ arbitrary: or(...likely), weight: 9 }, { arbitrary: fc.jsonValue(), weight: 1 });
  const one = fc.constantFrom;
  const course = one("classic", "daily-2027-02-30", "random-4294967296", `level-${level}`, "level-constructor");
  const body = fc.record({
    course: field(course),
    difficulty: field(one("easy", "hunter")),
    ticket: field(one("fresh")),
    name: field(text),
    ticks: field(fc.integer({ min: -1, max: 6000 }), fc.double()),
    inputs: field(fc.stringMatching(/^(\d{0,9}[ULDRN])*$/)),
    text: field(fc.string({ unit: one(..."##.. PG-o\n") }), text.map((name) => corridor(`name: ${name}`))),
    kind: field(one("run", "level")),
    id: field(text),
    reason: field(text),
  });
  const query = fc.record({
    course: or(course),
    period: or(one("week")),
    sort: or(one("played")),
    limit: or(fc.nat().map(String)),
    cursor: text,
    around: or(one("me")),
  }, { requiredKeys: [] }).map((fields) => new URLSearchParams(fields).toString());
  const segment = fc.oneof(text.map((part) => encodeURIComponent(part.toWellFormed())), one("%", "%ff"));
  const request = fc.oneof(
    fc.tuple(one("POST"), one("/api/runs", "/api/scores", "/api/levels", "/api/reports"), body),
    fc.tuple(
      one("GET"),
      fc.tuple(one("/api/scores?", "/api/levels?"), query).map((parts) => parts.join("")),
      one(undefined),
    ),
    fc.tuple(
      one("GET", "DELETE"),
      fc.tuple(one("/api/scores/", "/api/levels/", "/api/replays/"), segment).map((parts) => parts.join("")),
      one(undefined),
    ),
  );
  const header = fc.oneof(fc.string(), fc.ipV6());
  const headers = fc.record({ "X-Forwarded-For": header, "X-Forwarded-Host": header, Cookie: header });

  const property = fc.asyncProperty(request, headers, async (request, headers) => {
    if (request[2]?.ticket === "fresh") request[2].ticket = (await ada.prepare({ ticks: 5000 })).ticket;
    const { status, body } = await ada.request(...request, headers);
    assert.ok(status < 500, server.log.at(-1));
    if (status >= 400) assert.deepEqual([typeof body.error.code, typeof body.error.message], ["string", "string"]);
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});
