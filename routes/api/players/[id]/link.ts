import type { Context } from "hono";
import type { AppEnv } from "../../../../lib/server/http/env.ts";
import { readJson } from "../../../../lib/server/http/requests.ts";
import { issueOwnLink } from "../../../../lib/server/players/devices.ts";

export async function postLinkCode(c: Context<AppEnv, "/:id">): Promise<Response> {
  readJson(c);
  return c.json(await issueOwnLink(c.var.store, c.req.param("id"), c.var.browser), 201);
}
