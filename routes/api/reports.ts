import type { Context } from "hono";
import { ensureBrowser } from "../../lib/server/cookie.ts";
import type { AppEnv } from "../../lib/server/env.ts";
import { addReport } from "../../lib/server/reports.ts";
import { parseReportRequest, readJson } from "../../lib/server/requests.ts";

export async function postReport(c: Context<AppEnv>): Promise<Response> {
  await addReport(c.var.store, parseReportRequest(await readJson(c.req.raw)), ensureBrowser(c));
  return c.json({ ok: true }, 201);
}
