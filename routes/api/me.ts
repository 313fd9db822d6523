import type { Context } from "hono";
import type { MeAnswer } from "../../lib/protocol/players.ts";
import type { AppEnv } from "../../lib/server/env.ts";
import { heldPlayers, summarisePlayer } from "../../lib/server/store/players.ts";

export async function getMe(c: Context<AppEnv>): Promise<Response> {
  const players = await heldPlayers(c.var.store, c.var.browser);
  return c.json({ players: players.map(summarisePlayer) } satisfies MeAnswer);
}
