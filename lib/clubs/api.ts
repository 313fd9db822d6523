// The endpoints of clubs and their events. With a club's id, each answers 404 unless the browser holds a member.
import * as v from "valibot";
import { PLAYER_SUMMARY } from "../players/api.ts";
import type { Api, Infer } from "../plumbing/http/endpoints.ts";
import {
  ANY_JSON,
  boolean,
  course,
  described,
  difficulty,
  number,
  object,
  OK,
  query,
  text,
  time,
} from "../plumbing/http/requests.ts";
import { LAST_TIME, MAX_EVENT_COURSES, MAX_TRIES } from "./protocol.ts";

function wholeNumber(least: number, most: number, message: string): v.GenericSchema<number> {
  return v.pipe(v.number(message), v.integer(message), v.minValue(least, message), v.maxValue(most, message));
}

const TIME = wholeNumber(0, LAST_TIME, "must be a time in whole milliseconds since 1970");

const version = described(text, "For `since`.");
const since = v.optional(described(text, "A `version`. The answer is 204 while that is the latest."));

const CLUB_SUMMARY = object({ id: text, name: text, size: described(number, "How many members it has.") });
export type ClubSummary = Infer<typeof CLUB_SUMMARY>;

const INVITATION = object({
  ...CLUB_SUMMARY.entries,
  joined: described(v.array(text), "The names of the asking browser's players who are members already."),
});
export type Invitation = Infer<typeof INVITATION>;

const EVENT_SUMMARY = object({
  id: text,
  name: text,
  from: time,
  to: time,
  tries: v.nullable(number),
  admitsAssists: v.optional(v.literal(true)),
  state: v.picklist(["coming", "open", "ended"]),
});
export type EventSummary = Infer<typeof EVENT_SUMMARY>;

const CLUB_DETAILS = object({
  id: text,
  name: text,
  version,
  invite: text,
  owner: described(text, "The owner's id."),
  members: v.array(object({ ...PLAYER_SUMMARY.entries, mine: boolean })),
  events: described(v.array(EVENT_SUMMARY), "The last to begin comes first."),
});
export type ClubDetails = Infer<typeof CLUB_DETAILS>;

/** What a club's owner can set. A new field must be `v.optional`, since a program sends only those that it knows. */
const CLUB_SETTINGS = object({ name: text });
export type ClubSettings = Infer<typeof CLUB_SETTINGS>;

const EVENT_REQUEST = object({
  name: text,
  courses: v.pipe(
    v.array(course, "must be an array"),
    v.minLength(1, "must have at least one course"),
    v.maxLength(MAX_EVENT_COURSES, `may have ${MAX_EVENT_COURSES} courses at most`),
    v.check((courses) => new Set(courses).size === courses.length, "has the same course twice"),
  ),
  difficulty: v.optional(difficulty, "arcade"),
  from: described(TIME, "In milliseconds since 1970."),
  to: TIME,
  tries: v.nullish(described(
    wholeNumber(1, MAX_TRIES, `must be a whole number from 1 to ${MAX_TRIES}`),
    "For each course. Without it there is no limit.",
  )),
  admitsAssists: v.optional(described(boolean, "Whether assisted tries count, in the same standings as the others.")),
});
export type EventRequest = Infer<typeof EVENT_REQUEST>;

const EVENT_COURSE = object({
  course: text,
  difficulty,
  rules: described(number, "The version of the rules that its tries are played under."),
  levelName: v.optional(described(text, "The title of a published maze.")),
  closed: v.optional(described(
    v.picklist(["removed", "other_day"]),
    "Why no game can begin on it just now: its maker has been erased, or it belongs to another day.",
  )),
});
export type EventCourse = Infer<typeof EVENT_COURSE>;

const EVENT_SCORE = object({
  id: described(text, "The run's id."),
  score: number,
  removed: v.optional(described(v.literal(true), "Its player removed it after the event, so it cannot be watched.")),
});
export type EventScore = Infer<typeof EVENT_SCORE>;

const EVENT_ROW = object({
  rank: number,
  player: text,
  name: text,
  tag: text,
  mine: boolean,
  points: number,
  runs: described(v.array(v.nullable(EVENT_SCORE)), "The player's best run on each course, in the order of `courses`."),
});
export type EventRow = Infer<typeof EVENT_ROW>;

