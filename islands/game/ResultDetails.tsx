/** All of the result card that a player could do without if it had not arrived. */
import type { JSX } from "preact";
import { furthestBoard } from "../../lib/browser/medals.ts";
import { formatScore } from "../../lib/ui/format.ts";
import { ShareButton } from "../../lib/ui/share-button.tsx";
import { Stat } from "./Hud.tsx";
import type { Session } from "./session.ts";
import { isFair, isTestPlay, playLink } from "./setup.ts";

export function ResultFigures({ session }: { session: Session }): JSX.Element {
  const { game } = session.match, best = session.best.value, { Tally } = session.presentation;
  const boardsCleared = game.board - game.firstBoard + (game.dotsLeft === 0 ? 1 : 0);
  return (
    <>
      {isFair(session.setup) && (game.score > best
        ? <p class="record">New personal best!</p>
        : <p class="note">Personal best: {formatScore(best)}</p>)}
      {Tally ? <Tally session={session} /> : (
        <dl class="tally">
          <Stat label="Boards" value={boardsCleared} />
          <Stat label="Dots" value={game.eaten.dots} />
          <Stat label="Ghosts" value={game.eaten.ghosts} />
        </dl>
      )}
    </>
  );
}

export function ResultLinks({ session }: { session: Session }): JSX.Element | null {
  const { setup, match: { game } } = session, saved = session.saved(), { Share } = session.presentation;
  if (isTestPlay(setup)) return null;
  const lostCampaign = setup.course === "campaign" && game.phase !== "won" && !setup.practice;
  const furthest = lostCampaign ? furthestBoard(game.ruleset.campaign) : 1;
  return (
    <>
      {furthest > 1 && (
        <a class="button wide" href={playLink({ ...setup, board: furthest })}>
          Continue from maze {furthest}, unranked
        </a>
      )}
      {Share && <Share session={session} />}
      {!Share && !session.isUnsent() && (
        <ShareButton
          path={saved?.state === "landed" ? `/replays/${saved.answer!.id}` : playLink(setup)}
          title={`${formatScore(game.score)} points in Mazechomp`}
        />
      )}
    </>
  );
}
