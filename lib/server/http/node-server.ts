// Serves through node:http, which unlike Deno.serve can hand a connection over to `ws`.
import { getRequestListener } from "@hono/node-server";
import type { Buffer } from "node:buffer";
import { once } from "node:events";
import { createServer, type IncomingMessage, ServerResponse } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import type { Bindings, Handler, Server } from "./server.ts";
import { asksForSocket, Sockets } from "./sockets.ts";

/** Longer than proxies keep an idle connection, so that none is closed under a request. */
const KEEP_ALIVE_MS = 125_000;
const IDLE_POLL_MS = 10;

export async function serveByNode(handler: Handler, port: number, hostname: string): Promise<Server> {
  const sockets = new Sockets();
  const upgrades = new WeakMap<object, Bindings["upgrade"]>();
  const answer = getRequestListener(
    (request, { incoming }) =>
      handler(request, { peer: incoming.socket.remoteAddress, upgrade: upgrades.get(incoming) }),
    { hostname: "localhost", overrideGlobalObjects: false },
  );
  const server = createServer({
    keepAliveTimeout: KEEP_ALIVE_MS,
    // Some clients offer an upgrade to HTTP/2 with every request.
    shouldUpgradeCallback: ({ headers }) => asksForSocket(headers.upgrade),
  }, answer);

  // A request for a socket goes to the handler like any other, which may refuse it.
  server.on("upgrade", (incoming: IncomingMessage, stream: Socket, head: Buffer) => {
    const outgoing = new ServerResponse(incoming);
    outgoing.shouldKeepAlive = false;
    outgoing.assignSocket(stream);
    outgoing.on("finish", () => stream.destroySoon());
    stream.on("error", () => stream.destroy());
    upgrades.set(incoming, () => {
      outgoing.detachSocket(stream);
      return { socket: sockets.open(incoming, stream, head), response: new Response(null, { status: 101 }) };
    });
    answer(incoming, outgoing);
  });

  let inFlight = 0;
  server.prependListener("request", (incoming, outgoing) => {
    // HTTP/1.1 keeps a connection without being told, and headers count towards a page's weight.
    if (outgoing.shouldKeepAlive && incoming.httpVersion === "1.1") outgoing.removeHeader("Connection");
    inFlight++;
    outgoing.on("close", () => inFlight--);
  });

  await once(server.listen(port, hostname), "listening");
  const bound = server.address() as AddressInfo | null;
  return {
    address: bound?.port ? { hostname: bound.address, port: bound.port } : undefined,
    async shutdown(): Promise<void> {
      sockets.close();
      // A connection that a browser has opened ahead of need does not count as idle.
      const timer = setInterval(
        () => inFlight > 0 ? server.closeIdleConnections() : server.closeAllConnections(),
        IDLE_POLL_MS,
      );
      await once(server.close(), "close");
      clearInterval(timer);
    },
  };
}
