import type { Context } from "hono";
import { standingsCsv } from "../../../../lib/server/clubs/csv.ts";
import * as events from "../../../../lib/server/clubs/events.ts";
import { parseEventRequest } from "../../../../lib/server/clubs/requests.ts";
import { readResults } from "../../../../lib/server/clubs/standings.ts";
import type { AppEnv } from "../../../../lib/server/http/env.ts";
import { readJson } from "../../../../lib/server/http/requests.ts";
import { courseTitle } from "../../../../lib/ui/titles.ts";

type EventContext = Context<AppEnv, "/:id/:event">;

export async function postEvent(c: Context<AppEnv, "/:id">): Promise<Response> {
  const request = parseEventRequest(readJson(c));
  const { id, isNew } = await events.createEvent(c.var.store, c.req.param("id"), c.var.browser, request);
  return c.json({ id }, isNew ? 201 : 200);
}

export async function getEvent(c: EventContext): Promise<Response> {
  return c.json(await readResults(c.var.store, c.req.param("id"), c.req.param("event"), c.var.browser));
}

export async function getResultsCsv(c: EventContext): Promise<Response> {
  const { id, event } = c.req.param();
  const { courses, standings } = await readResults(c.var.store, id, event, c.var.browser);
  return c.body(standingsCsv(courses.map(({ course, levelName }) => courseTitle(course, levelName)), standings), 200, {
    "Content-Type": "text/csv; charset=utf-8",
    "Content-Disposition": 'attachment; filename="results.csv"',
  });
}

export async function deleteEvent(c: EventContext): Promise<Response> {
  await events.deleteEvent(c.var.store, c.req.param("id"), c.var.browser, c.req.param("event"));
  return c.json({ ok: true });
}
