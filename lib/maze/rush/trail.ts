/**
 * The dots of a half. A trail is the outline of a few pieces of wall, so it is made of loops, which can be joined
 * anywhere and run either way, and of arcs that end at the middle of the maze.
 */
import type { Point } from "../grid.ts";
import type { Roll } from "../random.ts";
import type { Corridor, Walls } from "./walls.ts";

/** How far a trail may be from the length that was asked for. */
const LEEWAY = 4;
/** One trail in so many keeps the dots between its pieces, which makes forks. */
const FORKED = 3;

export interface Trail {
  dots: Point[];
  /** Some of the dots. */
  pellets: Point[];
}

function outline({ corridors }: Walls, chosen: number, forked: boolean): Corridor[] {
  return corridors.filter(({ pieces }) => pieces & chosen && (forked || pieces & ~chosen));
}

/** Takes pieces until the outline is long enough, and starts again if it is then too long. */
function chooseDots(walls: Walls, length: number, roll: Roll): Corridor[] {
  const forked = roll(FORKED) === 0;
  let chosen = 0;
  for (;;) {
    chosen ^= walls.pieces[roll(walls.pieces.length)];
    const dots = outline(walls, chosen, forked);
    if (Math.abs(dots.length - length) <= LEEWAY) return dots;
    if (dots.length > length) chosen = 0;
  }
}

/** The power pellets lie far apart along the trail. */
export function layTrail(walls: Walls, length: number, pellets: number, roll: Roll): Trail {
  const dots = chooseDots(walls, length, roll);
  const first = roll(dots.length);
  const places = Array.from({ length: pellets }, (_, index) => first + Math.floor(index * dots.length / pellets));
  return { dots, pellets: places.map((place) => dots[place % dots.length]) };
}
