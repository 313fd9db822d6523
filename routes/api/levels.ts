import type { Context } from "hono";
import { ensureBrowser } from "../../lib/server/http/cookie.ts";
import type { AppEnv } from "../../lib/server/http/env.ts";
import { parseLevelQuery, parsePublishRequest, readJson } from "../../lib/server/http/requests.ts";
import { publishLevel } from "../../lib/server/levels/levels.ts";
import { levelPage } from "../../lib/server/store/levels.ts";

export async function getLevels(c: Context<AppEnv>): Promise<Response> {
  return c.json(await levelPage(c.var.store, parseLevelQuery(c.req.query()), c.var.browser));
}

export async function postLevel(c: Context<AppEnv>): Promise<Response> {
  const request = parsePublishRequest(readJson(c));
  return c.json(await publishLevel(c.var.store, request, ensureBrowser(c), c.var.cpu), 201);
}
