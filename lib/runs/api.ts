// The endpoints of tickets, scores, leaderboards and replays.
import * as v from "valibot";
import { MODES } from "../mod.ts";
import { NOT_HELD, PLAYER_SUMMARY } from "../players/api.ts";
import { type Api, type Infer, KIB, type ParsedQuery } from "../plumbing/http/endpoints.ts";
import {
  ANY_JSON,
  boolean,
  course,
  described,
  difficulty,
  formQuery,
  number,
  object,
  OK,
  oneOf,
  PAGE_CURSORS,
  PAGE_QUERY,
  SOLO_REPLAY,
  text,
  time,
} from "../plumbing/http/requests.ts";
import { isId } from "../plumbing/server/digest.ts";
import { Refusal } from "../plumbing/server/refusal.ts";
import { weekDates } from "../plumbing/server/week.ts";
import { findRival } from "../rivals/rivals.ts";
import { APPEAL_STATES, hasWeeklyLeaderboard, LEAGUES, MAX_BODY_BYTES, MOVE_REASONS, PERIODS } from "./protocol.ts";

const league = oneOf(LEAGUES);
const moved = v.optional(described(oneOf(MOVE_REASONS), "Why it is among the bots. Only its own player is told."));

const TICKET_REQUEST = object({
  course,
  difficulty: v.optional(difficulty, "arcade"),
  rival: v.optional(described(
    v.pipe(text, v.check((id) => isId(id) || !!findRival(id), "must be the id of a run")),
    "The id of a run to take on. That run's page then lists this one. A target's id does nothing.",
  )),
  event: v.optional(described(text, "The id of a club's event, at which the ticket spends one of `player`'s tries.")),
  player: v.optional(text),
  key: v.optional(described(text, "Any text that is new for each try. A request that repeats it gets the same game.")),
  assisted: v.optional(described(boolean, "An assist will be on. The run goes to the assisted league.")),
  bot: v.optional(described(boolean, "A program will play. The run goes to the bots' league, and may come at once.")),
});
export type TicketRequest = Infer<typeof TICKET_REQUEST>;

const TICKET_ANSWER = object({ ticket: text, seed: number, rules: number });
export type TicketAnswer = Infer<typeof TICKET_ANSWER>;

/** Who is to have a run. */
const GIVE_REQUEST = object({
  name: v.optional(described(text, "Picks among the browser's players, in any letter case, or makes a new one.")),
  player: v.optional(described(text, "The id of one of those players, in place of `name`.")),
});
export type GiveRequest = Infer<typeof GIVE_REQUEST>;

const SCORE_REQUEST = object({
  ticket: text,
  ...GIVE_REQUEST.entries,
  ticks: number,
  inputs: text,
  assisted: v.optional(described(boolean, "An assist was on at some time, whatever the ticket says.")),
  unfinished: v.optional(
    described(
      boolean,
      "For a try or a dated course: it counts as it stands, and the rest of the same game may replace it.",
    ),
  ),
  rank: v.optional(described(
    v.literal("if-best", 'must be "if-best"'),
    "Leaves `rank` and `total` out of the answer, unless the run is its player's best.",
  )),
});
export type ScoreRequest = Infer<typeof SCORE_REQUEST>;

const SCORE_ANSWER = object({
  id: described(text, "The run's id, as in `/replays/ID`."),
  player: described(text, "The player's id, as in `/players/ID`."),
  score: number,
  league,
  rank: v.optional(described(number, "Of the player's row on their league's all-time leaderboard.")),
  total: v.optional(described(number, "How many players that leaderboard has.")),
  best: described(boolean, "Whether this run holds that row."),
  moved,
  event: v.optional(described(text, "The id of the event that it counts for.")),
  rival: v.optional(described(text, "The id of the run that it took on.")),
});
export type ScoreAnswer = Infer<typeof SCORE_ANSWER>;
export type Standing = Required<Pick<ScoreAnswer, "rank" | "total" | "best">>;

/** What anyone may know of a run. */
export const RUN_SUMMARY = object({
  ...PLAYER_SUMMARY.entries,
  id: described(text, "The run's id."),
  player: described(text, "The player's id."),
  score: number,
  ticks: number,
  board: described(number, "The board that the run ended on."),
  won: boolean,
  league,
  at: described(number, "When it was submitted, in milliseconds since 1970."),
  mine: described(boolean, "Whether the asking browser holds its player."),
  moved,
  appeal: v.optional(oneOf(APPEAL_STATES)),
});
export type RunSummary = Infer<typeof RUN_SUMMARY>;

const LEADERBOARD_ENTRY = object({ ...RUN_SUMMARY.entries, rank: number });
export type LeaderboardEntry = Infer<typeof LEADERBOARD_ENTRY>;

const WEEK = object({
  id: described(text, "Such as `2026-W52`."),
  from: time,
  to: described(number, "When the next week begins."),
  before: described(text, "The id of the week before."),
  after: text,
});
export type Week = Infer<typeof WEEK>;

const LEADERBOARD_PAGE = object({
  entries: v.array(LEADERBOARD_ENTRY),
  ...PAGE_CURSORS.entries,
  total: described(number, "How many players the leaderboard has."),
  around: v.optional(described(text, "The id of the entry that `around` found.")),
  week: v.optional(described(WEEK, "On a weekly leaderboard.")),
});
export type LeaderboardPage = Infer<typeof LEADERBOARD_PAGE>;
export type TopRows = Pick<LeaderboardPage, "entries">;