const EVENT_RESULTS = object({
  ...EVENT_SUMMARY.entries,
  club: CLUB_SUMMARY,
  courses: v.array(EVENT_COURSE),
  version,
  standings: v.array(EVENT_ROW),
  total: described(number, "How many rows there are on all the pages."),
  page: number,
  pages: number,
  isOwner: described(boolean, "Whether the asking browser holds the club's owner."),
  entrants: described(
    v.array(object({ ...PLAYER_SUMMARY.entries, spent: v.array(number) })),
    "The asking browser's members, each with the tries that they have spent on each course.",
  ),
});
export type EventResults = Infer<typeof EVENT_RESULTS>;

export const RESULTS_QUERY = query({
  page: v.optional(v.pipe(text, v.regex(/^[1-9]\d{0,5}$/, "must be a whole number above 0"), v.transform(Number))),
  since,
  runs: v.optional(v.picklist(["true", "false"], "must be true or false")),
});

const ID = object({ id: text });
const NEW_CLUB = object({ id: text, invite: text });

export const CLUBS_API = {
  "GET /api/clubs": {
    summary: "List the clubs of one or all of your players",
    query: query({ player: v.optional(text) }),
    answers: { 200: object({ clubs: v.array(CLUB_SUMMARY) }) },
    refusals: ["not_yours", "not_found", "player_erased"],
  },
  "POST /api/clubs": {
    summary: "Make a club",
    body: object({ name: text, player: text }),
    answers: { 200: NEW_CLUB, 201: NEW_CLUB },
    refusals: ["bad_name", "name_blocked", "not_yours", "not_found", "player_erased", "over_limit"],
  },
  "POST /api/clubs/invitation": {
    // As a POST it keeps the invite out of addresses, and so out of logs.
    summary: "See which club an invite is for, without joining",
    body: object({ invite: text }),
    answers: { 200: INVITATION },
    refusals: ["not_found"],
  },
  "POST /api/clubs/join": {
    summary: "Join a club",
    body: object({ invite: text, player: text }),
    answers: { 200: ID },
    refusals: ["name_blocked", "not_yours", "not_found", "player_erased", "over_limit"],
  },
  "GET /api/clubs/:id": {
    summary: "Read a club, with its members and events",
    query: query({ since }),
    answers: { 200: CLUB_DETAILS, 204: v.undefined() },
  },
  "PATCH /api/clubs/:id": {
    summary: "Rename a club that you own",
    body: CLUB_SETTINGS,
    answers: { 200: OK },
    refusals: ["bad_name", "name_blocked", "not_yours"],
  },
  "DELETE /api/clubs/:id": {
    summary: "Delete a club that you own",
    answers: { 200: OK },
    refusals: ["name_blocked", "not_yours"],
  },
  "POST /api/clubs/:id/invite": {
    summary: "Replace the invite of a club that you own",
    body: ANY_JSON,
    answers: { 200: object({ invite: text }) },
    refusals: ["name_blocked", "not_yours"],
  },
  "POST /api/clubs/:id/owner": {
    summary: "Hand a club that you own to a member",
    body: object({ player: text }),
    answers: { 200: OK },
    refusals: ["name_blocked", "not_yours"],
  },
  "DELETE /api/clubs/:id/members/:player": {
    summary: "Leave a club, or as its owner remove a member",
    answers: { 200: OK },
    refusals: ["name_blocked", "not_yours"],
  },
  "POST /api/clubs/:id/events": {
    summary: "Add an event to a club that you own",
    body: EVENT_REQUEST,
    answers: { 200: ID, 201: ID },
    refusals: ["bad_name", "bad_course", "course_closed", "name_blocked", "not_yours", "over_limit", "removed"],
  },
  "GET /api/clubs/:id/events/:event": {
    summary: "Read an event, with its standings",
    query: RESULTS_QUERY,
    answers: { 200: EVENT_RESULTS, 204: v.undefined() },
  },
  "DELETE /api/clubs/:id/events/:event": {
    summary: "Delete an event of a club that you own",
    answers: { 200: OK },
    refusals: ["name_blocked", "not_yours"],
  },
  "GET /api/clubs/:id/events/:event/results.csv": {
    summary: "Download an event's standings",
    answers: { 200: { mediaType: "text/csv" } },
  },
} satisfies Api;
