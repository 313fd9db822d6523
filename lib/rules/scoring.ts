/** Points, the extra life and fruit. */
import { EVENT, type Game } from "./game.ts";
import { FRUIT_POINTS } from "./tuning.ts";

export const DOT_POINTS = 10;
export const PELLET_POINTS = 50;
const EXTRA_LIFE_SCORE = 10_000;
export const MAX_SCORE = 16_777_210;
const FRUIT_TICKS = 570;

/** Cornering can carry the hero past the fruit's own pixel, so near enough counts. */
const FRUIT_REACH = 3;

/** The points for the nth ghost eaten on one power pellet, counted from 1. */
export function ghostPoints(chain: number): number {
  return 100 << Math.min(chain, 4);
}

export function addScore(game: Game, points: number): void {
  if (game.score < EXTRA_LIFE_SCORE && game.score + points >= EXTRA_LIFE_SCORE) {
    game.lives++;
    game.events |= EVENT.extraLife;
  }
  game.score = Math.min(MAX_SCORE, game.score + points);
}

export function tickFruit(game: Game): void {
  if (game.fruitTicks > 0) game.fruitTicks--;
  if (!(game.events & (EVENT.dot | EVENT.pellet))) return;
  const { fruitDots } = game.tuning;
  while (game.fruitsShown < fruitDots.length && game.maze.dots - game.dotsLeft >= fruitDots[game.fruitsShown]) {
    game.fruitsShown++;
    game.fruitTicks = FRUIT_TICKS;
  }
}

export function eatFruitInReach(game: Game): void {
  const { hero, maze: { fruit }, tuning } = game;
  if (Math.abs(hero.x - fruit.x) > FRUIT_REACH || Math.abs(hero.y - fruit.y) > FRUIT_REACH) return;
  game.fruitTicks = 0;
  game.eaten.fruit.push(tuning.fruit);
  game.events |= EVENT.fruit;
  addScore(game, FRUIT_POINTS[tuning.fruit]);
}
