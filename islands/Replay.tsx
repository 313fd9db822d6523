/** Watching a run, in the game's own renderer. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { createScene } from "../lib/browser/draw/scene.ts";
import { createSpeaker } from "../lib/browser/sound/speaker.ts";
import type { Difficulty } from "../lib/mod.ts";
import type { RunSummary } from "../lib/protocol/api.ts";
import { formatDate, formatScore } from "../lib/ui/format.ts";
import { link } from "../lib/ui/links.ts";
import { Hud } from "./game/Hud.tsx";
import { MazeArea } from "./game/MazeArea.tsx";
import { playLink } from "./game/setup.ts";
import { Tools } from "./game/Tools.tsx";
import { Problem, ShareAndDownload, useViewer } from "./replay/parts.tsx";
import { Transport } from "./replay/Transport.tsx";
import { Viewer } from "./replay/viewer.ts";

export interface ReplayProps {
  run: RunSummary;
  course: string;
  title: string;
  difficulty: Difficulty;
}

const BANNERS: Record<string, string> = { ready: "Ready!", cleared: "Cleared!", over: "Game over", won: "Won!" };

export default function Replay({ run, course, title, difficulty }: ReplayProps): JSX.Element {
  const viewer = useMemo(() => new Viewer({ createScene, createSpeaker }), []);
  const root = useViewer(viewer, run.id), { scoreboard } = viewer;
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
          <ShareAndDownload viewer={viewer} id={run.id} />
        </div>
        <noscript>Watching needs JavaScript.</noscript>
      </section>
      <MazeArea scoreboard={scoreboard} banner={scoreboard.maze.value ? BANNERS[scoreboard.phase.value] : ""}>
        <Problem viewer={viewer} />
      </MazeArea>
      <Hud scoreboard={scoreboard} best={run.score} bestLabel="Final" />
      <Tools />
      <Transport viewer={viewer} ticks={run.ticks} />
    </div>
  );
}
