/** Watching a run, in the game's own renderer. */
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { isSpokenFor } from "../lib/browser/input/keyboard.ts";
import { type Difficulty, TICKS_PER_SECOND } from "../lib/mod.ts";
import type { RunSummary } from "../lib/protocol/api.ts";
import { formatDate, formatScore } from "../lib/ui/format.ts";
import { link } from "../lib/ui/links.ts";
import { ShareButton } from "../lib/ui/share-button.tsx";
import { Hud } from "./game/Hud.tsx";
import { MazeArea } from "./game/MazeArea.tsx";
import { RetryButton } from "./game/RetryButton.tsx";
import { playLink } from "./game/setup.ts";
import { Tools } from "./game/Tools.tsx";
import { pressKey, Transport } from "./replay/Transport.tsx";
import { Viewer } from "./replay/viewer.ts";

export interface ReplayProps {
  run: RunSummary;
  course: string;
  title: string;
  difficulty: Difficulty;
}

const BANNERS: Record<string, string> = { ready: "Ready!", cleared: "Cleared!", over: "Game over", won: "Won!" };

function ShareMoment({ viewer, id }: { viewer: Viewer; id: string }): JSX.Element {
  // Whole seconds while it runs, and the very tick once it is paused.
  const seconds = useComputed(() => {
    const exact = viewer.tick.value / TICKS_PER_SECOND;
    return viewer.playing.value ? Math.floor(exact) : Number(exact.toFixed(2));
  });
  return (
    <span class="moment" onClickCapture={() => viewer.pause()}>
      <ShareButton path={link(`/replays/${id}`, { t: seconds.value })} label="Share moment" />
    </span>
  );
}

export default function Replay({ run, course, title, difficulty }: ReplayProps): JSX.Element {
  const root = useRef<HTMLDivElement>(null), viewer = useMemo(() => new Viewer(), []);
  const { scoreboard } = viewer, download = viewer.download.value;
  const problem = viewer.problem.value || download?.delay.value;
  useLayoutEffect(() => {
    const life = new AbortController();
    viewer.open(run.id, root.current!, life.signal).catch((error) => viewer.problem.value = error.message);
    addEventListener("keydown", (event) => {
      const ownKey = (event.target as Element).closest(event.key === " " ? "button, select" : "select, [readonly]");
      if (!isSpokenFor(event) && !ownKey && pressKey(viewer, event.key)) event.preventDefault();
    }, { signal: life.signal });
    return () => life.abort();
  }, []);
  return (
    <div
      class="game replay"
      ref={root}
      data-phase={scoreboard.phase}
      data-score={scoreboard.score}
      data-tick={viewer.tick}
    >
      <section class="side">
        <a class="home" href="/">
          ← Maze<b>chomp</b>
        </a>
        <h1>
          <bdi>{run.name}</bdi>
        </h1>
        <p>
          {formatScore(run.score)} points in{" "}
          <a href={link("/leaderboard", { course, difficulty })}>
            <bdi>{title}</bdi>, {difficulty}
          </a>, on {formatDate(run.at).replaceAll(" ", "\u00a0")}.
        </p>
        <div class="choices">
          <a class="button primary" href={playLink({ course, difficulty, race: run.id })}>Race this run</a>
          <ShareMoment viewer={viewer} id={run.id} />
          <a class="button" href={`/api/replays/${run.id}`} download={`mazechomp-${run.id}.json`}>Download</a>
        </div>
        <noscript>Watching needs JavaScript.</noscript>
      </section>
      <MazeArea scoreboard={scoreboard} banner={scoreboard.maze.value ? BANNERS[scoreboard.phase.value] : ""}>
        {problem && (
          <p key={problem} class="notice" role="alert">
            {problem} <RetryButton pending={download} />
          </p>
        )}
      </MazeArea>
      <Hud scoreboard={scoreboard} best={run.score} bestLabel="Final" />
      <Tools />
      <Transport viewer={viewer} ticks={run.ticks} />
    </div>
  );
}
