// Exact ranks without scanning. A score is read as four base-64 digits, and a counter holds the number of rows under
// each run of leading digits. The rows above a score are then the sum of at most 63 counters for each digit.
// Counters are only ever added to and never checked, so different players' writes do not conflict.
import { type Board, keys } from "./keys.ts";
import type { Operation } from "./operation.ts";
import type { Store } from "./store.ts";

const DIGIT_BITS = 6;
/** Enough for the rules' `MAX_SCORE`. */
const DIGITS = 4;
const BASE = 1 << DIGIT_BITS;
const DEPTHS = Array.from({ length: DIGITS }, (_, depth) => depth);

function bucketOf(score: number, depth: number): number {
  return score >> (DIGIT_BITS * (DIGITS - 1 - depth));
}

/** Counts rows in at a score or, with a negative change, out. */
export function stageCount(operation: Operation, board: Board, score: number, change: number): void {
  for (const depth of DEPTHS) operation.add(keys.count(board, depth, bucketOf(score, depth)), change);
}

/** Adds up the counters from one bucket to just before another. */
async function sumCounts(store: Store, board: Board, depth: number, from: number, to: number): Promise<number> {
  const range = { start: keys.count(board, depth, from), end: keys.count(board, depth, to) };
  const counters = await store.list<number>(range, BASE);
  return counters.reduce((sum, counter) => sum + counter.value, 0);
}

/** One more than the number of rows with a higher score. */
export async function rankOf(store: Store, board: Board, score: number): Promise<number> {
  const above = await Promise.all(DEPTHS.map((depth) => {
    const bucket = bucketOf(score, depth);
    return sumCounts(store, board, depth, bucket + 1, (bucket | (BASE - 1)) + 1);
  }));
  return above.reduce((sum, count) => sum + count, 1);
}

export function countTies(store: Store, board: Board, score: number): Promise<number> {
  return sumCounts(store, board, DIGITS - 1, score, score + 1);
}

export function countRows(store: Store, board: Board): Promise<number> {
  return sumCounts(store, board, 0, 0, BASE);
}
