/** Racing a replay: the same seed, with its hero shown faintly beside the player's, tick for tick. */
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { putHero } from "../../lib/browser/draw/actors.ts";
import { createTracker } from "../../lib/browser/draw/tracker.ts";
import { theme } from "../../lib/browser/themes/mod.ts";
import { isOver, tickMatch } from "../../lib/match/match.ts";
import { replayMatch } from "../../lib/match/recorded.ts";
import type { Replay } from "../../lib/mod.ts";
import { formatScore } from "../../lib/ui/format.ts";
import { LiveText } from "../../lib/ui/live-text.tsx";
import type { Variant } from "./variant.ts";

const FAINT = 0.4;

export function createRace(replay: Replay): Variant {
  const tracker = createTracker(), gap = signal(0);
  let rival = replayMatch(replay);

  function Status(): JSX.Element {
    const behind = gap.value < 0;
    return (
      <p class="gap" data-behind={behind}>
        <LiveText figure text={formatScore(Math.abs(gap.value))} /> <LiveText text={behind ? "behind" : "ahead"} />
      </p>
    );
  }

  return {
    note: "You are racing a replay.",
    Status,
    speed: () => 1,
    begin() {
      rival = replayMatch(replay);
      gap.value = 0;
      const { difficulty, seed, rules } = replay;
      return { course: rival.game.course, difficulty, seed, rules, board: undefined };
    },
    follow(game) {
      tickMatch(rival);
      tracker.follow(rival.game);
      gap.value = game.score - rival.game.score;
    },
    decorate({ stage }, game, blend) {
      const { hero, maze } = rival.game;
      const sameMaze = maze === game.maze || rival.game.board === game.board;
      if (!sameMaze || isOver(rival)) return;
      putHero(stage, theme.peek(), tracker.place(rival.game, hero, blend), hero.heading, tracker.stride(), FAINT);
    },
  };
}
