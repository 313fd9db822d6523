import type { Context } from "hono";
import type { AppEnv } from "../../../lib/server/env.ts";
import { noSuchRun } from "../../../lib/server/scores.ts";
import { watchRun } from "../../../lib/server/store/runs.ts";

export async function getReplay(c: Context<AppEnv, "/:id">): Promise<Response> {
  const watched = await watchRun(c.var.store, c.req.param("id"));
  if (!watched) throw noSuchRun();
  return c.json(watched.replay);
}
