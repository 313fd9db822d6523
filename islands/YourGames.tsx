import type { JSX } from "preact";
import { type PastGame, pastGames, personalBests } from "../lib/browser/history.ts";
import { savedGames } from "../lib/browser/saved-games.ts";
import { capitalise, formatDate, formatScore } from "../lib/ui/format.ts";
import { useHydrated } from "../lib/ui/hydrated.ts";
import { Icon } from "../lib/ui/icon.tsx";

const SHOWN = 6;

function Games({ title, games }: { title: string; games: PastGame[] }): JSX.Element {
  return (
    <>
      <h3>{title}</h3>
      <ul>
        {games.slice(0, SHOWN).map((game) => (
          <li key={game.at}>
            <span>
              <bdi>{game.title}</bdi>
              <small>
                {capitalise(game.difficulty)} · {formatDate(game.at)}
                {!game.ranked && (
                  <span>{savedGames.value[game.at]?.state === "queued" ? " · waiting to be sent" : " · unranked"}</span>
                )}
              </small>
            </span>
            <span class="score">{formatScore(game.score)}</span>
            {game.id && (
              <a
                class="icon-button watch"
                href={`/replays/${game.id}`}
                title="Watch"
                aria-label={`Watch your ${formatScore(game.score)} on ${game.title}`}
              >
                <Icon name="play" />
              </a>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}

/** The games that this browser remembers. The server knows nothing of the unranked ones. */
export default function YourGames(): JSX.Element {
  const games = useHydrated() ? pastGames.value : [];
  return (
    <section class="panel your-games">
      <h2>Your games</h2>
      {games.length
        ? (
          <>
            <Games title="Personal bests" games={personalBests()} />
            <Games title="Latest" games={games} />
          </>
        )
        : <p class="note">Games that you play in this browser are listed here, with your personal bests.</p>}
    </section>
  );
}
