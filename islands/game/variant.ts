import type { ComponentType } from "preact";
import type { Scene } from "../../lib/browser/draw/scene.ts";
import type { Game, GameOptions } from "../../lib/mod.ts";

/** What practice or a race adds to a game. Each is fetched only when it is played. */
export interface Variant {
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
