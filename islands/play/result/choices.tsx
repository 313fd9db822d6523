/** The foot of the result card: Play again, the one other thing that most suits the game, and the way out. */
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { furthestBoard } from "../../../lib/campaign/browser/medals.ts";
import { levelCourse, parseCourse } from "../../../lib/engine/rules/course.ts";
import type { Game } from "../../../lib/mod.ts";
import { needsEasy } from "../../../lib/play/browser/newcomer.ts";
import { t } from "../../../lib/plumbing/messages/mod.ts";
import { ShareButton } from "../../../lib/plumbing/ui/share-button.tsx";
import { nextRival } from "../../../lib/rivals/rivals.ts";
import { challengeLink } from "../../../lib/runs/ui/links.ts";
import { LikeButton } from "../../levels/like-button.tsx";
import { Button } from "../../plumbing/button.tsx";
import { lazyParts } from "../lazy-parts.ts";
import type { Session } from "../session.ts";
import { type CourseSetup, isFair, isTestPlay, isTry, playLink } from "../setup.ts";
import { EasyLink } from "./easy-link.tsx";

/** Whether it is the campaign, or one of its mazes. */
function isCampaign({ course, practice }: CourseSetup, { ruleset }: Game): boolean {
  return !practice && (course === "campaign" || ruleset.campaign.map(levelCourse).includes(course));
}

/** The link to where the campaign goes on, after all of it or after one of its mazes, if it does. */
function onwardLink(setup: CourseSetup, game: Game): JSX.Element | null {
  const { campaign } = game.ruleset;
  const hasWon = game.phase === "won";
  if (setup.course === "campaign") {
    const board = hasWon ? 1 : furthestBoard(campaign);
    return board === 1
      ? null
      : <a class="button" href={playLink({ ...setup, board })}>{t("play:fromMaze", { board })}</a>;
  }
  const next = hasWon && campaign[campaign.map(levelCourse).indexOf(setup.course) + 1];
  return next
    ? (
      <a class="button" href={playLink({ course: levelCourse(next), difficulty: setup.difficulty })}>
        {t("play:nextMaze")}
      </a>
    )
    : null;
}

function Like({ level }: { level: string }): JSX.Element {
  const problem = useSignal("");
  return (
    <>
      <LikeButton id={level} likes={0} tell={(text) => problem.value = text} />
      {problem.value && <p key={problem.value} class="note" role="alert">{problem.value}</p>}
    </>
  );
}

function SecondChoice({ session }: { session: Session }): JSX.Element | null {
  const { setup, playthrough: { game } } = session;
  const { Share } = lazyParts.value!;
  if (isTestPlay(setup) || setup.unranked) return null;
  const saved = session.saved();
  const run = saved?.state === "removed" ? undefined : saved?.answer?.id;
  const { score } = game;
  if (run && setup.rival && !setup.rival.medal) {
    return (
      <ShareButton path={challengeLink(run)} title={t("play:shareChallenge", { score })} label={t("play:sendItBack")} />
    );
  }
  const hasReachedBot = setup.rival?.medal && score >= setup.rival.score;
  const nextBot = hasReachedBot && nextRival({ ...setup, rules: game.ruleset.rules }, score);
  if (nextBot) {
    return <a class="button" href={challengeLink(nextBot.id)}>{t("rivals:raceName", { name: nextBot.name })}</a>;
  }
  const isOwnChoice = isFair(setup) && !isTry(setup) && !setup.rival;
  if (isOwnChoice && needsEasy(session.owner.value, setup.course, game)) {
    return <EasyLink course={setup.course}>{t("play:tryEasy")}</EasyLink>;
  }
  const onward = isCampaign(setup, game) && !isTry(setup) && onwardLink(setup, game);
  if (onward) return onward;
  const course = parseCourse(setup.course);
  if (course?.kind === "level" && setup.mazeText) return <Like key={session.owner.value} level={course.id} />;
  if (Share) return <Share session={session} run={run} />;
  return <ShareButton path={run ? challengeLink(run) : playLink(setup)} title={t("play:shareScore", { score })} />;
}

function Leave({ session }: { session: Session }): JSX.Element {
  const { setup, playthrough } = session;
  if (isTestPlay(setup) || setup.exitTo || setup.page) {
    return <button type="button" class="text-button leave" onClick={session.exit}>{t("play:back")}</button>;
  }
  if (isCampaign(setup, playthrough.game)) return <a class="leave" href="/campaign">{t("play:map")}</a>;
  return <a class="leave" href="/">{t("play:menu")}</a>;
}

export function Choices({ session }: { session: Session }): JSX.Element {
  const canStart = session.canStart();
  return (
    <div class="choices">
      {canStart
        ? <Button key="again" kind="primary" first onClick={() => session.start()}>{t("play:playAgain")}</Button>
        : <Button key="back" kind="primary" first onClick={session.exit}>{t("play:back")}</Button>}
      <SecondChoice session={session} />
      {canStart && <Leave session={session} />}
    </div>
  );
}
