import type { Context } from "hono";
import type { AppEnv } from "../../../lib/server/http/env.ts";
import { parseListingRequest, readJson } from "../../../lib/server/http/requests.ts";
import { levelText, setLevelListed } from "../../../lib/server/levels/levels.ts";

export async function getLevel(c: Context<AppEnv, "/:id">): Promise<Response> {
  return c.text(await levelText(c.var.store, c.req.param("id")));
}

export async function patchLevel(c: Context<AppEnv, "/:id">): Promise<Response> {
  const { listed } = parseListingRequest(readJson(c));
  await setLevelListed(c.var.store, c.req.param("id"), listed, c.var.browser);
  return c.json({ ok: true });
}

export async function deleteLevel(c: Context<AppEnv, "/:id">): Promise<Response> {
  await setLevelListed(c.var.store, c.req.param("id"), false, c.var.browser);
  return c.json({ ok: true });
}
