/**
 * The dots of a half. A trail is the outline of a few pieces of wall, so it is made of loops, which can be joined
 * anywhere and run either way, and of arcs that end at the middle of the maze.
 */
import type { Point } from "../grid.ts";
import type { Roll } from "../roll.ts";
import { type Corridor, START, type Walls } from "./walls.ts";

/** How far a trail may be from the length that was asked for. */
const LEEWAY = 4;
/** One trail in so many keeps the dots between its pieces, which makes forks. */
const FORKED = 3;
/** One piece in so many need not touch the trail so far, and may begin a loop of its own. */
const APART = 5;

export interface Trail {
  dots: Point[];
  /** Some of the dots. */
  pellets: Point[];
}

interface TrailOptions {
  length: number;
  pellets: number;
  /** Whether it has to pass the hero's start. */
  fromStart: boolean;
}

function outline({ corridors }: Walls, chosen: number, forked: boolean): Corridor[] {
  return corridors.filter(({ pieces }) => pieces & chosen && (forked || pieces & ~chosen));
}

/** Adds pieces until the outline is long enough, and starts again if it is then too long. */
function chooseDots(walls: Walls, roll: Roll, length: number): Corridor[] {
  const forked = roll(FORKED) === 0;
  let chosen = 0;
  let dots: Corridor[] = [];
  while (Math.abs(dots.length - length) > LEEWAY) {
    if (dots.length > length) chosen = 0;
    const apart = chosen === 0 || roll(APART) === 0;
    const touched = apart ? ~0 : dots.reduce((bits, { pieces }) => bits | pieces, 0);
    const choices = walls.pieces.filter((piece) => piece & touched & ~chosen);
    chosen |= choices[roll(choices.length)];
    dots = outline(walls, chosen, forked);
  }
  return dots;
}

function isBesideStart({ x, y }: Point): boolean {
  return x === START.x - 1 && y === START.y;
}

/** The power pellets lie far apart along the trail. */
export function layTrail(walls: Walls, roll: Roll, { length, pellets, fromStart }: TrailOptions): Trail {
  let dots: Point[];
  do dots = chooseDots(walls, roll, length); while (fromStart && !dots.some(isBesideStart));
  const first = roll(dots.length);
  const places = Array.from({ length: pellets }, (_, index) => first + Math.floor(index * dots.length / pellets));
  return { dots, pellets: places.map((place) => dots[place % dots.length]) };
}
