/**
 * Where to draw the actors of a match. Trails go by seat and by place among the ghosts, so they outlive a rollback, which
 * replaces the game. An actor that a rollback has moved glides to its true place instead of jumping there.
 */
import type { Point } from "../../../maze/grid.ts";
import type { Actor, Game } from "../../../rules/game.ts";
import { offsetTo } from "../../../rules/modes/contact.ts";

/** In pixels: the most that anyone covers in a tick, and the furthest correction that is worth gliding over. */
const LONGEST_STEP = 2, LONGEST_GLIDE = 48;
/** The share of a correction that is still to go after each tick. */
const GLIDE = 0.72;

interface Trail {
  actual: Point;
  /** From the actual place to the drawn one: at this tick, and at the one before. */
  lag: Point;
  lagBefore: Point;
  /** The pixels walked, which work a hero's jaws. */
  stride: number;
}

export interface Trails {
  /** Call after each new tick. */
  follow(game: Game): void;
  isOn(game: Game): boolean;
  /** The rules' tile centre is one pixel left of the true one. */
  place(game: Game, actor: Actor, blend: number): Point;
  stride(seat: number): number;
}

const NONE = { x: 0, y: 0 };

function actorsOf({ seats, ghosts }: Game): Actor[] {
  return [...seats.map(({ hero }) => hero), ...ghosts];
}

function extend(game: Game, trail: Trail | undefined, { x, y }: Actor): Trail {
  const actual = { x, y }, back = trail && offsetTo(game.maze, actual, trail.actual);
  const moved = back ? Math.max(Math.abs(back.x), Math.abs(back.y)) : Infinity;
  if (moved > LONGEST_GLIDE) return { actual, lag: NONE, lagBefore: NONE, stride: 0 };
  const lagBefore = { x: back!.x + trail!.lag.x, y: back!.y + trail!.lag.y };
  const owed = moved > LONGEST_STEP ? lagBefore : trail!.lag;
  const lag = Math.hypot(owed.x, owed.y) < 0.1 ? NONE : { x: owed.x * GLIDE, y: owed.y * GLIDE };
  return { actual, lag, lagBefore, stride: trail!.stride + Math.min(moved, LONGEST_STEP) };
}

export function createTrails(): Trails {
  let trails: Trail[] = [], actors: Actor[] = [], tick = -Infinity;
  const isOn = (game: Game): boolean => game.tick === tick;
  return {
    isOn,
    follow(game) {
      if (game.tick !== tick + 1 || game.phase === "ready") trails = [];
      tick = game.tick;
      actors = actorsOf(game);
      trails = actors.map((actor, index) => extend(game, trails[index], actor));
    },
    place(game, actor, blend) {
      const trail = isOn(game) ? trails[actors.indexOf(actor)] : undefined;
      const { actual, lag, lagBefore } = trail ?? { actual: actor, lag: NONE, lagBefore: NONE };
      return {
        x: actual.x + 1 + lag.x * blend + lagBefore.x * (1 - blend),
        y: actual.y + lag.y * blend + lagBefore.y * (1 - blend),
      };
    },
    stride: (seat) => trails[seat]?.stride ?? 0,
  };
}
