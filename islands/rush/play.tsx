/** Rush as it is played: with haptics, news for a screen reader, and a result that is fetched once play has begun. */
import { computed, type ReadonlySignal } from "@preact/signals";
import { type MessageKey, t } from "../../lib/plumbing/messages/mod.ts";
import { feel } from "../../lib/rush/browser/haptics.ts";
import type { Presentation } from "../play/presentation.ts";
import type { Scoreboard } from "../plumbing/scoreboard.ts";
import { RUSH } from "./presentation.ts";
import { fruitSideOf, secondsLeftOf, type Side } from "./rush-hud.tsx";

const ANNOUNCE_SECONDS = 30;
const FRUIT_ANNOUNCEMENTS: Record<Side, MessageKey> = { left: "rush:fruitOnLeft", right: "rush:fruitOnRight" };

function progress({ figure }: Scoreboard): ReadonlySignal<string> {
  const seconds = figure((game) => Math.ceil(secondsLeftOf(game) / ANNOUNCE_SECONDS) * ANNOUNCE_SECONDS, 0);
  const side = figure(fruitSideOf, null);
  return computed(() =>
    side.value ? t(FRUIT_ANNOUNCEMENTS[side.value]) : t("rush:secondsLeft", { seconds: seconds.value })
  );
}

export const RUSH_PLAY: Presentation = {
  ...RUSH,
  createSpeaker(life) {
    const speaker = RUSH.createSpeaker(life);
    return {
      ...speaker,
      follow(game) {
        speaker.follow(game);
        feel(game);
      },
    };
  },
  progress,
  fetchResult: () => import("./rush-result.tsx"),
};
