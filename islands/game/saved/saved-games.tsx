/** On the title screen: what became of games that other pages left, or have open. */
import type { JSX } from "preact";
import { sending } from "../../../lib/browser/network/outbox.ts";
import { ownedElsewhere } from "../../../lib/browser/storage/ownership.ts";
import { isSubmitted, type SavedGame, savedGameKey, savedGames } from "../../../lib/browser/storage/saved-games.ts";
import { formatScore } from "../../../lib/ui/format.ts";
import { LiveText } from "../../../lib/ui/live-text.tsx";
import { RetryButton } from "../../screen/retry-button.tsx";
import { whyUnranked } from "../ranking.ts";
import type { Session } from "../session.ts";
import { isTestPlay, playLink } from "../setup.ts";
import { describeSavedGame } from "./describe.ts";
import { discard, restore } from "./restoring.ts";

function Action({ label, onClick }: { label: string; onClick(): void }): JSX.Element {
  return (
    <button type="button" class="button" onClick={onClick}>
      <LiveText text={label} />
    </button>
  );
}

function Entry({ game, session }: { game: SavedGame; session: Session }): JSX.Element {
  const { summary: { at, course, difficulty, score, title }, state, firstBoard } = game, { setup } = session;
  const address = game.page ?? playLink({ course, difficulty, board: firstBoard });
  // A challenge counts as its course, so that one can be continued beside its rival.
  const here = !isTestPlay(setup) && (setup.page ?? playLink(setup)) === address;
  const waiting = !isSubmitted(game), elsewhere = waiting && ownedElsewhere.value.includes(savedGameKey(at));
  const unranked = waiting && state !== "refused" ? whyUnranked(game) : "";
  const status = elsewhere ? "Open in another tab." : describeSavedGame(game);
  return (
    <li data-saved-game={at}>
      <p>
        <b>
          <LiveText figure text={formatScore(score)} />
        </b>{" "}
        in <bdi>{title}</bdi>. <LiveText text={unranked ? `${status} Unranked. ${unranked}` : status} />
      </p>
      {here && state === "unfinished" && (
        <Action
          label={elsewhere ? "Continue here" : "Continue"}
          onClick={() => restore(session, at, true)}
        />
      )}
      {here && waiting && !whyUnranked(game) && <Action label="Submit" onClick={() => restore(session, at, false)} />}
      {!here && waiting && <a class="button" href={address}>Open</a>}
      {waiting && !elsewhere && <Action label="Discard" onClick={() => discard(game)} />}
      <RetryButton pending={sending.value[at]} />
    </li>
  );
}

export function SavedGames({ session }: { session: Session }): JSX.Element | null {
  // A game that landed before this page opened is no news.
  const games = Object.values(savedGames.value)
    .filter(({ landedAt = Infinity }) => landedAt > performance.timeOrigin)
    .sort((a, b) => b.summary.at - a.summary.at);
  return games.length === 0 ? null : (
    <ul class="saved" aria-label="Saved games" aria-live="polite">
      {games.map((game) => <Entry key={game.summary.at} game={game} session={session} />)}
    </ul>
  );
}
