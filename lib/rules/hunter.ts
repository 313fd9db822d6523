/** The hunter difficulty's steering: A* to the corridor tile nearest a ghost's target. */
import { cellAt, distancesTo, EXITS, MARGIN, neighbour, SLOW, tileOf } from "../maze/grid.ts";
import { MAX_SIDE, type Maze } from "../maze/maze.ts";
import type { Game, Ghost } from "./game.ts";
import { waysOn } from "./motion.ts";
import { cruisingSpeed } from "./roaming.ts";
import { TUNNEL } from "./tuning.ts";

/** What the search needs of one maze, in flat arrays. */
interface Chart {
  /** The corridor cells that can be reached, hidden ones left out, in reading order. */
  corridors: number[];
  xs: Int8Array;
  ys: Int8Array;
  /** By `cell * 4 + heading`: the next cell that way, and the ways on for a ghost that arrives so. */
  next: Uint16Array;
  ways: Uint8Array;
  /** The length of a lap through a tunnel, across and down; too long to matter where there is none. */
  lapX: number;
  lapY: number;
  /** The goal for each target met so far. */
  goals: Map<number, number>;
  reachable: Int16Array;
}

const charts = new WeakMap<Maze, Chart>();

function drawChart(maze: Maze): Chart {
  const { cells } = maze, tiles = Array.from(cells, (_, cell) => tileOf(maze, cell));
  const reachable = distancesTo(maze, [cellAt(maze, maze.hero.x >> 3, maze.hero.y >> 3)]);
  const hasTunnel = (axis: "x" | "y"): boolean => tiles.some((tile, cell) => tile[axis] < 0 && cells[cell] & EXITS);
  const states = { length: cells.length * 4 };
  const chart = {
    corridors: tiles.flatMap(({ x, y }, cell) => reachable[cell] >= 0 && maze.rows[y]?.[x] ? [cell] : []),
    xs: Int8Array.from(tiles, ({ x }) => x),
    ys: Int8Array.from(tiles, ({ y }) => y),
    next: Uint16Array.from(states, (_, state) => neighbour(maze, state >> 2, state & 3)),
    ways: Uint8Array.from(states, (_, state) => waysOn(cells[state >> 2], state & 3, false)),
    lapX: hasTunnel("x") ? maze.width + 2 * MARGIN : 4 * MAX_SIDE,
    lapY: hasTunnel("y") ? maze.height + 2 * MARGIN : 4 * MAX_SIDE,
    goals: new Map(),
    reachable,
  };
  charts.set(maze, chart);
  return chart;
}

function goalFor(maze: Maze, chart: Chart, x: number, y: number): number {
  const onGrid = x >= -MARGIN && x < maze.width + MARGIN && y >= -MARGIN && y < maze.height + MARGIN;
  if (onGrid && chart.reachable[cellAt(maze, x, y)] >= 0) return cellAt(maze, x, y);
  const key = y * 1024 + x;
  let goal = chart.goals.get(key);
  if (goal !== undefined) return goal;
  let least = Infinity;
  for (const cell of chart.corridors) {
    const distance = (chart.xs[cell] - x) ** 2 + (chart.ys[cell] - y) ** 2;
    if (distance < least) [least, goal] = [distance, cell];
  }
  chart.goals.set(key, goal!);
  return goal!;
}

/** The corridor cell that a hunter makes for when it aims at a tile. */
export function hunterGoal(maze: Maze, x: number, y: number): number {
  return goalFor(maze, charts.get(maze) ?? drawChart(maze), x, y);
}

// Scratch space for one search. Nothing in it carries over to the next.
const STATES = (MAX_SIDE + 2 * MARGIN) ** 2 * 4;
const settled = new Uint8Array(STATES / 4);
// The open set is a ring of stacks, one for each estimate. One step raises an estimate by less than the ring's length.
const RING = 256;
const tops = new Int32Array(RING);
const below = new Int32Array(STATES + 1), states = new Uint16Array(STATES + 1);

/**
 * The heading to take from the ghost's choice cell on the quickest path to its goal, or -1 if no-up tiles bar every
 * path. Costs count in fours and carry the first heading in their low bits, so that equal paths go up, left, down, right.
 */
export function quickestHeading(game: Game, ghost: Ghost, start: number, targetX: number, targetY: number): number {
  const { maze, maze: { cells }, tuning: { ghostPercents } } = game;
  const chart = charts.get(maze) ?? drawChart(maze), { xs, ys, next, ways, lapX, lapY } = chart;
  const goal = goalFor(maze, chart, targetX, targetY), goalX = xs[goal], goalY = ys[goal];
  // A tile's time is inverse to the speed on it, and every speed is a multiple of 5.
  const plainCost = ghostPercents[TUNNEL] / 5 * 4, slowCost = ghostPercents[cruisingSpeed(game, ghost)] / 5 * 4;
  const leastCost = (cell: number): number => {
    const dx = Math.abs(xs[cell] - goalX), dy = Math.abs(ys[cell] - goalY);
    return (Math.min(dx, lapX - dx) + Math.min(dy, lapY - dy)) * plainCost;
  };
  settled.fill(0, 0, cells.length);
  tops.fill(0);

  let pushed = 0, open = 0, estimate = leastCost(start), state = start * 4 + ghost.heading;
  for (let first = true;; first = false) {
    const cell = state >> 2;
    if (cell === goal && !first) return estimate & 3;
    // An exit already taken from this cell was taken sooner, so only the others are worth trying.
    const fresh = ways[state] & ~settled[cell], spent = estimate - leastCost(cell);
    settled[cell] |= fresh;
    for (let heading = 0; heading < 4; heading++) {
      if (!(fresh & (1 << heading))) continue;
      const to = next[cell * 4 + heading];
      const slot = (spent + (first ? heading : 0) + (cells[to] & SLOW ? slowCost : plainCost) + leastCost(to)) % RING;
      states[++pushed] = to * 4 + heading;
      below[pushed] = tops[slot];
      tops[slot] = pushed;
      open++;
    }
    if (open-- === 0) return -1;
    while (tops[estimate % RING] === 0) estimate++;
    const top = tops[estimate % RING];
    tops[estimate % RING] = below[top];
    state = states[top];
  }
}
