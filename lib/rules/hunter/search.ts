/** How hunters choose: A* to the corridor tile nearest a ghost's target. */
import { MARGIN } from "../../maze/grid.ts";
import { MAX_SIDE } from "../../maze/maze.ts";
import { hunterGoal, tablesOf } from "./maze-tables.ts";
import type { Game, Ghost } from "../game.ts";
import { closestHeading } from "../ghost-turns.ts";
import { cruisingSpeed } from "../roaming.ts";
import { targetOf } from "../targeting.ts";
import { leastTime, travelTimesOf } from "./travel-times.ts";
import { TUNNEL } from "../tuning.ts";

const MOST_PENS = 16;

// Scratch space for one search. Nothing in it carries over to the next. A state is `cell * 4 + heading`.
const CELLS = (MAX_SIDE + 2 * MARGIN) ** 2;
const exitsTaken = new Uint8Array(CELLS);
// The open set is a ring of stacks, one for each estimate. One step raises an estimate by less than the ring's length.
const RING = 256;
const tops = new Int32Array(RING);
const below = new Int32Array(CELLS * 4 + 1);
const states = new Uint16Array(CELLS * 4 + 1);
const costs = new Int32Array(CELLS * 4 + 1);

/**
 * The heading to take from the ghost's choice cell on the quickest path to its goal, or -1 if no-up tiles bar every
 * path. Costs count in fours and carry the first heading in their low bits, so that equal paths go up, left, down, right.
 */
export function quickestHeading(game: Game, ghost: Ghost, start: number, targetX: number, targetY: number): number {
  const { maze } = game, { cells } = maze;
  const { ghostPercents } = game.tuning;
  const tables = tablesOf(maze), { next, ways, pens } = tables;
  const goal = hunterGoal(maze, targetX, targetY);
  let state = start * 4 + ghost.heading;
  // A search that fails has walked the whole maze, so it is not made twice.
  if (pens.some((pen) => pen[goal] === 0 && (ways[state] & ~pen[start]) === 0)) return -1;

  // A tile's time is inverse to the speed on it, and every speed is a multiple of 5.
  const plainCost = ghostPercents[TUNNEL] / 5 << 2;
  const slowCost = ghostPercents[cruisingSpeed(game, ghost)] / 5 << 2;
  const travel = travelTimesOf(maze, plainCost, slowCost), { times } = travel;
  exitsTaken.fill(0, 0, cells.length);
  tops.fill(0);
  let pushed = 0, open = 0, spent = 0, estimate = leastTime(tables, travel, start, goal);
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
      const slot = (costs[pushed] + leastTime(tables, travel, to, goal)) % RING;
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

/** The quickest way, or the cabinet's choice where there is none. */
export function huntingHeading(game: Game, ghost: Ghost, ways: number, cell: number): number {
  const { x, y } = targetOf(game, ghost);
  const heading = quickestHeading(game, ghost, cell, x, y);
  return heading >= 0 ? heading : closestHeading(game, ghost, ways);
}
