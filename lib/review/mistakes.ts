/** Watches a game tick by tick, and notes where it lost something: a life, frightened ghosts or a fruit. */
import { ASLEEP, isEyes, NOWHERE, OFF_TRAIL, WAKING } from "../engine/rules/game.ts";
import { trainOf } from "../engine/rules/rush/state.ts";
import { chainPoints } from "../engine/rules/score.ts";
import { FRUIT_POINTS } from "../engine/rules/tuning.ts";
import { EVENT, type Game, type Ghost, hasTrain, TICKS_PER_SECOND } from "../mod.ts";
import type { Meals } from "./search.ts";

/**
 * How the ghost came: just out of its fright, at a hero who stood still, from behind, head on or from the side. In Rush it
 * may be one of the hero's own train.
 */
export type Cause = "recovered" | "standing" | "behind" | "ahead" | "side" | "train";

interface Mistake {
  /** The game's tick once it has happened. */
  tick: number;
  /** What its clock had left then, or `UNTIMED`. */
  ticksLeft: number;
  /** The first tick from which other steering could have mended it. */
  since: number;
}

export interface Caught extends Mistake {
  kind: "caught";
  /** The ghost's kind. */
  ghost: number;
  cause: Cause;
  /** The points that the hero's train would have given, if it had one. */
  trainWorth: number;
}

/** A fright that ran out with ghosts uneaten, or a fruit that went away. */
export interface Missed extends Mistake {
  kind: "ghosts" | "fruit";
  eaten: Meals;
  /** The most points that there were still to be had. */
  worth: number;
}

export interface Mistakes {
  catches: Caught[];
  /** Those that ran out of time. One that a catch or a cleared board cut short is only counted. */
  misses: Missed[];
  ghostsLeft: number;
  fruitMissed: number;
}

const JUST_RECOVERED_TICKS = TICKS_PER_SECOND;
const STANDING_TICKS = TICKS_PER_SECOND / 2;

/** Whether the hero could meet it in a corridor, and eat it. */
export function isEdible(ghost: Ghost): boolean {
  return ghost.frightened && ghost.cell !== NOWHERE && !isEyes(ghost);
}

/** Even a ghost that is still in the house's doorway can catch the hero. */
function isDangerous(ghost: Ghost): boolean {
  return !ghost.frightened && !isEyes(ghost) && ghost.state !== ASLEEP && ghost.state !== WAKING;
}

function catcherOf({ ghosts, hero }: Game): Ghost {
  const distanceTo = ({ x, y, cell }: Ghost): number => cell === hero.cell ? 0 : Math.hypot(x - hero.x, y - hero.y);
  const dangerous = ghosts.filter(isDangerous);
  return dangerous.reduce((nearest, ghost) => distanceTo(ghost) < distanceTo(nearest) ? ghost : nearest);
}

export class MistakeWatcher {
  readonly mistakes: Mistakes = { catches: [], misses: [], ghostsLeft: 0, fruitMissed: 0 };
  #score = 0;
  #lifeSince = 0;
  #cell = -1;
  #cellSince = 0;
  #frightEndedAt = -Infinity;
  /** From the latest pellet, for as long as its fright lasts. */
  #fright?: { since: number; eaten: Meals; left: number; chain: number };
  #fruitSince?: number;

  /** Call after each tick. */
  follow(game: Game): void {
    const { events } = game.seats[0];
    if (game.phase === "playing" && game.events & EVENT.phase) this.#lifeSince = game.tick;
    if (game.hero.cell !== this.#cell || game.phase === "ready") this.#cellSince = game.tick;
    this.#followFright(game, events);
    this.#followFruit(game, events);
    if (events & EVENT.caught) this.#noteCatch(game);
    this.#cell = game.hero.cell;
    this.#score = game.score;
  }

  #causeOf({ tick, hero }: Game, ghost: Ghost): Cause {
    if (ghost.trailStep !== OFF_TRAIL) return "train";
    if (tick - this.#frightEndedAt <= JUST_RECOVERED_TICKS) return "recovered";
    if (tick - this.#cellSince >= STANDING_TICKS) return "standing";
    if (ghost.heading === hero.heading) return "behind";
    return ghost.heading === (hero.heading ^ 2) ? "ahead" : "side";
  }

  #noteCatch(game: Game): void {
    const ghost = catcherOf(game);
    const cause = this.#causeOf(game, ghost);
    const trainWorth = hasTrain(game) ? chainPoints(game, 0, trainOf(game).train) : 0;
    const { tick, ticksLeft } = game;
    const since = this.#lifeSince;
    this.mistakes.catches.push({ kind: "caught", tick, ticksLeft, since, ghost: ghost.kind, cause, trainWorth });
  }

  #followFright(game: Game, events: number): void {
    const { tick, ticksLeft, phase, frightPasses } = game;
    if (events & EVENT.pellet && frightPasses > 0) {
      this.#fright = { since: tick, eaten: { count: 0, points: 0 }, left: 0, chain: 0 };
    }
    const fright = this.#fright;
    if (!fright) return;
    if (events & EVENT.ghost) {
      fright.eaten.count++;
      fright.eaten.points += game.score - this.#score;
    }
    if (phase === "playing" && frightPasses > 0) {
      fright.chain = game.chain;
      // A train that gets away leaves the maze just before the fright ends.
      if (frightPasses > 1) fright.left = game.ghosts.filter(isEdible).length;
      return;
    }
    const { since, eaten, left, chain } = fright;
    this.#fright = undefined;
    this.mistakes.ghostsLeft += left;
    if (frightPasses > 0 || left === 0) return;
    this.#frightEndedAt = tick;
    this.mistakes.misses.push({ kind: "ghosts", tick, ticksLeft, since, eaten, worth: chainPoints(game, chain, left) });
  }

  #followFruit(game: Game, events: number): void {
    const { tick, ticksLeft, phase, fruitTicks, tuning } = game;
    const since = this.#fruitSince;
    const isEaten = (events & EVENT.fruit) !== 0;
    this.#fruitSince = fruitTicks > 0 && !isEaten ? since ?? tick : undefined;
    if (since === undefined || fruitTicks > 0 || isEaten) return;
    this.mistakes.fruitMissed++;
    if (phase !== "playing") return;
    const eaten = { count: 0, points: 0 };
    this.mistakes.misses.push({ kind: "fruit", tick, ticksLeft, since, eaten, worth: FRUIT_POINTS[tuning.fruit] });
  }
}
