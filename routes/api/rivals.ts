import type { Context } from "hono";
import type { Rivals } from "../../lib/protocol/api.ts";
import { LEADERBOARD_PAGE_SIZE } from "../../lib/protocol/limits.ts";
import type { AppEnv } from "../../lib/server/http/env.ts";
import { parseLeaderboardQuery, parseScoreQuery } from "../../lib/server/http/requests.ts";
import { checkCourseExists } from "../../lib/server/levels/levels.ts";
import { chooseLeaderboard, rowsAbove } from "../../lib/server/store/leaderboards.ts";

export async function getRivals(c: Context<AppEnv>): Promise<Response> {
  const { store, browser } = c.var;
  const query = parseLeaderboardQuery(c.req.query()), score = parseScoreQuery(c.req.query());
  const [entries] = await Promise.all([
    rowsAbove(store, chooseLeaderboard(query, store.now()), score, query.limit ?? LEADERBOARD_PAGE_SIZE, browser),
    checkCourseExists(store, query.course),
  ]);
  return c.json({ entries } satisfies Rivals);
}
