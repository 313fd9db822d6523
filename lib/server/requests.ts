// What requests may hold. Each parser gives a value that the rest of the server can trust, or throws a Refusal.
import * as v from "valibot";
import { DIFFICULTIES } from "../mod.ts";
import {
  hasWeeklyLeaderboard,
  type LeaderboardQuery,
  LEVEL_SORTS,
  PERIODS,
  type PublishRequest,
  REPORT_KINDS,
  type ReportRequest,
  type ScoreRequest,
  type TicketRequest,
} from "../protocol/api.ts";
import { MAX_PAGE_SIZE } from "../protocol/limits.ts";
import { parseCourse } from "../rules/course.ts";
import { Refusal } from "./refusal.ts";
import type { LevelQuery } from "./store/levels.ts";

const text = v.string("must be a string");

function oneOf<const T extends readonly string[]>(options: T): v.PicklistSchema<T, string> {
  return v.picklist(options, `must be one of ${options.join(", ")}`);
}

const course = v.pipe(
  text,
  v.check(
    (id) => parseCourse(id) !== null,
    "must be classic, campaign, daily-YYYY-MM-DD, random-SEED or level-ID",
  ),
);

const difficulty = v.optional(oneOf(DIFFICULTIES), "arcade");

/** A page larger than the largest is cut down to it, and its cursor leads to the rest. */
const limit = v.optional(v.pipe(
  text,
  v.regex(/^0*[1-9]\d*$/, "must be a whole number above 0"),
  v.transform((digits) => Math.min(Number(digits), MAX_PAGE_SIZE)),
));

function parser<const E extends v.ObjectEntries>(
  entries: E,
): (input: unknown) => v.InferOutput<v.ObjectSchema<E, string>> {
  const schema = v.object(entries, "is missing");
  return (input) => {
    const result = v.safeParse(schema, input, { abortEarly: true });
    if (result.success) return result.output;
    const [issue] = result.issues;
    const field = v.getDotPath(issue);
    if (!field) throw new Refusal("bad_request", "The body must be a JSON object.");
    throw new Refusal(field === "course" ? "bad_course" : "bad_request", `"${field}" ${issue.message}.`);
  };
}

export const parseTicketRequest: (body: unknown) => TicketRequest = parser({ course, difficulty });

export const parseScoreRequest: (body: unknown) => ScoreRequest = parser({
  ticket: text,
  name: text,
  ticks: v.number("must be a number"),
  inputs: text,
});

export const parsePublishRequest: (body: unknown) => PublishRequest = parser({ text });

export const parseReportRequest: (body: unknown) => ReportRequest = parser({
  kind: oneOf(REPORT_KINDS),
  id: text,
  reason: v.optional(text),
});

type Query = Record<string, string | undefined>;

/** A form sends its empty fields, and they mean the default. */
function filledIn(query: Query): Query {
  return Object.fromEntries(Object.entries(query).filter(([, value]) => value !== ""));
}

const boardFields = parser({
  course: v.optional(course, "classic"),
  difficulty,
  period: v.optional(oneOf(PERIODS), "all"),
  limit,
  cursor: v.optional(text),
  around: v.optional(text),
});

export function parseLeaderboardQuery(query: Query): LeaderboardQuery & Required<Pick<LeaderboardQuery, "period">> {
  const fields = boardFields(filledIn(query));
  if (fields.period === "week" && !hasWeeklyLeaderboard(fields.course)) {
    throw new Refusal("bad_request", "Only classic and campaign have a weekly board.");
  }
  return fields;
}

const levelFields = parser({ sort: v.optional(oneOf(LEVEL_SORTS), "newest"), limit, cursor: v.optional(text) });

export function parseLevelQuery(query: Query): LevelQuery {
  return levelFields(filledIn(query));
}

/** Another site's page cannot send this type without asking first, which keeps it from writing in a player's name. */
export async function readJson(request: Request): Promise<unknown> {
  if (!/^application\/json\s*(;|$)/i.test(request.headers.get("Content-Type") ?? "")) {
    throw new Refusal("not_json", "The body must be sent with Content-Type: application/json.");
  }
  try {
    return await request.json();
  } catch {
    throw new Refusal("bad_request", "The body is not valid JSON.");
  }
}
