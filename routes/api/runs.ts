import type { Context } from "hono";
import { ensureBrowser } from "../../lib/server/http/cookie.ts";
import type { AppEnv } from "../../lib/server/http/env.ts";
import { parseTicketRequest, readJson } from "../../lib/server/http/requests.ts";
import { issueTicket } from "../../lib/server/runs/scores.ts";

export async function postRun(c: Context<AppEnv>): Promise<Response> {
  const request = parseTicketRequest(readJson(c));
  // Unlike other tickets, a try is a write.
  if (request.event !== undefined) c.var.limits.writes.take(c.var.address);
  return c.json(await issueTicket(c.var.store, request, ensureBrowser(c)), 201);
}
