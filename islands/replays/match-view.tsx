/** The screen on which a match's replay is watched. */
import { useComputed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Game } from "../../lib/mod.ts";
import { t } from "../../lib/plumbing/messages/mod.ts";
import { createMatchSpeaker } from "../../lib/together/browser/speaker.ts";
import { createMatchScene } from "../../lib/together/drawing/scene.ts";
import { standingsOf } from "../../lib/together/match/standings.ts";
import { bannerOf, resultTitle } from "../../lib/together/modes.ts";
import { MatchHud, MatchResult } from "../../lib/together/ui/hud.tsx";
import { MazeArea } from "../plumbing/maze-area.tsx";
import { Tools } from "../plumbing/tools.tsx";
import { matchFiguresOf } from "../together/match/figures.ts";
import { Problem, Side, useViewer } from "./replay-page.tsx";
import { Transport } from "./transport.tsx";
import { type Source, Viewer } from "./viewer.ts";

interface Props {
  source: Source;
  /** By seat. */
  names: string[];
  /** Its length, until it has been read to its end. */
  ticks: number;
  /** What stands beside the maze. */
  children(viewer: Viewer): ComponentChildren;
}

function Play({ viewer, names }: { viewer: Viewer; names: string[] }): JSX.Element {
  const { scoreboard } = viewer;
  const figures = useMemo(() => matchFiguresOf(scoreboard), []);
  // A match that was cut short ends in no new phase, so its result needs the very latest scores.
  const latest = useMemo(() => scoreboard.figure<Game | null>((game) => game, null), []);
  const standings = figures.standings.value;
  const finished = standings?.phase === "over" || standings?.phase === "won";
  const isAtEnd = useComputed(() => viewer.tick.value === viewer.end.value?.ticks).value;
  const hasResult = finished || isAtEnd;
  return (
    <>
      <MazeArea scoreboard={scoreboard} banner={standings && !hasResult ? bannerOf(standings, names) : ""}>
        <Problem viewer={viewer} />
        {standings && hasResult && (
          <section class="card" tabIndex={0} aria-label={t("together:endOfMatch")}>
            <h2>{finished ? resultTitle(standings, names) : t("together:cutShort")}</h2>
            <MatchResult standings={standingsOf(latest.peek()!)} names={names} />
          </section>
        )}
      </MazeArea>
      {standings && <MatchHud standings={standings} figures={figures} names={names} />}
    </>
  );
}

export function MatchView({ source, names, ticks, children }: Props): JSX.Element {
  const viewer = useMemo(
    () => new Viewer({ createScene: createMatchScene, createSpeaker: createMatchSpeaker }),
    [],
  );
  const root = useViewer(viewer, source);
  return (
    <div class="game replay match" ref={root} data-phase={viewer.scoreboard.phase} data-tick={viewer.tick}>
      <Side>{children(viewer)}</Side>
      <Play viewer={viewer} names={names} />
      <Tools />
      <Transport viewer={viewer} ticks={viewer.end.value?.ticks ?? ticks} />
    </div>
  );
}
