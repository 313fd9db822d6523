// A stand-in for a remote database. It speaks KV Connect to Deno's own client, keeps the data in a real KV, holds to
// denokv's limit on checks, and can be slow, silent or down, or lose its answers.
//
// The client speaks HTTP/2. Deno 2.9.6 can crash as `node:http2` closes a session (denoland/deno#36788), so this uses
// `Deno.serve`.
import { setTimeout as sleep } from "node:timers/promises";
import { read, write } from "./kv-connect-data.ts";

/** Deno's client takes its token from the environment, which spawned processes inherit. */
const TOKEN = "stand-in";

/**
 * What becomes of a call.
 * - `refuse`: 503, with nothing done. `hang`: nothing done, and no answer ever.
 * - `drop`, `garble`, `withhold`: done, and then the answer is replaced by a proxy's 502, cut short, or never sent.
 */
export type Fault = "refuse" | "hang" | "drop" | "garble" | "withhold";
export type CallKind = "read" | "write";

/** `await using remote = await startKvConnect()`, and then `KV_PATH: remote.url`. */
export async function startKvConnect({ latencyMs = 0 } = {}) {
  Deno.env.set("DENO_KV_ACCESS_TOKEN", TOKEN);
  const kv = await Deno.openKv(":memory:");
  // Left unanswered, a call would be sent again for ever, to whichever test gets this port next.
  const gone = Promise.withResolvers<void>();
  const whenGone = () => gone.promise.then(() => new Response(null, { status: 410 }));
  const server = Deno.serve(
    { hostname: "127.0.0.1", port: 0, onListen() {}, onError: () => new Response(null, { status: 500 }) },
    (request) => Promise.race([answer(request), whenGone()]),
  );
  let stalled = Promise.resolve();

  const remote = {
    url: `http://127.0.0.1:${server.addr.port}`,
    /** The length of a round trip. */
    latencyMs,
    /** How many calls have come, with those that were sent again. */
    calls: { read: 0, write: 0 },
    units: { read: 0, write: 0 },
    /** Asked about each call as it comes. */
    fault: (_kind: CallKind): Fault | undefined | false => undefined,
    /** Holds every call until the function that it gives is called. */
    stall(): () => void {
      const { promise, resolve } = Promise.withResolvers<void>();
      stalled = promise;
      return resolve;
    },
    async [Symbol.asyncDispose](): Promise<void> {
      gone.resolve();
      await server.shutdown();
      kv.close();
    },
  };

  async function answer(request: Request): Promise<Response> {
    const body = await request.bytes();
    const path = new URL(request.url).pathname;
    if (request.headers.get("Authorization") !== `Bearer ${TOKEN}`) return new Response("Wrong token", { status: 401 });
    if (path === "/") return new Response(describeDatabase(remote.url));
    if (path !== "/data/snapshot_read" && path !== "/data/atomic_write") return new Response(null, { status: 404 });

    const kind = path.endsWith("read") ? "read" : "write";
    remote.calls[kind]++;
    const fault = remote.fault(kind);
    if (fault === "refuse") return new Response("Down", { status: 503 });
    if (fault === "hang") return whenGone();
    await stalled;

    await halfTrip();
    const output = await (kind === "read" ? read : write)(kv, body, remote.units).catch((error: Error) => error);
    await halfTrip();
    if (fault === "withhold") return whenGone();
    if (output instanceof Error) return new Response(output.message, { status: 400 });
    if (fault === "drop") return new Response(null, { status: 502 });
    const sent = fault === "garble" ? ReadableStream.from([output.subarray(0, 1)]) : output.slice();
    return new Response(sent, { headers: { "Content-Length": `${output.length}` } });
  }

  async function halfTrip(): Promise<void> {
    if (remote.latencyMs) await sleep(remote.latencyMs / 2);
  }

  return remote;
}

function describeDatabase(url: string): string {
  return JSON.stringify({
    version: 2,
    databaseId: "00000000-0000-4000-8000-000000000000",
    endpoints: [{ url: `${url}/data`, consistency: "strong" }],
    token: TOKEN,
    expiresAt: new Date(Date.now() + 3_600_000).toISOString(),
  });
}
