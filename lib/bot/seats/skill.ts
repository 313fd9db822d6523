/** What sets the two strengths of bot apart. */
import { type Game, mix } from "../../mod.ts";

export const STRENGTHS = ["easy", "hard"] as const;
export type Strength = typeof STRENGTHS[number];

export interface Skill {
  /** In tiles: how far off it notices a threat, and something better than a dot. */
  threatSight: number;
  prizeSight: number;
  /** Of a hundred half seconds, in how many it notices no threat and takes any turn. */
  lapsePercent: number;
  /** Whether its ghost turns back, and takes another way round when a ghost is already on the hero's heels. */
  flanks: boolean;
}

export const SKILLS: Record<Strength, Skill> = {
  easy: { threatSight: 4, prizeSight: 8, lapsePercent: 40, flanks: false },
  hard: { threatSight: 14, prizeSight: 26, lapsePercent: 5, flanks: true },
};

/** A number below 100 that holds for half a second. It comes from the game, so a bot needs no memory. */
export function whim(game: Game, seat: number, topic: number): number {
  return mix(mix(game.random) + 32 * (game.tick >> 5) + 8 * seat + topic) % 100;
}

/** Topics 0 to 3 are the headings. */
export function isLapsing(game: Game, seat: number, skill: Skill): boolean {
  return whim(game, seat, 4) < skill.lapsePercent;
}
