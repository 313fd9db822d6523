// Exact ranks without scanning. A score is read as four base-64 digits, and a counter holds the number of rows under
// each run of leading digits. The rows above a score are then the sum of at most 63 counters for each digit.
// Counters are only ever added to and never checked, so different players' writes do not conflict.
// They are not read as one snapshot, so a rank can be out by a submission that lands while it is being read.
import { keys, type Leaderboard } from "./keys.ts";
import type { Store } from "./store.ts";

const DIGIT_BITS = 6;
/** Enough for the rules' `MAX_SCORE`. */
const DIGITS = 4;
const BASE = 1 << DIGIT_BITS;
const DEPTHS = Array.from({ length: DIGITS }, (_, depth) => depth);

function bucketOf(score: number, depth: number): number {
  return score >> (DIGIT_BITS * (DIGITS - 1 - depth));
}

/** The counters that count a row with this score. */
export function rankCounters(leaderboard: Leaderboard, score: number): Deno.KvKey[] {
  return DEPTHS.map((depth) => keys.count(leaderboard, depth, bucketOf(score, depth)));
}

/** Adds up the counters from one bucket to just before another. */
async function sumCounts(
  store: Store,
  leaderboard: Leaderboard,
  depth: number,
  from: number,
  to: number,
): Promise<number> {
  const range = { start: keys.count(leaderboard, depth, from), end: keys.count(leaderboard, depth, to) };
  const counters = await store.list<number>(range, BASE);
  return counters.reduce((sum, counter) => sum + counter.value, 0);
}

/** One more than the number of rows with a higher score. */
export async function rankOf(store: Store, leaderboard: Leaderboard, score: number): Promise<number> {
  const above = await Promise.all(DEPTHS.map((depth) => {
    const bucket = bucketOf(score, depth);
    return sumCounts(store, leaderboard, depth, bucket + 1, (bucket | (BASE - 1)) + 1);
  }));
  return above.reduce((sum, count) => sum + count, 1);
}

export function countTies(store: Store, leaderboard: Leaderboard, score: number): Promise<number> {
  return sumCounts(store, leaderboard, DIGITS - 1, score, score + 1);
}

/** Every change to a row writes a counter of the first digit, so `version` is new after each. */
export async function readExtent(store: Store, leaderboard: Leaderboard): Promise<{ total: number; version: string }> {
  const range = { start: keys.count(leaderboard, 0, 0), end: keys.count(leaderboard, 0, BASE) };
  const counters = await store.list<number>(range, BASE);
  return {
    total: counters.reduce((sum, counter) => sum + counter.value, 0),
    version: counters.map(({ versionstamp }) => versionstamp).join(),
  };
}

export async function countRows(store: Store, leaderboard: Leaderboard): Promise<number> {
  return (await readExtent(store, leaderboard)).total;
}
