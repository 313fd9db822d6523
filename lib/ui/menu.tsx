/** The menu's parts. */
import type { JSX } from "preact";
import type { LeaderboardEntry } from "../protocol/api.ts";
import { formatScore } from "./format.ts";
import { Icon, type IconName } from "./icon.tsx";
import { PlayerName } from "./score-table.tsx";

function Face({ icon, title, note }: { icon: IconName; title: string; note: string }): JSX.Element {
  return (
    <>
      <Icon name={icon} />
      <b>{title}</b>
      <small>{note}</small>
    </>
  );
}

/** The buttons submit the menu's form, so that each carries the chosen difficulty to /play. */
export function Modes(): JSX.Element {
  return (
    <div class="modes">
      <button type="submit" name="course" value="campaign">
        <Face icon="steps" title="Campaign" note="Twelve mazes to win" />
      </button>
      <button type="submit" name="course" value="daily">
        <Face icon="calendar" title="Daily maze" note="One for everyone" />
      </button>
      <button type="submit" name="course" value="random">
        <Face icon="dice" title="Surprise me" note="A brand-new maze" />
      </button>
      <button type="submit" name="practice" value="1">
        <Face icon="rewind" title="Practice" note="Slow down, rewind" />
      </button>
      <a href="/levels">
        <Face icon="grid" title="Levels" note="Ours and players'" />
      </a>
      <a href="/editor">
        <Face icon="pencil" title="Editor" note="Draw, test, share" />
      </a>
    </div>
  );
}

/** `entries` is null when the scores are out of reach. */
export function TopFive({ entries }: { entries: LeaderboardEntry[] | null }): JSX.Element {
  const hasNamesake = ({ id, name }: LeaderboardEntry): boolean =>
    entries!.some((row) => row.name === name && row.id !== id);
  return (
    <section class="panel top-five">
      <header>
        <h2>Classic top five</h2>
        <a href="/leaderboard">All scores</a>
      </header>
      {entries?.length
        ? (
          <ol>
            {entries.map((entry) => (
              <li key={entry.id}>
                <a href={`/replays/${entry.id}`} class={entry.mine ? "mine" : undefined}>
                  <span class="rank" data-rank={entry.rank}>{entry.rank}</span>
                  <PlayerName entry={entry} tagged={hasNamesake(entry)} />
                  <span class="score">{formatScore(entry.score)}</span>
                </a>
              </li>
            ))}
          </ol>
        )
        : (
          <p class="empty">
            {entries
              ? "No scores yet. The top spot is yours for the taking."
              : "The scores are out of reach just now. You can still play, and your bests are kept on this device."}
          </p>
        )}
    </section>
  );
}
