import type { Game } from "../../../rules/game.ts";
import type { Theme } from "../../themes/theme.ts";

/** A part of Rush's scene that remembers earlier ticks. */
export interface Part {
  /** Called after each tick. */
  follow(game: Game, theme: Theme): void;
  /** `now` is in ticks, with the blend. */
  put(theme: Theme, now: number): void;
  /** The game has jumped, by seeking, rewinding or restarting. */
  forget(): void;
}

/** Fast at first and then slow, from 0 to 1. */
export function easeOut(share: number): number {
  return 1 - (1 - share) ** 3;
}
