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

/** The code is looked up only once the socket is open, since a page cannot read why an upgrade was refused. */
export function getRoomSocket(c: Context<AppEnv, "/:code">): Response | Promise<Response> {
  const { store, rooms, limits, address, browser, log } = c.var, code = c.req.param("code");
  requireRooms(c.var);
  checkOrigin(c);
  if (!c.env.upgrade) throw new Refusal("bad_request", "This address takes a WebSocket.");
  limits.addressMessages.check(address);
  const release = limits.sockets.hold(address);
  const { socket, response } = c.env.upgrade();
  if (socket) new Connection(socket.on("close", release), code, { store, rooms, limits, address, browser }, log);
  else release();
  return response;
}