const wholeNumber = v.pipe(text, v.regex(/^\d{1,9}$/, "must be a whole number"), v.transform(Number));

const PERIOD_NAMES = `${PERIODS.join(", ")} or a week such as 2026-W52`;

const period = v.pipe(
  text,
  v.description(PERIOD_NAMES),
  v.check((id) => PERIODS.some((named) => named === id) || weekDates(id) !== null, `must be ${PERIOD_NAMES}`),
);

const LEADERBOARD_FIELDS = formQuery({
  course: v.optional(course, "classic"),
  difficulty: v.optional(difficulty, "arcade"),
  rules: v.optional(wholeNumber),
  league: v.optional(league),
  period: v.optional(period, "all"),
  ...PAGE_QUERY.entries,
  around: v.optional(described(text, "`me`, or a run's or a player's id: the page with that player in its middle.")),
  club: v.optional(described(text, "The id of a club, whose members alone are then ranked.")),
});
export type LeaderboardQuery = Omit<ParsedQuery<typeof LEADERBOARD_FIELDS>, "period"> & { period?: string };

export const LEADERBOARD_QUERY: typeof LEADERBOARD_FIELDS = {
  entries: LEADERBOARD_FIELDS.entries,
  parse(given) {
    const fields = LEADERBOARD_FIELDS.parse(given);
    if (fields.period !== "all" && !hasWeeklyLeaderboard(fields.course)) {
      throw new Refusal("bad_request", "Only classic and campaign have a weekly leaderboard.");
    }
    return fields;
  },
};

const SCORE_FIELD = formQuery({ score: v.optional(wholeNumber, "0") });

/** A leaderboard, and a score to place on it. */
const SCORE_QUERY = {
  entries: { ...LEADERBOARD_QUERY.entries, ...SCORE_FIELD.entries },
  parse: (given: Record<string, string | undefined>) => ({
    ...LEADERBOARD_QUERY.parse(given),
    ...SCORE_FIELD.parse(given),
  }),
};

const RANK_QUERY = {
  entries: { ...SCORE_QUERY.entries, player: v.optional(described(text, "The score takes the place of their row.")) },
  parse: (given: Record<string, string | undefined>) => ({ ...SCORE_QUERY.parse(given), player: given.player }),
};

const FORECAST = object({
  rank: number,
  total: number,
  best: described(boolean, "Whether it beats the player's row."),
});
export type Forecast = Infer<typeof FORECAST>;

const MATCH_REPLAY = object({ ...SOLO_REPLAY.entries, mode: oneOf(MODES), inputs: v.array(text) });

const NOT_RANKED = [...NOT_HELD, "bad_name", "name_blocked", "copied", "over_limit", "removed"] as const;

export const RUNS_API = {
  "POST /api/runs": {
    summary: "Get a ticket for one run",
    body: TICKET_REQUEST,
    answers: { 201: TICKET_ANSWER },
    refusals: [...NOT_HELD, "bad_course", "course_closed", "event_closed", "name_blocked", "no_tries", "removed"],
    limits: { maxBodyBytes: 4 * KIB, counted: false },
  },
  "GET /api/scores": {
    summary: "Read a page of a leaderboard",
    query: LEADERBOARD_QUERY,
    answers: { 200: LEADERBOARD_PAGE },
    refusals: ["not_found", "removed"],
  },
  "POST /api/scores": {
    summary: "Submit a run, which the server plays to find its score",
    body: SCORE_REQUEST,
    answers: { 200: SCORE_ANSWER, 201: SCORE_ANSWER },
    refusals: [
      ...NOT_RANKED,
      "bad_replay",
      "bad_ticket",
      "bad_course",
      "course_closed",
      "event_closed",
      "ticket_used",
      "ticket_expired",
      "too_early",
    ],
    limits: { maxBodyBytes: MAX_BODY_BYTES },
  },
  "PATCH /api/scores/:id": {
    summary: "Give your run to another of your players",
    body: GIVE_REQUEST,
    answers: { 200: SCORE_ANSWER },
    refusals: [...NOT_RANKED, "not_givable"],
  },
  "DELETE /api/scores/:id": {
    summary: "Erase your run",
    answers: { 200: OK },
    refusals: ["not_yours"],
  },
  "POST /api/scores/:id/appeal": {
    summary: "Ask the host to put your moved run back among people",
    body: ANY_JSON,
    answers: { 200: object({}) },
    refusals: ["not_yours", "no_appeal"],
  },
  "GET /api/rivals": {
    summary: "List the next scores to beat, lowest first",
    query: SCORE_QUERY,
    answers: { 200: object({ entries: v.array(LEADERBOARD_ENTRY) }) },
    refusals: ["not_found", "removed"],
  },
  "GET /api/rank": {
    summary: "Find where a score would stand on an all-time leaderboard",
    query: RANK_QUERY,
    answers: { 200: FORECAST },
    refusals: ["not_found", "removed"],
  },
  "GET /api/replays/:id": {
    summary: "Read the replay of a run, a match or a target",
    answers: { 200: v.union([SOLO_REPLAY, MATCH_REPLAY]) },
  },
} satisfies Api;
