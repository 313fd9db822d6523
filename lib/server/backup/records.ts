// The records that an export holds, one to a line. Everything else in a store is worked out from them.
import * as v from "valibot";
import { MAX_SCORE } from "../../rules/score.ts";
import { DIFFICULTIES } from "../../mod.ts";
import { REPORT_KINDS } from "../../protocol/api.ts";
import { MAX_INPUTS_LENGTH } from "../../replay/format.ts";
import { parseCourse } from "../../rules/course.ts";
import { isId } from "../digest.ts";

const id = v.pipe(v.string(), v.check(isId, "Invalid id"));
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const player = { owner: v.string(), name: v.string() };

const RECORD = v.variant("type", [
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
]);

export type RecordLine = v.InferOutput<typeof RECORD>;

/** What a record looks like in an export of a format that this release knows. */
export function recordSchema(_format: number): v.GenericSchema<unknown, RecordLine> {
  return RECORD;
}
