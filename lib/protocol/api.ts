// The bodies of the HTTP API's requests and answers. docs/api.md says what each request does.
import type { Difficulty } from "../mod.ts";

export const PERIODS = ["all", "week"] as const;
export type Period = typeof PERIODS[number];

export const LEVEL_SORTS = ["newest", "played"] as const;
export type LevelSort = typeof LEVEL_SORTS[number];

export const REPORT_KINDS = ["run", "level"] as const;
export type ReportKind = typeof REPORT_KINDS[number];

/** Only the courses that everyone plays have enough runs to fill a board each week. */
export function hasWeeklyLeaderboard(course: string): boolean {
  return course === "classic" || course === "campaign";
}

/** `POST /api/runs` */
export interface TicketRequest {
  course: string;
  difficulty: Difficulty;
}

export interface TicketAnswer {
  ticket: string;
  seed: number;
  rules: number;
}

/** `POST /api/scores` */
export interface ScoreRequest {
  ticket: string;
  name: string;
  ticks: number;
  inputs: string;
}

export interface ScoreAnswer {
  /** The run's id, as in `/replays/ID`. */
  id: string;
  score: number;
  /** The rank of the player's row on the all-time board, which another of their runs may hold. */
  rank: number;
  /** Whether this run holds that row. */
  best: boolean;
}

/** What anyone may know of a run. */
export interface RunSummary {
  id: string;
  name: string;
  /** Four characters that tell players of the same name apart. */
  tag: string;
  score: number;
  ticks: number;
  /** The board that the run ended on. */
  board: number;
  won: boolean;
  /** When it was submitted, in milliseconds since 1970. */
  at: number;
  /** Whether it was submitted from the browser that is asking. */
  mine: boolean;
}

export interface LeaderboardEntry extends RunSummary {
  rank: number;
}

/** `GET /api/scores` */
export interface LeaderboardQuery {
  course: string;
  difficulty: Difficulty;
  period?: Period;
  limit?: number;
  cursor?: string;
  /** "me" or a run's id: the page with that player's row in its middle, or the top page if they have none. */
  around?: string;
}

export interface LeaderboardPage {
  entries: LeaderboardEntry[];
  /** Asks for the next page; null at the end. */
  cursor: string | null;
  /** How many players the board holds. */
  total: number;
}

/** `POST /api/levels` */
export interface PublishRequest {
  text: string;
}

export interface PublishAnswer {
  id: string;
}

export interface PublishedLevel {
  id: string;
  /** The maze's title and author; "" where it gives none. */
  name: string;
  author: string;
  /** The maze in its clean form. */
  text: string;
  /** When it was first published, in milliseconds since 1970. */
  at: number;
  /** Verified runs, and how many of them cleared the maze. */
  plays: number;
  clears: number;
  /** False once its author has withdrawn it. Its link still works. */
  listed: boolean;
  /** Whether it was published from the browser that is asking. */
  mine: boolean;
}

/** `GET /api/levels` */
export interface LevelPage {
  levels: PublishedLevel[];
  cursor: string | null;
}

/** `POST /api/reports` */
export interface ReportRequest {
  kind: ReportKind;
  id: string;
  reason?: string;
}

/** The status that goes with each error code. */
export const ERROR_STATUS = {
  bad_request: 400,
  bad_name: 400,
  bad_course: 400,
  bad_cursor: 400,
  bad_maze: 400,
  bad_replay: 400,
  bad_ticket: 400,
  course_closed: 400,
  name_blocked: 403,
  not_yours: 403,
  not_found: 404,
  method_not_allowed: 405,
  ticket_used: 409,
  ticket_expired: 410,
  removed: 410,
  too_large: 413,
  not_json: 415,
  too_early: 425,
  too_many_writes: 429,
  over_budget: 429,
  server_error: 500,
  unavailable: 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

export interface ErrorAnswer {
  error: {
    code: ErrorCode;
    message: string;
    /** With `bad_maze`: every problem, by line and column. */
    problems?: readonly { line: number; column: number; message: string }[];
  };
}
