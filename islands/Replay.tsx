/** Watching a run, in the game's own renderer. */
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Difficulty, TICKS_PER_SECOND } from "../lib/mod.ts";
import type { RunSummary } from "../lib/protocol/api.ts";
import { familyOf } from "../lib/rules/current-rules.ts";
import { formatDate, formatScore } from "../lib/ui/format.ts";
import { challengeLink, link, playerLink, START_AT_ONCE } from "../lib/ui/links.ts";
import { MazeArea } from "./game/MazeArea.tsx";
import { ARCADE } from "./game/presentation.ts";
import { Tool, Tools } from "./game/Tools.tsx";
import { Challengers } from "./replay/Challengers.tsx";
import { withOverlay } from "./replay/overlay.ts";
import { Problem, ShareAndDownload, useViewer } from "./replay/parts.tsx";
import { Transport } from "./replay/Transport.tsx";
import { Viewer } from "./replay/viewer.ts";
import { RUSH } from "./rush/presentation.ts";

export interface ReplayProps {
  run: RunSummary;
  course: string;
  title: string;
  difficulty: Difficulty;
  /** Whether a game on this course can be ranked today. If not, a challenge stops at its title screen to say so. */
  isOpen: boolean;
  challengers: RunSummary[];
}

const BANNERS: Record<string, string> = { ready: "Ready!", cleared: "Cleared!", won: "Won!" };

const TARGET_ICON = "M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14m0-3v6m0 8v6M2 12h6m8 0h6";

function practiseFromHere(viewer: Viewer, id: string): void {
  const tick = viewer.tick.peek();
  viewer.pause();
  // So that Back returns to this moment.
  history.replaceState(null, "", link(location.pathname, { t: Number((tick / TICKS_PER_SECOND).toFixed(2)) }));
  location.assign(link("/play", { from: id, tick }) + START_AT_ONCE);
}

export default function Replay({ run, course, title, difficulty, isOpen, challengers }: ReplayProps): JSX.Element {
  const presentation = familyOf(course) === "rush" ? RUSH : ARCADE, { Hud } = presentation;
  const banners: typeof BANNERS = { ...BANNERS, over: presentation.ending ?? "Game over" };
  const overlay = useSignal(false), viewer = useMemo(() => new Viewer(withOverlay(presentation, overlay)), []);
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
          <a class="button primary" href={challengeLink(run.id) + (isOpen ? START_AT_ONCE : "")} autofocus>
            <span>
              Beat <bdi>{run.name}</bdi>'s {formatScore(run.score)}
            </span>
          </a>
          <button type="button" class="button" onClick={() => practiseFromHere(viewer, run.id)}>
            Practise from here
          </button>
          <ShareAndDownload viewer={viewer} id={run.id} />
        </div>
        {challengers.length > 0 && <Challengers run={run} challengers={challengers} />}
        <noscript>Watching needs JavaScript.</noscript>
      </section>
      <MazeArea
        scoreboard={scoreboard}
        banner={scoreboard.maze.value ? banners[scoreboard.phase.value] : ""}
      >
        <Problem viewer={viewer} />
      </MazeArea>
      <Hud scoreboard={scoreboard} best={run.score} bestLabel="Final" />
      <Tools>
        <Tool
          label="Show targets and paths"
          icon={TARGET_ICON}
          pressed={overlay.value}
          onClick={() => overlay.value = !overlay.value}
        />
      </Tools>
      <Transport viewer={viewer} ticks={run.ticks} />
    </div>
  );
}
