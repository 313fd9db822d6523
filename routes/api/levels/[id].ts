import type { Context } from "hono";
import type { AppEnv } from "../../../lib/server/env.ts";
import { levelText, withdrawLevel } from "../../../lib/server/levels.ts";

export async function getLevel(c: Context<AppEnv, "/:id">): Promise<Response> {
  return c.text(await levelText(c.var.store, c.req.param("id")));
}

export async function deleteLevel(c: Context<AppEnv, "/:id">): Promise<Response> {
  await withdrawLevel(c.var.store, c.req.param("id"), c.var.browser);
  return c.json({ ok: true });
}
