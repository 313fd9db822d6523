// What is stored of runs. A record's schema gives its type and its line in an export.
import * as v from "valibot";
import { MAX_INPUTS_LENGTH } from "../../engine/replay/format.ts";
import { parseCourse } from "../../engine/rules/course.ts";
import { MAX_SCORE } from "../../engine/rules/score.ts";
import { DIFFICULTIES } from "../../mod.ts";
import { COUNT, ID } from "../../plumbing/server/schemas.ts";
import { jobType } from "../../plumbing/store/jobs.ts";
import { key, type KeyRange, under } from "../../plumbing/store/key.ts";
import { isBefore, newestFirst, type Place, TOP } from "../../plumbing/store/order.ts";
import { APPEAL_STATES, HOST_VERDICTS, type League, LEAGUES, MOVE_REASONS } from "../protocol.ts";

export const COURSE = v.pipe(v.string(), v.check((course) => parseCourse(course) !== null, "Invalid course"));

/** A run's inputs are stored after it, in chunks, and exported on its line. */
export const INPUTS = v.pipe(v.string(), v.maxLength(MAX_INPUTS_LENGTH), v.regex(/^[\dULDRN]*$/));

export const RUN = v.object({
  id: ID,
  course: COURSE,
  difficulty: v.picklist(DIFFICULTIES),
  rules: COUNT,
  seed: COUNT,
  score: v.pipe(COUNT, v.maxValue(MAX_SCORE)),
  ticks: COUNT,
  board: COUNT,
  won: v.boolean(),
  at: COUNT,
  /** What a moderator hid, so that restoring a player leaves the runs that were hidden one by one. */
  hidden: v.nullable(v.picklist(["run", "player"])),
  player: ID,
  league: v.picklist(LEAGUES),
  /** An assist was on. It stays set among the bots, so that the run can return to its own league. */
  assisted: v.optional(v.literal(true)),
  /** The id of the run that this one took on, if it was played as a challenge. */
  rival: v.optional(ID),
  /** The id of the club's event that it counts for. */
  event: v.optional(ID),
  /** It was sent while it was still being played. The rest of it may take its place. */
  unfinished: v.optional(v.literal(true)),
  /** It was too short to count among its maze's plays. See `isRealPlay`. */
  brief: v.optional(v.literal(true)),
  moved: v.optional(v.picklist(MOVE_REASONS)),
  appeal: v.optional(v.picklist(APPEAL_STATES)),
});

export interface Run extends v.InferOutput<typeof RUN> {
  /** Derived from the inputs, so an export leaves it out. See openings.ts. */
  opening?: string;
}

/** That a run began in a certain way. It is derived from the run until that is removed. */
export interface OpeningUse {
  /** A hash of the opening with the run's player. */
  mark: string;
  league: League;
  removed: boolean;
}

/** What a run must share with another for their scores to be compared. */
export type Category = Pick<Run, "course" | "difficulty" | "rules" | "league">;

export interface Leaderboard extends Category {
  /** "all", an ISO week, or an `eventPeriod`. */
  period: string;
}

/** One part of a key and not four, since the cost of a write grows with the number of parts. */
function categoryKey({ course, difficulty, rules, league }: Category): string {
  return `${course} ${difficulty} ${rules} ${league}`;
}

export const runKeys = {
  /** Each run is followed by its inputs in numbered chunks, so that one list reads both. */
  runs: key<Run | string>("run"),
  run: (id: string) => key<Run>("run", id),
  inputs: (id: string, chunk: number) => key<string>("run", id, chunk),
  spentTickets: key<number>("spent"),
  /** When the ticket of an erased run will have expired. Until then this stops the run from being sent again. */
  spentTicket: (id: string) => key<number>("spent", id),

  openings: key<OpeningUse | true>("opening"),
  /** True, for a while after an opening's first use. Checking it stops two players from each being the first. */
  opening: (hash: string) => key<OpeningUse | true>("opening", hash),
  /** Oldest first. `name` is the run's id or, once that is removed, the use's mark. */
  openingUse: (hash: string, at: number, name: string) => key<OpeningUse>("opening", hash, at, name),
  /** The ids of the runs whose appeals are open. */
  appeals: key<string>("appeal"),
  appeal: (id: string) => key<string>("appeal", id),
  /** The ids of the runs that count for an event. */
  allEventRuns: key<string>("eventRun"),
  eventRuns: (event: string) => key<string>("eventRun", event),
  eventRun: (event: string, runId: string) => key<string>("eventRun", event, runId),

  /** A player's runs, newest first. */
  timeline: (player: string) => key<Run>("by", player, "time"),
  timelineEntry: (run: Run) => under(runKeys.timeline(run.player), ...newestFirst(run)),
  /** The same, best first within each category. */
  histories: (player: string) => key<Run>("by", player, "score"),
  history: (player: string, category: Category) => under(runKeys.histories(player), categoryKey(category)),
  historyEntry: (run: Run) => under(runKeys.history(run.player, run), ...runPlace(run)),
  /** The runs that hold a player's rows. */
  allBests: (player: string) => key<Run>("by", player, "best"),
  bests: (player: string, period: string) => under(runKeys.allBests(player), period),
  best: (player: string, on: Leaderboard) => under(runKeys.bests(player, on.period), categoryKey(on)),
  /** The range of a player's all-time bests on one course. "!" is the character after the space. */
  bestsOnCourse: (player: string, course: string): KeyRange<Run> => ({
    start: under(runKeys.bests(player, "all"), `${course} `),
    end: under(runKeys.bests(player, "all"), `${course}!`),
  }),
  /** The runs that took on another run, best first. */
  challengers: (rival: string) => key<Run>("challenger", rival),
  challenger: (rival: string, run: Run) => under(runKeys.challengers(rival), ...runPlace(run)),

  /** Each player's best run, in the leaderboard's order. */
  allRows: key<Run>("ranking"),
  rows: (on: Leaderboard) => key<Run>("ranking", `${categoryKey(on)} ${on.period}`),
  row: (on: Leaderboard, place: Place) => under(runKeys.rows(on), ...place),
  /** Counters: how many rows have a score in one bucket. See ranks.ts. */
  allCounts: key<number>("rank"),
  count: (on: Leaderboard, depth: number, bucket: number) =>
    key<number>("rank", `${categoryKey(on)} ${on.period}`, depth, bucket),
  /** A counter: how many runs have played, or cleared, a built-in maze. */
  tally: (course: string, what: "plays" | "clears") => key<number>("tally", course, what),
};

/** Moves all of a player's runs to a league. */
export const MOVE = jobType({ kind: "move", fields: { league: v.picklist(HOST_VERDICTS) } });

/** Best score first. Among equal scores wins come first, the quicker first, and otherwise the earlier run. */
export function runPlace(run: Run): Place {
  return [TOP - run.score, run.won ? run.ticks : TOP, run.at, run.id];
}

/** The place before that of any run with this score. */
export function scorePlace(score: number): Place {
  return [TOP - score, 0, 0, ""];
}

export function isBetterRun(run: Run, other: Run): boolean {
  return isBefore(runPlace(run), runPlace(other));
}
