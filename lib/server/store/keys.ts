// Every key in the store. Each position holds one type, since KV orders keys by type first.
import type { LevelSort, ReportKind } from "../../protocol/api.ts";
import type { Player, Run, SharedLevel } from "./records.ts";

/** A course, a difficulty, and "all" or an ISO week. */
export type Board = readonly [course: string, difficulty: string, period: string];

/** Where a run or a level stands in a list. Lists run upwards, so numbers that should fall count down from TOP. */
export type Place = readonly [first: number, second: number, third: number, id: string];

/** Above any score, count or time, and small enough that differences from it are exact. */
const TOP = 2 ** 50;

/** Best score first, then the quicker run, then the earlier. */
export function runPlace(run: Run): Place {
  return [TOP - run.score, run.ticks, run.at, run.id];
}

export function levelPlace(level: SharedLevel, sort: LevelSort): Place {
  return [sort === "played" ? TOP - level.plays : 0, TOP - level.at, 0, level.id];
}

export const keys = {
  /** Meta */
  meta: ["meta"],
  /** Filler that a health check writes and deletes again. */
  writeProbe: (part: number) => ["meta", "writeProbe", part],

  runs: ["run"],
  /** Run. Its inputs follow it in numbered chunks, so that one list reads both. */
  run: (id: string) => ["run", id],
  inputs: (id: string, chunk: number) => ["run", id, chunk],
  spentTickets: ["spent"],
  /** When the ticket of an erased run will have expired. Until then this stops the run from being sent again. */
  spentTicket: (id: string) => ["spent", id],

  players: ["player"],
  /** PlayerState */
  player: ({ owner, name }: Player) => ["player", owner, name],
  history: ({ owner, name }: Player, ...narrower: string[]) => ["history", owner, name, ...narrower],
  /** Run: each of a player's runs, best first within a course and difficulty. */
  historyEntry: (run: Run) => [...keys.history(run, run.course, run.difficulty), ...runPlace(run)],

  bests: (board: Board, owner: string) => ["best", ...board, owner],
  /** Run: the one that holds a player's row. */
  best: (board: Board, { owner, name }: Player) => [...keys.bests(board, owner), name],
  rows: (board: Board) => ["row", ...board],
  /** Run: the same, in the board's order. */
  row: (board: Board, place: Place) => [...keys.rows(board), ...place],
  /** A counter: how many rows have a score in one bucket. See ranks.ts. */
  count: (board: Board, depth: number, bucket: number) => ["count", ...board, depth, bucket],

  /** A counter: how many runs have played, or cleared, a built-in maze. */
  tally: (course: string, what: "plays" | "clears") => ["tally", course, what],

  levels: ["level"],
  /** SharedLevel */
  level: (id: string) => ["level", id],
  erasedLevels: ["erased"],
  /** True. The id is a hash of the maze, which is all that is kept to stop it from being published again. */
  erasedLevel: (id: string) => ["erased", id],
  listings: (sort: LevelSort) => ["listing", sort],
  /** The id of a level that is neither withdrawn nor hidden. */
  listing: (sort: LevelSort, place: Place) => [...keys.listings(sort), ...place],
  levelRuns: (id: string) => ["levelRun", id],
  /** The id of a run on a published level. */
  levelRun: (id: string, runId: string) => [...keys.levelRuns(id), runId],

  reports: ["report"],
  reportsOf: (kind: ReportKind, id: string) => ["report", kind, id],
  /** Report */
  report: (kind: ReportKind, id: string, reporter: string) => [...keys.reportsOf(kind, id), reporter],
};
