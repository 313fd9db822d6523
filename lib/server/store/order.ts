// The order of every list. A list is a range of keys that end in a place, so the order of places is the order of it.
import type { LevelSort } from "../../protocol/api.ts";
import type { Level, Run } from "./records.ts";

/** Keys run upwards, so numbers that should fall count down from TOP. */
export type Place = readonly [first: number, second: number, third: number, id: string];

/** Above any score, count or time, and small enough that differences from it are exact. */
const TOP = 2 ** 50;

/** Best score first. Among equal scores wins come first, the quicker first, and otherwise the earlier run. */
export function runPlace(run: Run): Place {
  return [TOP - run.score, run.won ? run.ticks : TOP, run.at, run.id];
}

/** The place before that of any run with this score. */
export function scorePlace(score: number): Place {
  return [TOP - score, 0, 0, ""];
}

export function isBetterRun(run: Run, other: Run): boolean {
  const [place, otherPlace] = [runPlace(run), runPlace(other)];
  const differs = place.findIndex((part, i) => part !== otherPlace[i]);
  return differs !== -1 && place[differs] < otherPlace[differs];
}

export function newestFirst({ at, id }: { at: number; id: string }): Place {
  return [0, TOP - at, 0, id];
}

export function levelPlace(level: Level, sort: LevelSort): Place {
  return sort === "played" ? [TOP - level.plays, TOP - level.at, 0, level.id] : newestFirst(level);
}
