import type { Context } from "hono";
import type { AppEnv } from "../../../../lib/server/http/env.ts";
import { Refusal } from "../../../../lib/server/refusal.ts";
import { Connection } from "../../../../lib/server/rooms/connection.ts";
import { requireRooms } from "../../../../lib/server/rooms/look-up.ts";

/** A browser sends its cookie with another site's socket too, and always says whose it is. Other programs need not. */
function checkOrigin(c: Context<AppEnv>): void {
  const origin = c.req.header("Origin");
  // The scheme is left out, since behind a proxy that is not trusted the server cannot know its own.
  if (origin === undefined || URL.parse(origin)?.host === new URL(c.var.origin).host) return;
  throw new Refusal("not_yours", "A room can be joined only from this site's own pages.");
}

function upgrade(request: Request): Deno.WebSocketUpgrade {
  try {
    // Deno's own idle timer is set afresh for every message. A connection keeps a cheaper watch.
    return Deno.upgradeWebSocket(request, { idleTimeout: 0 });
  } catch {
    throw new Refusal("bad_request", "This address takes a WebSocket.");
  }
}

/** The code is looked up only once the socket is open, since a page cannot read why an upgrade was refused. */
export function getRoomSocket(c: Context<AppEnv, "/:code">): Response {
  const { store, rooms, limits, address, browser, log } = c.var, code = c.req.param("code");
  requireRooms(c.var);
  checkOrigin(c);
  limits.addressMessages.check(address);
  const release = limits.sockets.hold(address);
  try {
    const { socket, response } = upgrade(c.req.raw);
    const connection = new Connection(socket, code, { store, rooms, limits, address, browser }, log);
    socket.binaryType = "arraybuffer";
    socket.onmessage = ({ data }) => connection.onMessage(data);
    socket.onclose = () => {
      release();
      connection.hangUp();
    };
    return response;
  } catch (error) {
    release();
    throw error;
  }
}
