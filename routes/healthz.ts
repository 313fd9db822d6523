import type { Context } from "hono";
import type { AppEnv } from "../lib/server/env.ts";
import { readMeta } from "../lib/server/store/meta.ts";

export async function getHealth(c: Context<AppEnv>): Promise<Response> {
  await readMeta(c.var.store);
  return c.json({ ok: true });
}
