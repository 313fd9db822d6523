import type { Context } from "hono";
import type { AppEnv } from "../../../../lib/server/http/env.ts";
import { readJson } from "../../../../lib/server/http/requests.ts";
import { appeal } from "../../../../lib/server/runs/leagues.ts";

export async function postAppeal(c: Context<AppEnv, "/:id/appeal">): Promise<Response> {
  readJson(c);
  await appeal(c.var.store, c.req.param("id"), c.var.browser);
  return c.json({});
}
