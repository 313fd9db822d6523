/** Hero against ghosts. A hit is a comparison of cells, so it costs the same in any maze. */
import { becomeEyes } from "./eyes.ts";
import { DYING_TICKS, enterPhase, EVENT, type Game, type Ghost, isEyes } from "./game.ts";
import { addScore, ghostPoints } from "./scoring.ts";

export const FREEZE_TICKS = 60;

function sharesCell({ hero }: Game, ghost: Ghost): boolean {
  // The cabinet misses two actors that swap cells within a pass. Here they have hit each other.
  return ghost.cell === hero.cell || (ghost.cell === hero.lastCell && ghost.lastCell === hero.cell);
}

/** The cabinet's second, lopsided test, which it makes only during fright. */
function isJustBeside({ hero }: Game, ghost: Ghost): boolean {
  return ((hero.x - ghost.x) | (ghost.y - hero.y)) >>> 2 === 0;
}

function findHit(game: Game, touches: (game: Game, ghost: Ghost) => boolean): number {
  const { ghosts } = game;
  let index = ghosts.length - 1;
  while (index >= 0 && (!touches(game, ghosts[index]) || isEyes(ghosts[index]))) index--;
  return index;
}

/** Handles one hit at most, the last ghost's first, and returns whether there was one. */
export function collide(game: Game): boolean {
  let index = findHit(game, sharesCell);
  if (index < 0 && game.frightPasses > 0) index = findHit(game, isJustBeside);
  if (index < 0) return false;
  const ghost = game.ghosts[index];
  if (!ghost.frightened) enterPhase(game, "dying", DYING_TICKS);
  else {
    becomeEyes(game.maze, ghost);
    game.prey = index;
    game.freeze = FREEZE_TICKS;
    game.eaten.ghosts++;
    game.events |= EVENT.ghost;
    addScore(game, ghostPoints(++game.chain));
  }
  return true;
}
