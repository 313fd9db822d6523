/** Watching a match. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { createMatchScene } from "../lib/browser/draw/match/scene.ts";
import { createMatchSpeaker } from "../lib/browser/sound/match-speaker.ts";
import type { Mode } from "../lib/mod.ts";
import { capitalise, formatDate } from "../lib/ui/format.ts";
import { MatchHud } from "../lib/ui/match/hud.tsx";
import { ModeGuide } from "../lib/ui/match/mode-guide.tsx";
import { MatchResult } from "../lib/ui/match/result.tsx";
import { bannerOf, resultTitle } from "../lib/ui/match/wording.ts";
import { MazeArea } from "./game/MazeArea.tsx";
import { Tools } from "./game/Tools.tsx";
import { createLiveStandings, type LiveStandings } from "./match/live-standings.ts";
import { Problem, ShareAndDownload, useViewer } from "./replay/parts.tsx";
import { Transport } from "./replay/Transport.tsx";
import { Viewer } from "./replay/viewer.ts";

export interface MatchReplayProps {
  id: string;
  mode: Mode;
  /** The course's. */
  title: string;
  /** By seat. */
  names: string[];
  ticks: number;
  /** When it was played, in milliseconds since 1970. */
  at: number;
}

function Play({ viewer, live, names }: { viewer: Viewer; live: LiveStandings; names: string[] }): JSX.Element {
  const standings = live.standings.value, finished = standings?.phase === "over" || standings?.phase === "won";
  return (
    <>
      <MazeArea scoreboard={viewer.scoreboard} banner={standings && !finished ? bannerOf(standings, names) : ""}>
        <Problem viewer={viewer} />
        {finished && (
          <section class="card" tabIndex={0} aria-label="The end of the match">
            <h2>{resultTitle(standings, names)}</h2>
            <MatchResult standings={standings} names={names} />
          </section>
        )}
      </MazeArea>
      {standings && <MatchHud standings={standings} names={names} />}
    </>
  );
}

export default function MatchReplay({ id, mode, title, names, ticks, at }: MatchReplayProps): JSX.Element {
  const live = useMemo(createLiveStandings, []);
  const viewer = useMemo(
    () => new Viewer({ createScene: createMatchScene, createSpeaker: createMatchSpeaker, onShown: live.update }),
    [],
  );
  const root = useViewer(viewer, id);
  return (
    <div class="game replay match" ref={root} data-phase={viewer.scoreboard.phase} data-tick={viewer.tick}>
      <section class="side">
        <a class="home" href="/">
          ← Maze<b>chomp</b>
        </a>
        <h1>{capitalise(mode)}</h1>
        <p>
          {names.length} players in <bdi>{title}</bdi>, on {formatDate(at).replaceAll(" ", "\u00a0")}.
        </p>
        <ModeGuide mode={mode} />
        <div class="choices">
          <ShareAndDownload viewer={viewer} id={id} />
        </div>
        <noscript>Watching needs JavaScript.</noscript>
      </section>
      <Play viewer={viewer} live={live} names={names} />
      <Tools />
      <Transport viewer={viewer} ticks={ticks} />
    </div>
  );
}
