/** Hero against ghosts. A hit is a comparison of cells, so it costs the same in any maze. */
import { becomeEyes } from "./eyes.ts";
import { DYING_TICKS, enterPhase, EVENT, type Game, type Ghost, type Hero, isEyes } from "./game.ts";
import { addScore, ghostPoints } from "./scoring.ts";

export const FREEZE_TICKS = 60;

function sharesCell(hero: Hero, ghost: Ghost): boolean {
  // The cabinet misses two actors that swap cells within a pass. Here they have hit each other.
  return ghost.cell === hero.cell || (ghost.cell === hero.lastCell && ghost.lastCell === hero.cell);
}

/** The cabinet's second, lopsided test, which it makes only during fright. */
function isJustBeside(hero: Hero, ghost: Ghost): boolean {
  return ((hero.x - ghost.x) | (ghost.y - hero.y)) >>> 2 === 0;
}

/** The index of the last ghost that touches the hero, or -1. Sharing his cell comes before being beside him. */
function findHit(game: Game): number {
  const { hero, ghosts } = game;
  let beside = -1;
  for (let index = ghosts.length - 1; index >= 0; index--) {
    const ghost = ghosts[index];
    if (isEyes(ghost)) continue;
    if (sharesCell(hero, ghost)) return index;
    if (game.frightPasses > 0 && beside < 0 && isJustBeside(hero, ghost)) beside = index;
  }
  return beside;
}

/** Handles one hit at most, and returns whether there was one. */
export function collide(game: Game): boolean {
  const index = findHit(game);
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
