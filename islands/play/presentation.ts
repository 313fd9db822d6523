/** How a kind of game is shown. Rush's is in islands/rush/, so that the other courses never fetch it. */
import type { ReadonlySignal } from "@preact/signals";
import type { ComponentProps, ComponentType, JSX } from "preact";
import { createScene } from "../../lib/plumbing/drawing/scene.ts";
import { createSpeaker } from "../../lib/plumbing/sound/speaker.ts";
import { Hud } from "../plumbing/hud.tsx";
import type { Scoreboard } from "../plumbing/scoreboard.ts";
import type { Session } from "./session.ts";

export interface Presentation {
  createScene: typeof createScene;
  createSpeaker: typeof createSpeaker;
  Hud: ComponentType<ComponentProps<typeof Hud>>;
  /** Whether to add the high points of high-points.ts, once they have been fetched. */
  addsHighPoints?: boolean;
  /** For a screen reader, in place of the board and the lives. */
  progress?(scoreboard: Scoreboard): ReadonlySignal<string>;
  /** Fetched along with the result card. */
  fetchResult?(): Promise<ResultParts>;
}

/** What it adds to the result card, or puts in place of the card or of its share button. */
export interface ResultParts {
  ResultCard?: (props: { session: Session }) => JSX.Element;
  Tally?: ComponentType<{ session: Session }>;
  /** `run` is the id of the game's run, for as long as the server has it. */
  Share?: ComponentType<{ session: Session; run?: string }>;
}

export const ARCADE: Presentation = { createScene, createSpeaker, Hud, addsHighPoints: true };
