// What is stored of clubs. A record's schema gives its type and its line in an export.
import * as v from "valibot";
import { DIFFICULTIES } from "../../mod.ts";
import { COUNT, ID, KEY_PART } from "../../plumbing/server/schemas.ts";
import { jobType } from "../../plumbing/store/jobs.ts";
import { key, under } from "../../plumbing/store/key.ts";
import { COURSE, RUN } from "../../runs/server/records.ts";
import { LAST_TIME, MAX_EVENT_COURSES, MAX_EVENTS, MAX_MEMBERS, MAX_TRIES } from "../protocol.ts";

/** Enough for a player whose answers have been lost in several tabs or on several devices. */
export const REMEMBERED_TRIES = 8;

const TIME = v.pipe(COUNT, v.maxValue(LAST_TIME));

export const CLUB = v.object({
  id: ID,
  name: v.string(),
  /** Whoever knows it can join. */
  invite: KEY_PART,
  /** Players' ids: the owner's, then the others in the order in which they would take over. */
  members: v.pipe(v.array(ID), v.maxLength(MAX_MEMBERS)),
  /** The ids of its events. */
  events: v.pipe(v.array(ID), v.maxLength(MAX_EVENTS)),
  at: COUNT,
  hidden: v.boolean(),
});
export type Club = v.InferOutput<typeof CLUB>;

const EVENT_COURSE = v.object({ course: COURSE, difficulty: v.picklist(DIFFICULTIES), rules: COUNT });

export const CLUB_EVENT = v.object({
  id: ID,
  club: ID,
  name: v.string(),
  courses: v.pipe(v.array(EVENT_COURSE), v.maxLength(MAX_EVENT_COURSES)),
  from: TIME,
  to: TIME,
  /** How many each member has on each course; null for no limit. */
  tries: v.nullable(COUNT),
  /** Assisted tries count, in the same standings as the others. */
  admitsAssists: v.optional(v.literal(true)),
  hidden: v.boolean(),
});
export type ClubEvent = v.InferOutput<typeof CLUB_EVENT>;

const BEGUN_TRY = v.object({
  /** The id of its ticket, and of its run. */
  id: ID,
  at: TIME,
});
export type BegunTry = v.InferOutput<typeof BEGUN_TRY>;

/** How often a player has begun one course of an event. It outlasts their membership, so rejoining gives none back. */
export const TRIES = v.object({
  event: ID,
  player: ID,
  course: COURSE,
  spent: COUNT,
  /** The ids of their latest tickets, which can be asked for again. */
  recent: v.pipe(v.array(ID), v.maxLength(REMEMBERED_TRIES)),
  /** In an event with a limit, the tries that count, oldest first. Only a merge can leave any out. */
  earliest: v.optional(v.pipe(v.array(BEGUN_TRY), v.maxLength(MAX_TRIES))),
});
export type Tries = v.InferOutput<typeof TRIES>;

const FROZEN_RUN = v.object({
  ...v.pick(RUN, ["id", "course", "score", "at"]).entries,
  /** Its player has removed the run, and the score stands. */
  removed: v.optional(v.literal(true)),
});
export type FrozenRun = v.InferOutput<typeof FROZEN_RUN>;

/** A player's part in an event as it was when that ended. See frozen-results.ts. */
export const FROZEN_RESULT = v.object({
  event: ID,
  /** Their id then. */
  entrant: ID,
  /** Whose it is, which is another player after a merge. */
  player: ID,
  /** How they were shown, or null if they were not in the club. */
  member: v.nullable(v.object({ name: v.string(), tag: v.string() })),
  runs: v.array(FROZEN_RUN),
  /** In an event with a limit, the ids of the tries that count if they arrive in time. */
  countedTries: v.array(ID),
});
export type FrozenResult = v.InferOutput<typeof FROZEN_RESULT>;

/** Which result it is. A player's list of their results holds these. */
type ResultId = Pick<FrozenResult, "event" | "entrant">;
type WhoseTries = Pick<Tries, "event" | "player" | "course">;

export const clubKeys = {
  clubs: key<Club>("club"),
  club: (id: string) => key<Club>("club", id),
  /** Its versionstamp is the club's version. See club-version.ts. */
  clubVersion: (id: string) => key<true>("clubVersion", id),
  /** The ids of a player's clubs. */
  clubsOfPlayer: (player: string) => key<string>("by", player, "club"),
  clubOfPlayer: (player: string, id: string) => under(clubKeys.clubsOfPlayer(player), id),

  events: key<ClubEvent>("event"),
  event: (id: string) => key<ClubEvent>("event", id),

  allTries: key<Tries>("tries"),
  triesOfEvent: (event: string) => key<Tries>("tries", event),
  triesOfEntrant: (event: string, player: string) => key<Tries>("tries", event, player),
  tries: ({ event, player, course }: WhoseTries) => key<Tries>("tries", event, player, course),
  /** The same records, by player. */
  triesOfPlayer: (player: string) => key<Tries>("by", player, "tries"),
  playerTries: ({ event, player, course }: WhoseTries) => under(clubKeys.triesOfPlayer(player), event, course),

  allFrozenResults: key<FrozenResult>("eventResult"),
  frozenResults: (event: string) => key<FrozenResult>("eventResult", event),
  frozenResult: (event: string, entrant: string) => key<FrozenResult>("eventResult", event, entrant),
  resultsOfPlayer: (player: string) => key<ResultId>("by", player, "eventResult"),
  resultsOfPlayerAt: (player: string, event: string) => under(clubKeys.resultsOfPlayer(player), event),
  resultOfPlayer: ({ player, event, entrant }: FrozenResult) => under(clubKeys.resultsOfPlayer(player), event, entrant),
};

/** Each clears up after a record that has been deleted, and waits in the club's queue. */
export const ERASE_CLUB = jobType({ kind: "eraseClub", fields: {} });
export const ERASE_EVENT = jobType({ kind: "eraseEvent", fields: { event: ID }, idOf: ({ event }) => event });
