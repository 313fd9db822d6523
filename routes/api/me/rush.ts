import type { Context } from "hono";
import type { AppEnv } from "../../../lib/server/http/env.ts";
import { readRushRecord } from "../../../lib/server/players/rush-record.ts";

export async function getRushRecord(c: Context<AppEnv>): Promise<Response> {
  return c.json(await readRushRecord(c.var.store, c.var.browser, c.req.query("player")));
}
