/** Racing a replay: the same seed, with its hero shown faintly beside the player's, tick for tick. */
import { signal, useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { request } from "../../lib/browser/api.ts";
import { putHero } from "../../lib/browser/draw/actors.ts";
import { createTracker } from "../../lib/browser/draw/tracker.ts";
import { theme } from "../../lib/browser/themes/mod.ts";
import { advance, openReplay, type Replay } from "../../lib/mod.ts";
import { hasEnded } from "../../lib/replay/playback.ts";
import { formatScore } from "../../lib/ui/format.ts";
import type { Twist } from "./twist.ts";

const FAINT = 0.4;

export async function createRace(id: string): Promise<Twist> {
  const replay = await request<Replay>("GET", `/api/replays/${encodeURIComponent(id)}`);
  const tracker = createTracker(), gap = signal(0);
  let rival = openReplay(replay);

  function Status(): JSX.Element {
    const text = useComputed(() => `${formatScore(Math.abs(gap.value))} ${gap.value < 0 ? "behind" : "ahead"}`);
    return <p class="gap" data-behind={useComputed(() => gap.value < 0)}>{text}</p>;
  }

  return {
    note: "You are racing a replay.",
    Status,
    speed: () => 1,
    begin() {
      rival = openReplay(replay);
      gap.value = 0;
      return { course: rival.game.course, difficulty: replay.difficulty, seed: replay.seed, board: undefined };
    },
    follow(game) {
      advance(rival, 1);
      tracker.follow(rival.game);
      gap.value = game.score - rival.game.score;
    },
    decorate({ stage }, game, blend) {
      const { hero, maze } = rival.game;
      const sameMaze = maze === game.maze || rival.game.board === game.board;
      if (!sameMaze || hasEnded(rival)) return;
      putHero(stage, theme.peek(), tracker.place(rival.game, hero, blend), hero.heading, tracker.stride(), FAINT);
    },
  };
}
