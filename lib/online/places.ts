/**
 * Where to draw the actors of a predicted game. When a rollback moves one, it is still drawn where it was, and glides
 * to where it is. Actors are known by their position in the game, since a rollback makes them all anew.
 */
import { type Point, TILE } from "../maze/grid.ts";
import type { Actor, Game } from "../rules/game.ts";

/** The share of a correction that is left after each tick. */
const DECAY = 0.85;
/** A longer way is a tunnel, a new life or a long stall, and gliding would cross half the maze. */
const LONGEST_GLIDE = 5 * TILE;
/** Nobody covers more in a tick. */
const LONGEST_STEP = 3;

interface Trail {
  /** In the game, after the last tick or rollback. */
  actual: Point;
  /** What is added to that for drawing. */
  offset: Point;
  /** Where it was drawn a tick earlier. */
  before: Point;
  stride: number;
}

function actorsOf({ seats, ghosts }: Game): Actor[] {
  return [...seats.map(({ hero }) => hero), ...ghosts];
}

function distance(a: Point, b: Point): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

function drawnAt({ actual, offset }: Trail): Point {
  return { x: actual.x + offset.x, y: actual.y + offset.y };
}

function standing({ x, y }: Point, stride = 0): Trail {
  return { actual: { x, y }, offset: { x: 0, y: 0 }, before: { x, y }, stride };
}

export class Places {
  private trails: Trail[] = [];

  /** The game keeps its identity through rollbacks. */
  constructor(private readonly game: Game) {
    this.afterTick();
  }

  /** Call when a rollback has brought the game back to the tick that it was at. */
  afterRollback(): void {
    this.update((trail, { x, y }) => {
      const drawn = drawnAt(trail);
      if (distance(drawn, { x, y }) > LONGEST_GLIDE) return standing({ x, y }, trail.stride);
      return { ...trail, actual: { x, y }, offset: { x: drawn.x - x, y: drawn.y - y } };
    });
  }

  afterTick(): void {
    this.update((trail, { x, y }) => {
      const step = distance(trail.actual, { x, y });
      if (step > LONGEST_STEP) return standing({ x, y }, trail.stride);
      const offset = { x: trail.offset.x * DECAY, y: trail.offset.y * DECAY };
      return { actual: { x, y }, offset, before: drawnAt(trail), stride: trail.stride + step };
    });
  }

  /** In the game's pixels. `blend` is how far the display is from the last tick but one to the last. */
  placeOf(actor: Actor, blend: number): Point {
    const trail = this.trailOf(actor), { before } = trail, now = drawnAt(trail);
    return { x: before.x + (now.x - before.x) * blend, y: before.y + (now.y - before.y) * blend };
  }

  /** The pixels that an actor has been seen to walk. */
  strideOf(actor: Actor): number {
    return this.trailOf(actor).stride;
  }

  private trailOf(actor: Actor): Trail {
    return this.trails[actorsOf(this.game).indexOf(actor)] ?? standing(actor);
  }

  private update(next: (trail: Trail, actor: Actor) => Trail): void {
    this.trails = actorsOf(this.game).map((actor, index) => next(this.trails[index] ?? standing(actor), actor));
  }
}
