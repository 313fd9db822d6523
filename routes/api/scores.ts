import type { Context } from "hono";
import type { AppEnv } from "../../lib/server/env.ts";
import { checkCourseExists } from "../../lib/server/levels.ts";
import { parseBoardQuery, parseScoreRequest, readJson } from "../../lib/server/requests.ts";
import { submitScore } from "../../lib/server/scores.ts";
import { boardPage } from "../../lib/server/store/boards.ts";

export async function getScores(c: Context<AppEnv>): Promise<Response> {
  const { store, player } = c.var;
  const query = parseBoardQuery(c.req.query());
  const [page] = await Promise.all([boardPage(store, query, player), checkCourseExists(store, query.course)]);
  return c.json(page);
}

export async function postScore(c: Context<AppEnv>): Promise<Response> {
  const { answer, isNew } = await submitScore(c.var.store, parseScoreRequest(await readJson(c.req.raw)));
  return c.json(answer, isNew ? 201 : 200);
}
