/** Rush as it is watched. Playing it adds more: see play.tsx. */
import { createRushScene } from "../../lib/browser/draw/rush/scene.ts";
import { createRushSpeaker } from "../../lib/browser/sound/rush/speaker.ts";
import type { Presentation } from "../game/presentation.ts";
import { updateGauges } from "./gauges.ts";
import { RushHud } from "./rush-hud.tsx";

export const RUSH: Presentation = {
  createScene(canvas, area, signal) {
    const scene = createRushScene(canvas, area, signal);
    return {
      ...scene,
      draw(game, blend, wanted) {
        updateGauges(game);
        scene.draw(game, blend, wanted);
      },
    };
  },
  createSpeaker: createRushSpeaker,
  Hud: RushHud,
  ending: "Time's up!",
};
