// Reading the leaderboards.
import {
  hasWeeklyLeaderboard,
  type LeaderboardEntry,
  type LeaderboardPage,
  type LeaderboardQuery,
} from "../../protocol/api.ts";
import { LEADERBOARD_PAGE_SIZE, MAX_PAGE_SIZE } from "../../protocol/limits.ts";
import { isoWeek } from "../week.ts";
import { afterCursor, formatCursor } from "./cursor.ts";
import { type Board, keys, runPlace } from "./keys.ts";
import { countRows, countTies, rankOf } from "./ranks.ts";
import type { Run } from "./records.ts";
import { findRun, summarise } from "./runs.ts";
import type { Store } from "./store.ts";

/** The boards that a run counts on, the all-time one first. */
export function boardsOf({ course, difficulty, at }: Run): Board[] {
  const periods = hasWeeklyLeaderboard(course) ? ["all", isoWeek(at)] : ["all"];
  return periods.map((period) => [course, difficulty, period]);
}

export function compareRuns(a: Run, b: Run): number {
  return b.score - a.score || a.ticks - b.ticks || a.at - b.at || Number(a.id > b.id) - Number(a.id < b.id);
}

/** `viewer` is the key of the asking browser, if it has one. */
export async function readLeaderboard(
  store: Store,
  query: LeaderboardQuery,
  viewer: string | null,
): Promise<LeaderboardPage> {
  const { course, difficulty, period, limit = LEADERBOARD_PAGE_SIZE, cursor, around } = query;
  const board: Board = [course, difficulty, period === "week" ? isoWeek(store.now()) : "all"];
  const centre = around && !cursor ? await findRow(store, board, around, viewer) : undefined;

  // One row more than a page tells whether another page follows.
  const [rows, total] = await Promise.all([
    centre
      ? rowsAround(store, board, centre, limit)
      : listRows(store, afterCursor(keys.rows(board), cursor), limit + 1),
    countRows(store, board),
  ]);
  const page = rows.slice(0, limit);
  return {
    entries: await rankRows(store, board, page, !centre && !cursor, viewer),
    cursor: rows.length > limit ? formatCursor(runPlace(page[limit - 1])) : null,
    total,
  };
}

/** The rank of a player's row on the all-time board, and whether this run of theirs holds it. */
export async function standingOf(store: Store, run: Run): Promise<{ rank: number; best: boolean }> {
  const [board] = boardsOf(run);
  const row = (await store.get<Run>(keys.best(board, run))).value ?? run;
  return { rank: await rankOf(store, board, row.score), best: row.id === run.id };
}

async function listRows(store: Store, selector: Deno.KvListSelector, limit: number, reverse = false): Promise<Run[]> {
  return (await store.list<Run>(selector, limit, reverse)).map(({ value }) => value);
}

async function findRow(store: Store, board: Board, around: string, viewer: string | null): Promise<Run | undefined> {
  if (around !== "me") {
    const run = await findRun(store, around);
    return run ? (await store.get<Run>(keys.best(board, run))).value ?? undefined : undefined;
  }
  if (!viewer) return undefined;
  // Of the players who share a browser, "me" is the one whose row is newest.
  const rows = await listRows(store, { prefix: keys.bests(board, viewer) }, MAX_PAGE_SIZE);
  return rows.sort((a, b) => b.at - a.at)[0];
}

async function rowsAround(store: Store, board: Board, centre: Run, limit: number): Promise<Run[]> {
  const prefix = keys.rows(board);
  const key = keys.row(board, runPlace(centre));
  const [before, from] = await Promise.all([
    listRows(store, { prefix, end: key }, limit, true),
    listRows(store, { prefix, start: key }, limit + 1),
  ]);
  const above = Math.max(Math.floor((limit - 1) / 2), limit - from.length);
  return [...before.slice(0, above).reverse(), ...from];
}

async function rankRows(
  store: Store,
  board: Board,
  rows: Run[],
  atTop: boolean,
  viewer: string | null,
): Promise<LeaderboardEntry[]> {
  if (rows.length === 0) return [];
  // A page may open part of the way through a tie, so the counters say where that tie begins and ends.
  const { score } = rows[0];
  const shownTies = rows.filter((row) => row.score === score).length;
  const [firstRank, ties] = atTop
    ? [1, shownTies]
    : await Promise.all([rankOf(store, board, score), countTies(store, board, score)]);

  let rank = firstRank;
  return rows.map((row, i) => {
    if (i > 0 && row.score !== rows[i - 1].score) rank = firstRank + ties + i - shownTies;
    return { rank, ...summarise(row, viewer) };
  });
}
