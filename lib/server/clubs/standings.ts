// An event's standings, worked out when they are read, so that they follow renames, removals and moderation.
// Courses score on very different scales, so each counts alike: a run is worth its share of that course's best score.
import { COURSE_POINTS, type EventCourse, type EventResults, type EventRow } from "../../protocol/clubs.ts";
import { isCourseOpen } from "../runs/scores.ts";
import { enterEvent, summariseClub } from "../store/clubs.ts";
import { keys } from "../store/keys.ts";
import { eventPeriod, leaderboardOf } from "../store/leaderboards.ts";
import { findLevel, publishedLevelId } from "../store/levels.ts";
import { findPlayers, holds, summarisePlayer } from "../store/players.ts";
import type { Club, ClubEvent, Player, Run, Tries } from "../store/records.ts";
import type { Store } from "../store/store.ts";
import { summariseEvent } from "./events.ts";

/** Shares are compared to this many parts, so that sums which differ only by rounding are level. */
const SHARE_PARTS = 1e9;

interface Column extends EventCourse {
  /** Each member's best run, best first. */
  rows: Run[];
}

/** Null if the course is a maze that has been taken down. */
async function readColumn(
  store: Store,
  club: Club,
  event: string,
  on: ClubEvent["courses"][0],
): Promise<Column | null> {
  const { course, difficulty } = on, levelId = publishedLevelId(course), members = new Set(club.members);
  const leaderboard = leaderboardOf({ ...on, league: "people" }, eventPeriod(event));
  const [rows, level] = await Promise.all([
    Array.fromAsync(store.scan<Run>(keys.rows(leaderboard)), ({ value }) => value),
    levelId ? findLevel(store, levelId) : undefined,
  ]);
  if (level === null || level?.hidden) return null;
  const column: Column = {
    course,
    difficulty,
    levelName: level?.name,
    rows: rows.filter(({ player }) => members.has(player)),
  };
  if (level?.retired) column.closed = "removed";
  else if (!isCourseOpen(course, store.now())) column.closed = "other_day";
  return column;
}

function combine(columns: Column[], players: Player[], browser: string | null): EventRow[] {
  const bests = columns.map(({ rows }) => new Map(rows.map((run) => [run.player, run])));
  const totals = players.map((player) => {
    const runs = bests.map((byPlayer) => byPlayer.get(player.id));
    const shares = runs.reduce((sum, run, i) => run?.score ? sum + run.score / columns[i].rows[0].score : sum, 0);
    return { player, runs, parts: Math.round(shares * SHARE_PARTS) };
  }).sort((a, b) => b.parts - a.parts);
  return totals.map(({ player, runs, parts }) => ({
    rank: 1 + totals.findIndex((other) => other.parts === parts),
    player: player.id,
    name: player.name,
    tag: player.tag,
    mine: holds(browser, player),
    points: Math.floor(parts * COURSE_POINTS / SHARE_PARTS),
    runs: runs.map((run) => run ? { id: run.id, score: run.score } : null),
  }));
}

export async function readResults(
  store: Store,
  clubId: string,
  id: string,
  browser: string | null,
): Promise<EventResults> {
  const { club, mine, event: { value: event } } = await enterEvent(store, id, browser, clubId);
  const columns = (await Promise.all(event.courses.map((on) => readColumn(store, club, id, on))))
    .filter((column) => column !== null);
  const [players, entrants] = await Promise.all([
    findPlayers(store, columns.flatMap(({ rows }) => rows.map(({ player }) => player))),
    Promise.all(mine.map(async (player) => {
      const tries = await store.entries<Tries>(
        columns.map(({ course }) => keys.tries({ event: id, player: player.id, course })),
      );
      return { ...summarisePlayer(player), spent: tries.map(({ value }) => value?.spent ?? 0) };
    })),
  ]);
  return {
    ...summariseEvent(event, store.now()),
    club: summariseClub(club),
    courses: columns.map(({ rows: _, ...course }) => course),
    standings: combine(columns, [...players.values()].filter(({ hidden }) => !hidden), browser),
    entrants,
  };
}
