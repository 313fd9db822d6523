/** The game as bots and tests read it. */
import { ASLEEP, DIRECTIONS, FOLLOWING, GHOST_NAMES, isEyes, ROAMING, UNTIMED, WAKING } from "./game.ts";
import type { Actor, Direction, Game, Ghost, GhostName, Phase } from "./game.ts";
import { isScattering } from "./waves.ts";

/** A snapshot calls it `mode`, which elsewhere is team, battle or tag. */
type GhostBehaviour = "house" | "scatter" | "chase" | "frightened" | "eyes" | "asleep" | "waking" | "following";

export interface Snapshot {
  /** Calls of `step` so far. */
  tick: number;
  phase: Phase;
  board: number;
  score: number;
  /** The one in play included. */
  lives: number;
  /** Power pellets included. */
  dotsLeft: number;
  hero: { x: number; y: number; heading: Direction };
  ghosts: { name: GhostName; x: number; y: number; heading: Direction; mode: GhostBehaviour }[];
  /** In a game against the clock. */
  ticksLeft?: number;
  /** In a match. A seat's place is that of whatever it steers. */
  seats?: { role: "hero" | "ghost"; x: number; y: number; heading: Direction; score: number }[];
  /** In a match: the seats that won, once it is finished. */
  winners?: number[];
}

function placeOf({ x, y, heading }: Actor): Snapshot["hero"] {
  return { x, y, heading: DIRECTIONS[heading] };
}

function seatsOf({ seats, ghosts }: Game): Snapshot["seats"] {
  return seats.map(({ hero, score }, index) => {
    const ghost = ghosts.find(({ seat }) => seat === index);
    return { role: ghost ? "ghost" : "hero", ...placeOf(ghost ?? hero), score };
  });
}

function behaviourOf(game: Game, ghost: Ghost): GhostBehaviour {
  if (isEyes(ghost)) return "eyes";
  if (ghost.frightened) return "frightened";
  if (ghost.state === ASLEEP) return "asleep";
  if (ghost.state === WAKING) return "waking";
  if (ghost.state === FOLLOWING) return "following";
  if (ghost.state !== ROAMING) return "house";
  return isScattering(game) ? "scatter" : "chase";
}

export function snapshot(game: Game): Snapshot {
  const { tick, phase, board, score, lives, dotsLeft, hero } = game;
  const view: Snapshot = {
    tick,
    phase,
    board,
    score,
    lives,
    dotsLeft,
    hero: placeOf(hero),
    ghosts: game.ghosts.map((ghost) => ({
      name: GHOST_NAMES[ghost.kind],
      x: ghost.x,
      y: ghost.y,
      heading: DIRECTIONS[ghost.heading],
      mode: behaviourOf(game, ghost),
    })),
  };
  if (game.ticksLeft !== UNTIMED) view.ticksLeft = game.ticksLeft;
  if (game.seats.length > 1) {
    view.seats = seatsOf(game);
    view.winners = [...game.winners];
  }
  return view;
}
