import type { Context } from "hono";
import type { Placing } from "../../lib/protocol/rush.ts";
import type { AppEnv } from "../../lib/server/http/env.ts";
import { parseLeaderboardQuery, parseScoreQuery } from "../../lib/server/http/requests.ts";
import { checkCourseExists } from "../../lib/server/levels/levels.ts";
import { chooseLeaderboard, standingOfRow } from "../../lib/server/store/leaderboards.ts";

/** Where a score would stand on an all-time leaderboard, as one more row. */
export async function getRank(c: Context<AppEnv>): Promise<Response> {
  const { store } = c.var;
  const query = parseLeaderboardQuery(c.req.query()), score = parseScoreQuery(c.req.query());
  const [{ rank, total }] = await Promise.all([
    standingOfRow(store, { ...chooseLeaderboard(query, store.now()), score }),
    checkCourseExists(store, query.course),
  ]);
  return c.json({ rank, total: total + 1 } satisfies Placing);
}
