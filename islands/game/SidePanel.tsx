/** The title, rules, controls and Start button: beside the maze on a wide screen, and over it on a narrow one. */
import type { JSX } from "preact";
import { keyLabels } from "../../lib/browser/input/bindings.ts";
import { type Action, DEFAULT_SETTINGS, settings } from "../../lib/browser/settings.ts";
import { DIFFICULTIES, DIRECTIONS } from "../../lib/mod.ts";
import { useHydrated } from "../../lib/ui/hydrated.ts";
import { SavedRuns } from "./SavedRuns.tsx";
import type { Session } from "./session.ts";
import { playLink } from "./setup.ts";

function Keys({ practice }: { practice?: boolean }): JSX.Element {
  const bindings = useHydrated() ? settings.value : DEFAULT_SETTINGS;
  const commands: Action[] = practice ? ["pause", "restart", "rewind"] : ["pause", "restart", "mute"];
  const steering = [0, 1].map((slot) => DIRECTIONS.map((direction) => keyLabels(bindings, direction)[slot]).join(" "));
  return (
    <ul class="keys">
      <li>
        {steering.map((group) => <kbd key={group}>{group}</kbd>)}steer
      </li>
      {commands.map((action) => (
        <li key={action}>
          <kbd>{keyLabels(bindings, action)}</kbd>
          {action}
        </li>
      ))}
    </ul>
  );
}

export function SidePanel({ session }: { session: Session }): JSX.Element {
  const { setup } = session, screen = session.screen.value, Options = session.twist.value?.Options;
  const hydrated = useHydrated(), atTitle = screen === "title" || screen === "starting";
  return (
    <section class="side">
      {setup.course && (
        <a class="home" href="/">
          ← Maze<b>chomp</b>
        </a>
      )}
      <h1>
        {setup.practice ? "Practice: " : setup.race && "Race: "}
        <bdi>{setup.title}</bdi>
      </h1>
      {setup.course && (
        <nav aria-label="Difficulty">
          {DIFFICULTIES.map((difficulty) =>
            difficulty === setup.difficulty
              ? <b key={difficulty} aria-current="true">{difficulty}</b>
              : (atTitle || screen === "ended") && !setup.race && (
                <a key={difficulty} href={playLink({ ...setup, difficulty })}>{difficulty}</a>
              )
          )}
        </nav>
      )}
      {atTitle && Options ? <Options /> : (
        <p class="rules">
          Eat every dot and keep clear of the ghosts. After a power pellet, you can eat them.
          <span class="by-touch">Swipe anywhere to steer.</span>
        </p>
      )}
      <Keys practice={setup.practice} />
      {atTitle && (
        <button type="button" class="button primary start" disabled={!hydrated} onClick={session.proceed}>Start</button>
      )}
      {atTitle && session.unranked.value && <p class="note">Unranked. {session.unranked}</p>}
      <noscript>The game needs JavaScript. The rest of the site does not.</noscript>
      {screen === "title" && <SavedRuns session={session} />}
    </section>
  );
}
