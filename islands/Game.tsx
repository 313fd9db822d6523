/** The game. It is /play, and with `onExit` it is the editor's test play. */
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { runs } from "../lib/browser/runs.ts";
import { settings } from "../lib/browser/settings.ts";
import { DIRECTIONS } from "../lib/mod.ts";
import { useHydrated } from "../lib/ui/hydrated.ts";
import { courseTitle } from "../lib/ui/titles.ts";
import { Announcer } from "./game/Announcer.tsx";
import { connect } from "./game/devices.ts";
import { Hud } from "./game/Hud.tsx";
import { PauseCard } from "./game/PauseCard.tsx";
import { ResultCard } from "./game/ResultCard.tsx";
import { Room } from "./game/Room.tsx";
import { Session } from "./game/session.ts";
import { checkSetup, readQuery, type Setup } from "./game/setup.ts";
import { SidePanel } from "./game/SidePanel.tsx";
import { Tool, Tools } from "./game/Tools.tsx";
import { useSettingsDialog } from "./settings/use-dialog.tsx";

export type GameProps = Partial<Setup> & {
  /** Set on the service worker's copy of the page, which stands in for every address of /play. */
  standIn?: boolean;
  onExit?(): void;
};

function bannerOf({ screen, scoreboard, count, interludes, setup }: Session): string {
  if (screen.value === "counting") return `${count.value}`;
  if (screen.value !== "live" || interludes.playing.value) return "";
  if (scoreboard.phase.value === "cleared") return "Cleared!";
  if (scoreboard.phase.value !== "ready") return "";
  return setup.course === "campaign" ? scoreboard.maze.value!.name : "Ready!";
}

function noticeOf({ screen, scoreboard, unranked, interludes, attempt }: Session): string {
  if (screen.value !== "live") return "";
  const intermission = interludes.playing.value;
  if (intermission) return `${intermission.title}. Any key or tap skips it.`;
  if (scoreboard.phase.value !== "ready") return "";
  if (unranked.value && attempt.game.eaten.dots === 0) return `Unranked. ${unranked.value}`;
  const refused = Object.values(runs.value).find(({ state }) => state === "refused");
  return refused ? `An earlier score was refused. ${refused.problem}` : "";
}

function Cabinet({ session }: { session: Session }): JSX.Element {
  const root = useRef<HTMLDivElement>(null), hydrated = useHydrated(), [dialog, openSettings] = useSettingsDialog();
  const { scoreboard, setup } = session, screen = session.screen.value, Status = session.twist.value?.Status;
  const notice = noticeOf(session);
  useLayoutEffect(() => {
    const disconnect = connect(session, root.current!);
    if (!setup.course) session.start();
    return disconnect;
  }, []);
  return (
    <div class="game" ref={root} tabIndex={-1} data-phase={session.phase} data-score={scoreboard.score}>
      <SidePanel session={session} />
      <Room scoreboard={scoreboard} banner={bannerOf(session)}>
        {notice && <p class="notice">{notice}</p>}
      </Room>
      <Hud scoreboard={scoreboard} best={session.best} bestLabel="Best" />
      {screen === "paused" && <PauseCard session={session} />}
      {["ended", "restarting", "quitting"].includes(screen) && <ResultCard session={session} />}
      <div class="extra">
        {Status && <Status />}
        {!setup.course && <button type="button" class="button" onClick={session.exit}>← Back to the editor</button>}
      </div>
      <Tools>
        <Tool label="Settings" icon="M4 7h16M4 17h16M9 4v6m6 4v6" onClick={() => (session.pause(), openSettings())} />
        {session.isSteering() && <Tool label="Pause" icon="M8 5v14m8-14v14" onClick={() => session.pause()} />}
      </Tools>
      {hydrated && settings.value.pad && (
        <div class="pad" role="group" aria-label="Direction pad">
          {DIRECTIONS.map((direction, index) => (
            <button key={direction} type="button" tabIndex={-1} aria-label={direction}>{"↑←↓→"[index]}</button>
          ))}
        </div>
      )}
      <Announcer session={session} />
      {dialog}
    </div>
  );
}

export default function Game({ standIn, onExit, ...given }: GameProps): JSX.Element {
  const setup = useSignal<Setup>({ course: "", title: "Test play", difficulty: "arcade", ...given });
  const session = useMemo(() => new Session(setup.value, onExit ?? (() => location.assign("/"))), [setup.value]);
  useLayoutEffect(() => {
    if (!standIn) return;
    try {
      const query = readQuery(new URLSearchParams(location.search));
      setup.value = checkSetup({ ...query, title: courseTitle(query.course) });
    } catch {
      location.replace("/offline");
    }
  }, []);
  return <Cabinet key={session} session={session} />;
}
