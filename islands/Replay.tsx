/** Watching a run, in the game's own renderer. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Difficulty } from "../lib/mod.ts";
import type { RunSummary } from "../lib/protocol/api.ts";
import { familyOf } from "../lib/rules/current-rules.ts";
import { formatDate, formatScore } from "../lib/ui/format.ts";
import { link, playerLink } from "../lib/ui/links.ts";
import { MazeArea } from "./game/MazeArea.tsx";
import { ARCADE } from "./game/presentation.ts";
import { playLink } from "./game/setup.ts";
import { Tools } from "./game/Tools.tsx";
import { Problem, ShareAndDownload, useViewer } from "./replay/parts.tsx";
import { Transport } from "./replay/Transport.tsx";
import { Viewer } from "./replay/viewer.ts";
import { RUSH } from "./rush/presentation.ts";

export interface ReplayProps {
  run: RunSummary;
  course: string;
  title: string;
  difficulty: Difficulty;
}

const BANNERS: Record<string, string> = { ready: "Ready!", cleared: "Cleared!", won: "Won!" };

export default function Replay({ run, course, title, difficulty }: ReplayProps): JSX.Element {
  const presentation = familyOf(course) === "rush" ? RUSH : ARCADE, { Hud } = presentation;
  const banners: typeof BANNERS = { ...BANNERS, over: presentation.ending ?? "Game over" };
  const viewer = useMemo(() => new Viewer(presentation), []);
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
          <a href={playerLink(run.player)}>
            <bdi>{run.name}</bdi>
          </a>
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
      <MazeArea
        scoreboard={scoreboard}
        banner={scoreboard.maze.value ? banners[scoreboard.phase.value] : ""}
      >
        <Problem viewer={viewer} />
      </MazeArea>
      <Hud scoreboard={scoreboard} best={run.score} bestLabel="Final" />
      <Tools />
      <Transport viewer={viewer} ticks={run.ticks} />
    </div>
  );
}
