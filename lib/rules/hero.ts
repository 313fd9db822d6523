/** How the hero moves and eats. */
import { DOT, PELLET } from "../maze/grid.ts";
import { EVENT, type Game } from "./game.ts";
import { creditDot } from "./house.ts";
import { frighten } from "./modes.ts";
import { firstHeading, isDue, stepAhead } from "./motion.ts";
import { addScore, DOT_POINTS, eatFruitInReach, PELLET_POINTS } from "./scoring.ts";
import { FRIGHT, NORMAL } from "./tuning.ts";

const DOT_PAUSE_PASSES = 2;
const PELLET_PAUSE_PASSES = 7;

function eat(game: Game, pellet: boolean): void {
  const { hero } = game;
  game.cells[hero.cell] &= ~(DOT | PELLET);
  game.dotsLeft--;
  game.eaten.dots++;
  game.events |= pellet ? EVENT.pellet : EVENT.dot;
  hero.pause = pellet ? PELLET_PAUSE_PASSES : DOT_PAUSE_PASSES;
  hero.chewing = true;
  addScore(game, pellet ? PELLET_POINTS : DOT_POINTS);
  creditDot(game);
  if (pellet) frighten(game);
}

/** One pass. `stick` is a heading's bit, or 0 for neutral. */
export function moveHero(game: Game, stick: number): void {
  const { hero, cells } = game;
  if (hero.pause > 0) return void hero.pause--;
  if (!isDue(hero, game.frightPasses > 0 ? FRIGHT : NORMAL)) return;
  hero.chewing = false;

  const exits = cells[hero.cell];
  if (exits & stick) hero.heading = firstHeading(stick);
  const sideways = hero.heading & 1, offX = 3 - (hero.x & 7), offY = 4 - (hero.y & 7);
  if (exits & (1 << hero.heading) || (sideways ? offX : offY) !== 0) {
    // Cornering: he may turn anywhere in a tile, and then drifts to the middle of the new lane as he goes.
    if (sideways) hero.y += Math.sign(offY);
    else hero.x += Math.sign(offX);
    stepAhead(game.maze, hero);
  }
  if (game.fruitTicks > 0) eatFruitInReach(game);
  const food = cells[hero.cell] & (DOT | PELLET);
  if (food) eat(game, food === PELLET);
}
