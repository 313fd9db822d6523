/** One tick, in the cabinet's order of work. */
import { DOWN, LEFT, RIGHT, UP } from "../maze/grid.ts";
import { collide } from "./collisions.ts";
import { moveEyes } from "./eyes.ts";
import { CLEARED_TICKS, type Direction, enterPhase, type Game, isEyes, READY_TICKS, ROAMING } from "./game.ts";
import { moveHero } from "./hero.ts";
import { moveIndoors, releaseByDots, tickIdleTimer } from "./house.ts";
import { passFright, tickWaves, updateElroy } from "./modes.ts";
import { roam } from "./roaming.ts";
import { tickFruit } from "./scoring.ts";
import { startLife, startNextBoard } from "./setup.ts";
import { plan } from "./steering.ts";

/** The bits of `game.concerns`. */
const EYES = 1, INDOORS = 2, CONTACT = 4, ASKED = 8;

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

/**
 * Moves the ghosts that are out of doors. On the way it notes what the rest of the tick and the next pass have to look
 * at, since most of the time there are no eyes, nobody is indoors and nobody is near the hero.
 */
function moveGhosts(game: Game): void {
  const { ghosts, hero: { cell, lastCell } } = game;
  let concerns = game.concerns & ASKED;
  for (let i = 0; i < ghosts.length; i++) {
    const ghost = ghosts[i];
    ghost.lastCell = ghost.cell;
    if (ghost.state !== ROAMING) concerns |= isEyes(ghost) ? EYES | INDOORS : INDOORS;
    else if (roam(game, ghost)) concerns |= ASKED;
    if (ghost.cell === cell || ghost.cell === lastCell) concerns |= CONTACT;
  }
  game.concerns = concerns;
}

function pass(game: Game, stick: number): void {
  const { hero, ghosts } = game;
  for (let i = 0; game.concerns & EYES && i < ghosts.length; i++) {
    if (isEyes(ghosts[i]) && !(game.freeze > 0 && i === game.prey)) moveEyes(game, ghosts[i]);
  }
  if (game.freeze > 0) return;
  if ((game.concerns & CONTACT || game.frightPasses > 0) && game.dotsLeft > 0 && collide(game)) {
    game.concerns |= EYES;
    return;
  }
  hero.lastCell = hero.cell;
  moveHero(game, stick);
  updateElroy(game);
  moveGhosts(game);
  if (game.frightPasses > 0) passFright(game);
  if (game.concerns & INDOORS) releaseByDots(game);
}

function play(game: Game, stick: number): void {
  for (let passes = 0; passes < 2; passes++) {
    pass(game, stick);
    if (game.wait > 0) return;
  }
  tickIdleTimer(game);
  if (game.freeze > 0) game.freeze--;
  else {
    if (++game.houseTicks % 2 === 0 && game.concerns & INDOORS) moveIndoors(game);
    tickWaves(game);
  }
  tickFruit(game);
  if (game.concerns & ASKED) {
    for (const ghost of game.ghosts) if (ghost.needsPlan) plan(game, ghost);
    game.concerns &= ~ASKED;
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
