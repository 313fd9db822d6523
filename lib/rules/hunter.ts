/** The hunter difficulty's steering: A* to the corridor tile nearest a ghost's target. */
import { MARGIN } from "../maze/grid.ts";
import { MAX_SIDE } from "../maze/maze.ts";
import { chartOf, hunterGoal } from "./chart.ts";
import type { Game, Ghost } from "./game.ts";
import { cruisingSpeed } from "./roaming.ts";
import { leastTime, timetableOf } from "./timetable.ts";
import { TUNNEL } from "./tuning.ts";

const MOST_PENS = 16;

// Scratch space for one search. Nothing in it carries over to the next. A state is `cell * 4 + heading`.
const CELLS = (MAX_SIDE + 2 * MARGIN) ** 2;
const exitsTaken = new Uint8Array(CELLS);
// The open set is a ring of stacks, one for each estimate. One step raises an estimate by less than the ring's length.
const RING = 256;
const tops = new Int32Array(RING);
const below = new Int32Array(CELLS * 4 + 1),
  states = new Uint16Array(CELLS * 4 + 1),
  costs = new Int32Array(CELLS * 4 + 1);

/**
 * The heading to take from the ghost's choice cell on the quickest path to its goal, or -1 if no-up tiles bar every
 * path. Costs count in fours and carry the first heading in their low bits, so that equal paths go up, left, down, right.
 */
export function quickestHeading(game: Game, ghost: Ghost, start: number, targetX: number, targetY: number): number {
  const { maze, maze: { cells }, tuning: { ghostPercents } } = game;
  const chart = chartOf(maze), { next, ways, pens } = chart, goal = hunterGoal(maze, targetX, targetY);
  let state = start * 4 + ghost.heading;
  // A search that fails has walked the whole maze, so it is not made twice.
  if (pens.some((pen) => pen[goal] === 0 && (ways[state] & ~pen[start]) === 0)) return -1;

  // A tile's time is inverse to the speed on it, and every speed is a multiple of 5.
  const plainCost = ghostPercents[TUNNEL] / 5 << 2, slowCost = ghostPercents[cruisingSpeed(game, ghost)] / 5 << 2;
  const timetable = timetableOf(maze, plainCost, slowCost), { times } = timetable;
  exitsTaken.fill(0, 0, cells.length);
  tops.fill(0);
  let pushed = 0, open = 0, spent = 0, estimate = leastTime(chart, timetable, start, goal);
  for (let first = true;; first = false) {
    const cell = state >> 2;
    if (cell === goal && !first) return spent & 3;
    // An exit already taken from this cell was taken sooner, so only the others are worth trying.
    const fresh = ways[state] & ~exitsTaken[cell];
    exitsTaken[cell] |= fresh;
    for (let heading = 0; heading < 4; heading++) {
      if (!(fresh & (1 << heading))) continue;
      const to = next[cell * 4 + heading];
      states[++pushed] = to * 4 + heading;
      costs[pushed] = spent + (first ? heading : 0) + times[to];
      const slot = (costs[pushed] + leastTime(chart, timetable, to, goal)) % RING;
      below[pushed] = tops[slot];
      tops[slot] = pushed;
      open++;
    }
    if (open-- === 0) break;
    while (tops[estimate % RING] === 0) estimate++;
    const top = tops[estimate % RING];
    tops[estimate % RING] = below[top];
    state = states[top];
    spent = costs[top];
  }
  if (pens.unshift(exitsTaken.slice(0, cells.length)) > MOST_PENS) pens.pop();
  return -1;
}
