/** What a half holds in a game with a train: sleepers on its walls, and a pellet away from its dots. */
import { centreOf, DX, DY, type Point, TILE } from "../grid.ts";
import { GOLDEN, mix } from "../random.ts";
import { createRoll, type Roll } from "../roll.ts";
import { type Half, halfOf, LEFT_HALF, sideOf } from "./mod.ts";
import { HALF_WIDTH, wallsOf } from "./walls.ts";

/** In pixels, from the middle of a corridor to that of the wall beside it. */
export const BED_DEPTH = 12;
/** In pixels, across and down together: the least between two sleepers, and from one to the hero's start. */
const BEDS_APART = 16;
const CLEAR_OF_START = 40;
/** Short, so that the sleepers lie close together and a half is soon done. */
const TRAIL_LENGTH = 44;
/** In tiles. A pellet this far from every dot is never in the way of one. */
const CLEAR_OF_DOTS = 3;

/** Where a sleeper lies, in pixels. It faces the dot that leads past it. */
interface Bed extends Point {
  heading: number;
}

export interface SleepersHalf extends Half {
  beds: Bed[];
}

function distance(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

/** Beside straight stretches of the dots, on walls that are wholly inside the half. */
function possibleBeds({ layout, side, dots }: Half): Bed[] {
  const { rows, hero } = wallsOf(layout).maze;
  const isWall = (x: number, y: number): boolean => rows[y]?.[x] === "#" && sideOf(x * TILE) === side;
  return dots.flatMap(({ x, y }) =>
    [0, 1, 2, 3].flatMap((way) => {
      const dx = DX[way];
      const dy = DY[way];
      const isStraight = !isWall(x + dy, y + dx) && !isWall(x - dy, y - dx);
      const isThick = isWall(x + dx, y + dy) && isWall(x + 2 * dx, y + 2 * dy);
      const centre = centreOf(x, y);
      const bed = { x: centre.x + BED_DEPTH * dx, y: centre.y + BED_DEPTH * dy, heading: way ^ 2 };
      return isStraight && isThick && distance(bed, hero) >= CLEAR_OF_START ? [bed] : [];
    })
  );
}

function chooseBeds(half: Half, roll: Roll, count: number): Bed[] {
  const beds: Bed[] = [];
  let free = possibleBeds(half);
  while (beds.length < count && free.length > 0) {
    const bed = free[roll(free.length)];
    beds.push(bed);
    free = free.filter((other) => distance(bed, other) >= BEDS_APART);
  }
  return beds;
}

/** Between junctions, where fruit never lies, and as clear of the dots as the half allows. */
function choosePellet({ layout, side, dots }: Half, roll: Roll): Point {
  const tiles = wallsOf(layout).corridors
    .filter(({ x, y }) => x % 3 !== 1 || y % 3 !== 1)
    .map(({ x, y }) => ({ x: side === LEFT_HALF ? x : 2 * HALF_WIDTH - 1 - x, y }));
  const clearances = tiles.map((tile) =>
    dots.reduce((least, dot) => Math.min(least, distance(tile, dot)), CLEAR_OF_DOTS)
  );
  const most = Math.max(...clearances);
  const places = tiles.filter((_, index) => clearances[index] === most);
  return places[roll(places.length)];
}

/** Stored replays depend on every draw. */
export function sleepersHalfOf(seed: number, side: number, rebuilds: number, sleepers: number): SleepersHalf {
  const half = halfOf(seed, side, rebuilds, [TRAIL_LENGTH]);
  const roll = createRoll(mix(seed + Math.imul(2 * rebuilds + side + 1, GOLDEN)));
  return { ...half, pellets: [choosePellet(half, roll)], beds: chooseBeds(half, roll, sleepers) };
}
