/** Remembers where the actors were a tick ago, so that they glide between ticks on any display. */
import type { Point } from "../../maze/grid.ts";
import type { Actor, Game } from "../../rules/game.ts";

/** Nobody covers more in a tick. A longer move is a wrap through a tunnel. */
const LONGEST_STEP = 2;

export interface Tracker {
  /** Call after each tick. Returns false if the game is not the one that was followed a tick ago. */
  follow(game: Game): boolean;
  isOn(game: Game): boolean;
  /** Where to draw an actor. The rules' tile centre is one pixel left of the true one. */
  place(game: Game, actor: Actor, blend: number): Point;
  /** The pixels that the hero has walked in this life. */
  stride(): number;
}

export function createTracker(): Tracker {
  const trails = new WeakMap<Actor, Point & { dx: number; dy: number }>();
  let followed: Game | undefined, tick = 0, stride = 0;
  const isOn = (game: Game): boolean => game === followed && game.tick === tick;
  const track = (actor: Actor): number => {
    const { x, y } = actor, before = trails.get(actor) ?? actor, dx = x - before.x, dy = y - before.y;
    const length = Math.max(Math.abs(dx), Math.abs(dy));
    trails.set(actor, length > LONGEST_STEP ? { x, y, dx: 0, dy: 0 } : { x, y, dx, dy });
    return length > LONGEST_STEP ? 1 : length;
  };
  return {
    isOn,
    follow(game) {
      const continues = game === followed && game.tick === tick + 1;
      followed = game;
      tick = game.tick;
      stride = game.phase === "ready" ? 0 : stride + track(game.hero);
      game.ghosts.forEach(track);
      return continues;
    },
    place(game, actor, blend) {
      const trail = isOn(game) ? trails.get(actor) : undefined, lag = 1 - blend;
      return { x: actor.x + 1 - (trail?.dx ?? 0) * lag, y: actor.y - (trail?.dy ?? 0) * lag };
    },
    stride: () => stride,
  };
}
