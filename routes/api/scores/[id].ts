import type { Context } from "hono";
import type { AppEnv } from "../../../lib/server/http/env.ts";
import { removeOwnRun } from "../../../lib/server/runs/scores.ts";

export async function deleteScore(c: Context<AppEnv, "/:id">): Promise<Response> {
  await removeOwnRun(c.var.store, c.req.param("id"), c.var.browser);
  return c.json({ ok: true });
}
