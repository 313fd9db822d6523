import type { Context } from "hono";
import type { AppEnv } from "../../../lib/server/http/env.ts";
import { noSuchRun } from "../../../lib/server/runs/scores.ts";
import { watchMatch } from "../../../lib/server/store/matches.ts";
import { watchRun } from "../../../lib/server/store/runs.ts";

export async function getReplay(c: Context<AppEnv, "/:id">): Promise<Response> {
  const { store } = c.var, id = c.req.param("id");
  const watched = await watchRun(store, id) ?? await watchMatch(store, id);
  if (!watched) throw noSuchRun();
  return c.json(watched.replay);
}
