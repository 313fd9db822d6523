// A leaderboard narrowed to a club. It is stored nowhere: the members' rows are read all at once and sorted.
import type { LeaderboardPage, LeaderboardQuery } from "../../protocol/api.ts";
import { LEADERBOARD_PAGE_SIZE } from "../../protocol/limits.ts";
import { weekDates } from "../week.ts";
import { formatCursor, parseCursor } from "./cursor.ts";
import { keys } from "./keys.ts";
import { chooseLeaderboard, findRow } from "./leaderboards.ts";
import { isBefore, isBetterRun, runPlace } from "./order.ts";
import { findPlayers } from "./players.ts";
import type { Club, Run } from "./records.ts";
import { summariseRun } from "./runs.ts";
import type { Store } from "./store.ts";

/** Where a page begins, and where the next does. */
function rangeOf(rows: Run[], limit: number, cursor: string | undefined, centre: number): [number, number] {
  if (!cursor) {
    const start = Math.max(0, Math.min(centre - Math.floor((limit - 1) / 2), rows.length - limit));
    return [start, start + limit];
  }
  const { place, backwards } = parseCursor(cursor);
  if (backwards) {
    const end = rows.filter((row) => isBefore(runPlace(row), place)).length;
    return [Math.max(0, end - limit), end];
  }
  const start = rows.filter((row) => !isBefore(place, runPlace(row))).length;
  return [start, start + limit];
}

export async function readClubLeaderboard(
  store: Store,
  { members }: Club,
  query: LeaderboardQuery,
  browser: string | null,
): Promise<LeaderboardPage> {
  const { limit = LEADERBOARD_PAGE_SIZE, cursor, around } = query;
  const leaderboard = chooseLeaderboard(query, store.now());
  const [rows, wanted] = await Promise.all([
    store.values<Run>(members.map((member) => keys.best(member, leaderboard))),
    around && !cursor ? findRow(store, leaderboard, around, browser, members) : null,
  ]);
  rows.sort((a, b) => isBetterRun(a, b) ? -1 : 1);
  const centre = rows.findIndex(({ id }) => id === wanted?.id);
  const [start, end] = rangeOf(rows, limit, cursor, centre), shown = rows.slice(start, end);
  const players = await findPlayers(store, shown.map(({ player }) => player));
  const cursorAt = (row: Run | undefined, backwards: boolean): string | null =>
    row ? formatCursor({ place: runPlace(row), backwards }) : null;
  return {
    entries: shown.flatMap((row) => {
      const player = players.get(row.player), rank = 1 + rows.findIndex(({ score }) => score === row.score);
      return player && !player.hidden ? [{ rank, ...summariseRun(row, player, browser) }] : [];
    }),
    cursor: end < rows.length ? cursorAt(shown.at(-1), false) : null,
    previous: start > 0 ? cursorAt(shown[0], true) : null,
    total: rows.length,
    ...centre >= 0 && { around: rows[centre].id },
    ...leaderboard.period !== "all" && { week: weekDates(leaderboard.period)! },
  };
}
