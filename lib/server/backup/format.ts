// An export is JSON Lines: a start line, the source records with each level before its runs, and an end line.
import * as v from "valibot";
import { MAX_SCORE } from "../../rules/scoring.ts";
import { DIFFICULTIES } from "../../mod.ts";
import { REPORT_KINDS } from "../../protocol/api.ts";
import { MAX_INPUTS_LENGTH } from "../../replay/format.ts";
import { parseCourse } from "../../rules/course.ts";
import { isId } from "../digest.ts";

const id = v.pipe(v.string(), v.check(isId, "Invalid id"));
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const player = { owner: v.string(), name: v.string() };

export const LINE = v.variant("type", [
  v.object({ type: v.literal("mazechomp"), format: count, secret: v.pipe(v.string(), v.minLength(32)) }),
  v.object({
    type: v.literal("level"),
    id,
    ...player,
    author: v.string(),
    text: v.string(),
    at: count,
    withdrawn: v.boolean(),
    hidden: v.boolean(),
  }),
  v.object({ type: v.literal("erasedLevel"), id }),
  v.object({ type: v.literal("hiddenPlayer"), ...player }),
  v.object({
    type: v.literal("run"),
    id,
    ...player,
    course: v.pipe(v.string(), v.check((course) => parseCourse(course) !== null, "Invalid course")),
    difficulty: v.picklist(DIFFICULTIES),
    seed: count,
    rules: count,
    score: v.pipe(count, v.maxValue(MAX_SCORE)),
    ticks: count,
    board: count,
    won: v.boolean(),
    at: count,
    hidden: v.nullable(v.picklist(["run", "player"])),
    inputs: v.pipe(v.string(), v.maxLength(MAX_INPUTS_LENGTH), v.regex(/^[\dULDRN]*$/)),
  }),
  v.object({ type: v.literal("spentTicket"), id, until: count }),
  v.object({
    type: v.literal("report"),
    kind: v.picklist(REPORT_KINDS),
    id,
    reporter: v.string(),
    reason: v.string(),
    at: count,
  }),
  /** How many records came before it, which shows up a file that has been cut short. */
  v.object({ type: v.literal("end"), records: count }),
]);

export type Line = v.InferOutput<typeof LINE>;
export type RecordLine = Exclude<Line, { type: "mazechomp" | "end" }>;
