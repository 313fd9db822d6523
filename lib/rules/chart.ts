/** What hunters know of a maze, worked out once and kept in flat arrays. None of it can change a game's outcome. */
import { cellAt, cellOfPixel, distancesTo, EXITS, MARGIN, neighbour, SLOW, tileOf } from "../maze/grid.ts";
import { MAX_SIDE, type Maze } from "../maze/maze.ts";
import { waysOn } from "./motion.ts";

const LANDMARKS = 6;

/** Travel times for a ghost at one pair of speeds. */
export interface Timetable {
  /** The time that a plain tile takes. */
  plain: number;
  /** The time that each cell takes. */
  times: Uint8Array;
  /** By `cell * LANDMARKS + landmark`: the least time from that landmark to the cell. */
  arrivals: Int32Array;
}

export interface Chart {
  /** The steps from the hero's start to each cell, or -1. */
  reach: Int16Array;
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
  /** A few far-flung cells. */
  landmarks: number[];
  /** One for each pair of speeds met so far. */
  timetables: Map<number, Timetable>;
  /** The goal for each target met so far. */
  goals: Map<number, number>;
  /** Parts of the maze that no-up tiles let no ghost out of, as found so far: for each cell, the exits within one. */
  pens: Uint8Array[];
}

const charts = new WeakMap<Maze, Chart>();

/** Each landmark is the cell that is furthest from all the earlier ones. */
function chooseLandmarks(maze: Maze, reach: Int16Array): number[] {
  let nearest = reach;
  return Array.from({ length: LANDMARKS }, (_, index) => {
    const landmark = nearest.indexOf(Math.max(...nearest)), steps = distancesTo(maze, [landmark]);
    nearest = index === 0 ? steps : nearest.map((least, cell) => Math.min(least, steps[cell]));
    return landmark;
  });
}

function drawChart(maze: Maze): Chart {
  const { cells } = maze, tiles = Array.from(cells, (_, cell) => tileOf(maze, cell));
  const reach = distancesTo(maze, [cellOfPixel(maze, maze.hero.x, maze.hero.y)]);
  const hasTunnel = (axis: "x" | "y"): boolean => tiles.some((tile, cell) => tile[axis] < 0 && cells[cell] & EXITS);
  return {
    reach,
    corridors: tiles.flatMap(({ x, y }, cell) => reach[cell] >= 0 && maze.rows[y]?.[x] ? [cell] : []),
    xs: Int8Array.from(tiles, ({ x }) => x),
    ys: Int8Array.from(tiles, ({ y }) => y),
    next: new Uint16Array(cells.length * 4).map((_, state) => neighbour(maze, state >> 2, state & 3)),
    ways: new Uint8Array(cells.length * 4).map((_, state) => waysOn(cells[state >> 2], state & 3, false)),
    lapX: hasTunnel("x") ? maze.width + 2 * MARGIN : 4 * MAX_SIDE,
    lapY: hasTunnel("y") ? maze.height + 2 * MARGIN : 4 * MAX_SIDE,
    landmarks: chooseLandmarks(maze, reach),
    timetables: new Map(),
    goals: new Map(),
    pens: [],
  };
}

export function chartOf(maze: Maze): Chart {
  return charts.get(maze) ?? charts.set(maze, drawChart(maze)).get(maze)!;
}

function drawTimetable(maze: Maze, plain: number, slow: number): Timetable {
  const { cells } = maze, { landmarks, next } = chartOf(maze);
  const times = cells.map((cell) => cell & SLOW ? slow : plain);
  const arrivals = new Int32Array(cells.length * LANDMARKS).fill(-1);
  landmarks.forEach((landmark, index) => {
    // A cell takes the same time from any side, so the first way found into it is the quickest.
    const due = new Map([[0, [landmark]]]);
    arrivals[landmark * LANDMARKS + index] = 0;
    for (let now = 0; due.size > 0; due.delete(now), now = Math.min(...due.keys())) {
      for (const cell of due.get(now)!) {
        for (let heading = 0; heading < 4; heading++) {
          const to = next[cell * 4 + heading], then = now + times[to];
          if (!(cells[cell] & (1 << heading)) || arrivals[to * LANDMARKS + index] >= 0) continue;
          arrivals[to * LANDMARKS + index] = then;
          if (!due.has(then)) due.set(then, []);
          due.get(then)!.push(to);
        }
      }
    }
  });
  return { plain, times, arrivals };
}

/** `plain` and `slow` are the times that those tiles take, each under 256. */
export function timetableOf(maze: Maze, plain: number, slow: number): Timetable {
  const { timetables } = chartOf(maze), key = plain << 8 | slow;
  return timetables.get(key) ?? timetables.set(key, drawTimetable(maze, plain, slow)).get(key)!;
}

/**
 * No way from one cell to another is quicker than this. The straight line says little in a winding or slow maze; the
 * difference of their times from a landmark says a lot.
 */
export function leastTime(chart: Chart, { plain, times, arrivals }: Timetable, from: number, to: number): number {
  const { xs, ys, lapX, lapY } = chart, dx = Math.abs(xs[from] - xs[to]), dy = Math.abs(ys[from] - ys[to]);
  let time = (Math.min(dx, lapX - dx) + Math.min(dy, lapY - dy)) * plain;
  // Walked the other way, a path enters its first cell instead of its last.
  const ends = times[to] - times[from];
  for (let i = 0; i < LANDMARKS; i++) {
    const later = arrivals[to * LANDMARKS + i] - arrivals[from * LANDMARKS + i];
    time = Math.max(time, later, ends - later);
  }
  return time;
}

/** The corridor cell that a hunter makes for when it aims at a tile: the nearest, and the first of equals. */
export function hunterGoal(maze: Maze, x: number, y: number): number {
  const { reach, goals, corridors, xs, ys } = chartOf(maze);
  const onGrid = x >= -MARGIN && x < maze.width + MARGIN && y >= -MARGIN && y < maze.height + MARGIN;
  if (onGrid && reach[cellAt(maze, x, y)] >= 0) return cellAt(maze, x, y);
  const key = y * 1024 + x;
  if (goals.has(key)) return goals.get(key)!;
  let goal = 0, least = Infinity;
  for (const cell of corridors) {
    const distance = (xs[cell] - x) ** 2 + (ys[cell] - y) ** 2;
    if (distance < least) least = distance, goal = cell;
  }
  goals.set(key, goal);
  return goal;
}
