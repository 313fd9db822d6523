/**
 * The bot playing the classic maze: the menu's demo, and with `lesson` the how-to-play page's look into
 * ghosts' minds. Its page needs static/widgets.css.
 */
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { chooseStick } from "../lib/bot/mod.ts";
import { putOverlay } from "../lib/browser/draw/overlay.ts";
import { createScene } from "../lib/browser/draw/scene.ts";
import { startLoop } from "../lib/browser/loop.ts";
import { prefersStillness } from "../lib/browser/screen.ts";
import { createMatch, isOver, type Match, playUntil, tickMatch } from "../lib/match/match.ts";
import { createGame } from "../lib/mod.ts";
import { GHOST_NAMES } from "../lib/rules/game.ts";
import { isScattering } from "../lib/rules/waves.ts";
import { useHydrated } from "../lib/ui/hydrated.ts";
import { pictureLink } from "../lib/ui/links.ts";
import { LiveText } from "../lib/ui/live-text.tsx";

const LESSON_SPEED = 0.6;

function newMatch(lesson: boolean): Match {
  const game = createGame({ course: "classic", seed: Math.random() * 2 ** 32 >>> 0, board: lesson ? 3 : 1 });
  const match = createMatch(game, [(game) => chooseStick(game)]);
  // A lesson opens in a chase, which is when the four differ.
  playUntil(match, () => game.phase === "playing" && !(lesson && isScattering(game)));
  return match;
}

export default function Demo({ lesson = false }: { lesson?: boolean }): JSX.Element {
  const area = useRef<HTMLDivElement>(null), running = useSignal(false), only = useSignal(-1), hydrated = useHydrated();
  useEffect(() => {
    const life = new AbortController(),
      scene = createScene(area.current!.querySelector("canvas")!, area.current!, life.signal);
    let match = newMatch(lesson), inView = true;
    const watcher = new IntersectionObserver((entries) => inView = entries.at(-1)!.isIntersecting);
    watcher.observe(area.current!);
    running.value = !prefersStillness();
    const stop = startLoop({
      speed: () => !running.peek() || !inView ? 0 : lesson ? LESSON_SPEED : 1,
      tick() {
        if (isOver(match)) match = newMatch(lesson);
        tickMatch(match);
        scene.follow(match.game);
      },
      draw(blend) {
        if (!inView) return;
        if (lesson) putOverlay(scene.stage, match.game, match.recordings[0].stick, only.peek());
        scene.draw(match.game, blend);
      },
    });
    return () => {
      stop();
      watcher.disconnect();
      life.abort();
    };
  }, []);
  return (
    <div class="demo">
      <div class="demo-area" ref={area}>
        <canvas role="img" aria-label="A bot playing the classic maze" hidden={!hydrated} />
        {!hydrated && <img src={pictureLink("classic")} alt="The classic maze" />}
      </div>
      <div class="demo-controls" inert={!hydrated}>
        {lesson && ["all", ...GHOST_NAMES].map((name, index) => (
          <button
            key={name}
            type="button"
            class="button"
            aria-pressed={only.value === index - 1}
            onClick={() => only.value = index - 1}
          >
            {name}
          </button>
        ))}
        <button type="button" class="button" onClick={() => running.value = !running.value}>
          <LiveText text={running.value ? "Stop demo" : "Run demo"} />
        </button>
      </div>
    </div>
  );
}
