// An export is JSON Lines: a start line, the records, and an end line.
import * as v from "valibot";

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const START = v.object({
  type: v.literal("mazechomp"),
  format: count,
  secret: v.pipe(v.string(), v.minLength(32)),
});

/** How many records came before it, which shows up a file that has been cut short. */
export const END = v.object({ type: v.literal("end"), records: count });
