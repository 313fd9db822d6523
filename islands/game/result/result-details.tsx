/** All of the result card that a player could do without if it had not arrived. */
import type { JSX } from "preact";
import { furthestBoard } from "../../../lib/browser/storage/medals.ts";
import type { Game } from "../../../lib/mod.ts";
import { parOf } from "../../../lib/protocol/medals.ts";
import { levelCourse } from "../../../lib/rules/course.ts";
import { formatScore } from "../../../lib/ui/format.ts";
import { challengeLink } from "../../../lib/ui/links.ts";
import { ShareButton } from "../../../lib/ui/share-button.tsx";
import { Stat } from "../../screen/hud.tsx";
import type { Session } from "../session.ts";
import { type CourseSetup, isFair, isTestPlay, playLink } from "../setup.ts";
import { ClubRanks } from "./club-ranks.tsx";
import { EarnedMedals } from "./earned-medals.tsx";

export function ResultFigures({ session }: { session: Session }): JSX.Element {
  const { game } = session.playthrough, best = session.best.value, { Tally } = session.presentation;
  const par = isFair(session.setup) ? parOf((session.setup as CourseSetup).course) : undefined;
  const saved = session.saved();
  const boardsCleared = game.board - game.firstBoard + (game.dotsLeft === 0 ? 1 : 0);
  return (
    <>
      {isFair(session.setup) && (game.score > best
        ? <p class="record">New personal best!</p>
        : <p class="note">Personal best: {formatScore(best)}</p>)}
      {par && <EarnedMedals game={game} par={par} />}
      {Tally ? <Tally session={session} /> : !par && (
        <dl class="tally">
          <Stat label="Boards" value={boardsCleared} />
          <Stat label="Dots" value={game.eaten.dots} />
          <Stat label="Ghosts" value={game.eaten.ghosts} />
        </dl>
      )}
      {saved?.state === "landed" && <ClubRanks saved={saved} />}
    </>
  );
}

/** Where the campaign goes on, after all of it or after one of its mazes. */
function CampaignLinks({ setup, game }: { setup: CourseSetup; game: Game }): JSX.Element | null {
  const { course, difficulty, practice } = setup, { campaign } = game.ruleset, won = game.phase === "won";
  const place = campaign.map(levelCourse).indexOf(course);
  if (practice || (place < 0 && course !== "campaign")) return null;
  const furthest = course === "campaign" && !won ? furthestBoard(campaign) : 1;
  const next = place >= 0 && won ? campaign[place + 1] : undefined;
  return (
    <>
      {furthest > 1 && (
        <a class="button wide" href={playLink({ ...setup, board: furthest })}>
          Continue from maze {furthest}, unranked
        </a>
      )}
      {next && <a class="button" href={playLink({ course: levelCourse(next), difficulty })}>Next maze</a>}
      <a class="button" href="/campaign">Map</a>
    </>
  );
}

export function ResultLinks({ session }: { session: Session }): JSX.Element | null {
  const { setup, playthrough: { game } } = session, run = session.saved()?.answer?.id, { Share } = session.presentation;
  if (isTestPlay(setup)) return null;
  const score = formatScore(game.score), sendsBack = !!run && !!setup.rival;
  return (
    <>
      {sendsBack && (
        <ShareButton path={challengeLink(run)} title={`Beat my ${score} in Mazechomp`} label="Send it back" />
      )}
      <CampaignLinks setup={setup} game={game} />
      {Share && <Share session={session} />}
      {!Share && !sendsBack && !session.isUnsent() && (
        <ShareButton path={run ? challengeLink(run) : playLink(setup)} title={`${score} points in Mazechomp`} />
      )}
    </>
  );
}
