/** Scatter, chase, fright and red's speed-up. */
import { type Game, ORANGE, WAITING } from "./game.ts";

export function isScattering(game: Game): boolean {
  return (game.wave & 1) === 0;
}

function orderReversal(game: Game): void {
  if (game.difficulty === "easy") return;
  for (const ghost of game.ghosts) ghost.mustReverse = true;
}

export function tickWaves(game: Game): void {
  const { waveTicks } = game.tuning;
  if (game.frightPasses > 0 || game.wave === waveTicks.length || ++game.waveTicks < waveTicks[game.wave]) return;
  game.wave++;
  game.waveTicks = 0;
  orderReversal(game);
}

export function frighten(game: Game): void {
  game.frightPasses = game.tuning.frightPasses;
  game.chain = 0;
  for (const ghost of game.ghosts) ghost.frightened = true;
  orderReversal(game);
}

export function passFright(game: Game): void {
  if (--game.frightPasses > 0) return;
  for (const ghost of game.ghosts) ghost.frightened = false;
}

/** Red speeds up ("Elroy") as the dots run out, but not while orange waits in the house. */
export function updateElroy(game: Game): void {
  const { elroyDots } = game.tuning;
  if (game.dotsLeft > elroyDots[0] || game.ghosts[ORANGE]?.state === WAITING) return;
  game.elroy = game.dotsLeft > elroyDots[1] ? 1 : 2;
}
