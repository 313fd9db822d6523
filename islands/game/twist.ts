import type { ComponentType } from "preact";
import type { Scene } from "../../lib/browser/draw/scene.ts";
import type { Controls } from "../../lib/browser/input/controls.ts";
import type { Game, GameOptions } from "../../lib/mod.ts";
import type { Setup } from "./setup.ts";

/** What practice or a race adds to a game. Each is fetched only when it is played. */
export interface Twist {
  /** Why the game is unranked. */
  note: string;
  /** Called for each new game. */
  begin(): Partial<GameOptions>;
  speed(): number;
  /** An earlier game to show in place of the next tick. */
  rewind?(game: Game): Game | null;
  /** Called after each tick. */
  follow(game: Game): void;
  /** Called before each frame is drawn. */
  decorate(scene: Scene, game: Game, blend: number): void;
  /** Shown beside the score during play. */
  Status: ComponentType;
  /** Shown on the title and pause screens. */
  Options?: ComponentType;
}

export async function loadTwist(setup: Setup, controls: Controls): Promise<Twist | null> {
  if (setup.race) return (await import("./race.tsx")).createRace(setup.race);
  return setup.practice ? (await import("./practice.tsx")).createPractice(setup, controls) : null;
}
