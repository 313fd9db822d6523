/** The game as bots and tests read it. */
import { DIRECTIONS, GHOST_NAMES, isEyes, ROAMING } from "./game.ts";
import type { Direction, Game, Ghost, GhostName, Phase } from "./game.ts";
import { isScattering } from "./modes.ts";

export type GhostMode = "house" | "scatter" | "chase" | "frightened" | "eyes";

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
  ghosts: { name: GhostName; x: number; y: number; heading: Direction; mode: GhostMode }[];
}

function modeOf(game: Game, ghost: Ghost): GhostMode {
  if (isEyes(ghost)) return "eyes";
  if (ghost.frightened) return "frightened";
  if (ghost.state !== ROAMING) return "house";
  return isScattering(game) ? "scatter" : "chase";
}

export function snapshot(game: Game): Snapshot {
  const { tick, phase, board, score, lives, dotsLeft, hero } = game;
  return {
    tick,
    phase,
    board,
    score,
    lives,
    dotsLeft,
    hero: { x: hero.x, y: hero.y, heading: DIRECTIONS[hero.heading] },
    ghosts: game.ghosts.map((ghost) => ({
      name: GHOST_NAMES[ghost.kind],
      x: ghost.x,
      y: ghost.y,
      heading: DIRECTIONS[ghost.heading],
      mode: modeOf(game, ghost),
    })),
  };
}
