/** One tick, in the cabinet's order of work. */
import { DOWN, LEFT, RIGHT, UP } from "../maze/grid.ts";
import { collide } from "./collisions.ts";
import { moveEyes } from "./eyes.ts";
import { CLEARED_TICKS, type Direction, enterPhase, type Game, isEyes, READY_TICKS, ROAMING } from "./game.ts";
import { moveHero } from "./hero.ts";
import { releaseByDots, tickHouse, tickIdleTimer } from "./house.ts";
import { passFright, tickWaves, updateElroy } from "./modes.ts";
import { roam } from "./roaming.ts";
import { tickFruit } from "./scoring.ts";
import { startLife, startNextBoard } from "./setup.ts";
import { plan } from "./steering.ts";

function stickBit(stick: Direction | null): number {
  switch (stick) {
    case "up":
      return 1 << UP;
    case "left":
      return 1 << LEFT;
    case "down":
      return 1 << DOWN;
    case "right":
      return 1 << RIGHT;
    default:
      return 0;
  }
}

function pass(game: Game, stick: number): void {
  const { hero, ghosts } = game;
  for (let i = 0; i < ghosts.length; i++) {
    if (isEyes(ghosts[i]) && !(game.freeze > 0 && i === game.prey)) moveEyes(game, ghosts[i]);
  }
  if (game.freeze > 0 || (game.dotsLeft > 0 && collide(game))) return;
  hero.lastCell = hero.cell;
  moveHero(game, stick);
  updateElroy(game);
  for (let i = 0; i < ghosts.length; i++) {
    const ghost = ghosts[i];
    ghost.lastCell = ghost.cell;
    if (ghost.state === ROAMING) roam(game, ghost);
  }
  if (game.frightPasses > 0) passFright(game);
  releaseByDots(game);
}

function play(game: Game, stick: number): void {
  for (let passes = 0; passes < 2; passes++) {
    pass(game, stick);
    if (game.wait > 0) return;
  }
  tickIdleTimer(game);
  if (game.freeze > 0) game.freeze--;
  else {
    tickHouse(game);
    tickWaves(game);
  }
  tickFruit(game);
  const { ghosts } = game;
  for (let i = 0; i < ghosts.length; i++) {
    if (ghosts[i].needsPlan) plan(game, ghosts[i]);
  }
  if (game.dotsLeft === 0) enterPhase(game, "cleared", CLEARED_TICKS);
}

function endWait(game: Game): void {
  if (game.phase === "ready") return enterPhase(game, "playing");
  if (game.phase === "cleared") {
    if (game.board === game.lastBoard) return enterPhase(game, "won");
    startNextBoard(game);
  } else {
    if (--game.lives === 0) return enterPhase(game, "over");
    game.dotsSinceDeath = 0;
    startLife(game);
  }
  enterPhase(game, "ready", READY_TICKS);
}

/** Plays one tick in place, with the stick held as given. Returns what happened, as a sum of `EVENT` bits. */
export function step(game: Game, stick: Direction | null): number {
  game.tick++;
  game.events = 0;
  if (game.phase === "playing") play(game, stickBit(stick));
  else if (game.wait > 0 && --game.wait === 0) endWait(game);
  return game.events;
}
