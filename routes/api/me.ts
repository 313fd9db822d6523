import type { Context } from "hono";
import type { MeAnswer } from "../../lib/protocol/players.ts";
import { digest } from "../../lib/server/digest.ts";
import { ensureBrowser } from "../../lib/server/http/cookie.ts";
import type { AppEnv } from "../../lib/server/http/env.ts";
import { heldPlayers, summarisePlayer } from "../../lib/server/store/players.ts";

export async function getMe(c: Context<AppEnv>): Promise<Response> {
  // A page that the service worker answered has renewed nothing.
  if (c.var.browser) ensureBrowser(c);
  const players = await heldPlayers(c.var.store, c.var.browser);
  const browser = c.var.browser ? digest("me", c.var.browser, 16) : undefined;
  return c.json({ players: players.map(summarisePlayer), browser } satisfies MeAnswer);
}
