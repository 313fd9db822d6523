import type { Context } from "hono";
import { ensureBrowser } from "../../lib/server/http/cookie.ts";
import type { AppEnv } from "../../lib/server/http/env.ts";
import { parseReportRequest, readJson } from "../../lib/server/http/requests.ts";
import { addReport } from "../../lib/server/moderation/reports.ts";

export async function postReport(c: Context<AppEnv>): Promise<Response> {
  await addReport(c.var.store, parseReportRequest(readJson(c)), ensureBrowser(c));
  return c.json({ ok: true }, 201);
}
