import type { Context } from "hono";
import { ensureDevice } from "../../lib/server/http/cookie.ts";
import type { AppEnv } from "../../lib/server/http/env.ts";
import { parseNameRequest, readJson } from "../../lib/server/http/requests.ts";
import { ensurePlayer } from "../../lib/server/players/players.ts";
import { summarisePlayer } from "../../lib/server/store/players.ts";

export async function postPlayer(c: Context<AppEnv>): Promise<Response> {
  const { name } = parseNameRequest(readJson(c));
  const { player, isNew } = await ensurePlayer(c.var.store, ensureDevice(c), name);
  return c.json(summarisePlayer(player), isNew ? 201 : 200);
}
