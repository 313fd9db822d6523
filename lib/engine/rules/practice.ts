/** The aids of practice, which are outside the rules. A game that has had one no longer matches its replay. */
import { type Game, TICKS_PER_SECOND } from "./game.ts";
import { policiesOf } from "./policies.ts";
import { newGhosts } from "./setup.ts";

interface Aids {
  endlessLives: boolean;
  ghosts: boolean;
}

/** Ghosts go and come back at once. They come back at their starts, and for a second they catch nobody. */
export function setAids(game: Game, { endlessLives, ghosts }: Aids): void {
  game.endlessLives = endlessLives;
  if (ghosts === game.withGhosts) return;
  game.withGhosts = ghosts;
  game.ghosts = ghosts ? newGhosts(game) : [];
  game.freeze = 0;
  game.frightPasses = 0;
  game.dotsSinceDeath = -1;
  game.mustRecount = true;
  game.concerns = ~0;
  for (const { hero } of game.seats) hero.safeUntil = game.tick + TICKS_PER_SECOND;
  policiesOf(game).goal.onGhosts?.(game);
}
