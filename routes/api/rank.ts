import type { Context } from "hono";
import type { Forecast } from "../../lib/protocol/rush.ts";
import { isId } from "../../lib/server/digest.ts";
import type { AppEnv } from "../../lib/server/http/env.ts";
import { parseLeaderboardQuery, parseScoreQuery } from "../../lib/server/http/requests.ts";
import { checkCourseExists } from "../../lib/server/levels/levels.ts";
import { chooseLeaderboard, rowOfPlayer, standingOfRow } from "../../lib/server/store/leaderboards.ts";

/** Where a score would stand on an all-time leaderboard: in place of the row of `player`, or as one more. */
export async function getRank(c: Context<AppEnv>): Promise<Response> {
  const { store } = c.var, player = c.req.query("player");
  const query = parseLeaderboardQuery(c.req.query()), score = parseScoreQuery(c.req.query());
  const leaderboard = chooseLeaderboard({ ...query, period: "all" }, store.now());
  const [{ rank, total }, own] = await Promise.all([
    standingOfRow(store, { ...leaderboard, score }),
    player && isId(player) ? rowOfPlayer(store, leaderboard, player) : null,
    checkCourseExists(store, query.course),
  ]);
  if (!own) return c.json({ rank, total: total + 1, best: true } satisfies Forecast);
  return c.json({ rank: own.score > score ? rank - 1 : rank, total, best: score > own.score } satisfies Forecast);
}
