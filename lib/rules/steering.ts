/** Where ghosts aim, and the turn that each plans one tile ahead. */
import { DOWN, DX, DY, LEFT, neighbour, type Point, RIGHT, UP } from "../maze/grid.ts";
import { GOLDEN, mix } from "../maze/random.ts";
import { CYAN, ENTERING, type Game, type Ghost, LEAVING, ORANGE, PINK, RED } from "./game.ts";
import { placeInHouse } from "./house.ts";
import { quickestHeading } from "./hunter.ts";
import { isScattering } from "./modes.ts";
import { firstHeading, waysOn } from "./motion.ts";

/** "Ahead" of a hero who faces up is also to his left. It was an overflow on the cabinet, and players rely on it. */
const AHEAD_X_WITH_OVERFLOW = [-1, -1, 0, 1];

/** Orange chases only from this many tiles away. */
export const SHY_TILES = 8;

/** The tile that a ghost aims at. It may lie in a wall or off the maze. */
export function targetOf(game: Game, ghost: Ghost): Point {
  const { hero, maze } = game, { kind } = ghost;
  let x = hero.x >> 3, y = hero.y >> 3;
  const aheadX = AHEAD_X_WITH_OVERFLOW[hero.heading], aheadY = DY[hero.heading];
  const shy = kind === ORANGE && (ghost.choiceX - x) ** 2 + (ghost.choiceY - y) ** 2 < SHY_TILES ** 2;
  if (shy || (isScattering(game) && !(kind === RED && game.elroy > 0))) {
    x = kind === RED ? maze.width - 3 : kind === PINK ? 2 : kind === CYAN ? maze.width - 1 : 0;
    y = kind <= PINK ? -4 : maze.height;
  } else if (kind === PINK) {
    x += 4 * aheadX;
    y += 4 * aheadY;
  } else if (kind === CYAN) {
    const red = game.ghosts[RED];
    const indoors = red.state === LEAVING || red.state === ENTERING;
    const place = indoors ? placeInHouse(maze.house!, RED) : null;
    x = 2 * (x + 2 * aheadX) - (place ? place.x >> 3 : red.choiceX);
    y = 2 * (y + 2 * aheadY) - (place ? place.y >> 3 : red.choiceY);
  }
  return { x, y };
}

function draw(game: Game): number {
  return mix(game.random = (game.random + GOLDEN) | 0);
}

/** The cabinet's odds, out of 8192, for a first try. From there the ghost turns clockwise until a way is open. */
function frightenedHeading(game: Game, ways: number): number {
  const roll = draw(game) & 8191;
  let heading = roll < 2064 ? RIGHT : roll < 2064 + 2338 ? DOWN : roll < 2064 + 2338 + 2452 ? LEFT : UP;
  while (!(ways & (1 << heading))) heading = (heading + 3) & 3;
  return heading;
}

function wanderingHeading(game: Game, ways: number): number {
  let heading: number;
  do heading = draw(game) & 3; while (!(ways & (1 << heading)));
  return heading;
}

function closestHeading(ghost: Ghost, ways: number, targetX: number, targetY: number): number {
  let best = 0, least = Infinity;
  for (let heading = 0; heading < 4; heading++) {
    if (!(ways & (1 << heading))) continue;
    const dx = ghost.choiceX + DX[heading] - targetX, dy = ghost.choiceY + DY[heading] - targetY;
    if (dx * dx + dy * dy >= least) continue;
    least = dx * dx + dy * dy;
    best = heading;
  }
  return best;
}

export function plan(game: Game, ghost: Ghost): void {
  const { maze } = game, cell = neighbour(maze, ghost.cell, ghost.heading);
  const ways = waysOn(maze.cells[cell], ghost.heading, ghost.frightened);
  ghost.needsPlan = false;
  if ((ways & (ways - 1)) === 0) ghost.plan = firstHeading(ways);
  else if (ghost.frightened) ghost.plan = frightenedHeading(game, ways);
  else if (game.difficulty === "easy") ghost.plan = wanderingHeading(game, ways);
  else {
    const { x, y } = targetOf(game, ghost);
    const hunted = game.difficulty === "hunter" ? quickestHeading(game, ghost, cell, x, y) : -1;
    ghost.plan = hunted >= 0 ? hunted : closestHeading(ghost, ways, x, y);
  }
}
