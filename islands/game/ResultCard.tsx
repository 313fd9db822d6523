/** The end of a game, or the offer to submit one that is being left: its figures, its name box and its rank. */
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { furthestCampaignBoard } from "../../lib/browser/history.ts";
import { type Run, runs, submitRun } from "../../lib/browser/runs.ts";
import { changeSettings, settings } from "../../lib/browser/settings.ts";
import { formatScore } from "../../lib/ui/format.ts";
import { link } from "../../lib/ui/links.ts";
import { ShareButton } from "../../lib/ui/share-button.tsx";
import { Card } from "./Card.tsx";
import { Stat } from "./Hud.tsx";
import { describeRun } from "./SavedRuns.tsx";
import type { Session } from "./session.ts";
import { isFair, playLink } from "./setup.ts";

function NameForm({ session, run }: { session: Session; run?: Run }): JSX.Element {
  const name = useSignal(run?.name ?? settings.peek().name), refused = run?.state === "refused";
  const typeFirst = refused || (!name.peek() && session.screen.value === "ended");
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const { at } = session.attempt;
    session.end();
    await submitRun(runs.peek()[at], name.peek());
    if (runs.peek()[at]?.state !== "refused") changeSettings({ name: name.peek() });
  };
  return (
    <form onSubmit={submit}>
      <label>
        Name
        <input
          type="text"
          name="name"
          value={name}
          onInput={(event) => name.value = event.currentTarget.value}
          required
          dir="auto"
          autocomplete="nickname"
          spellcheck={false}
          enterkeyhint="send"
          aria-invalid={refused}
          data-focus={typeFirst || undefined}
        />
      </label>
      <button type="submit" class="button primary" data-focus>Submit score</button>
      <p class="note by-gamepad">↑ ↓ change a letter, → adds one, ← takes one away.</p>
      {refused && <p class="problem" role="alert">{run.problem}</p>}
    </form>
  );
}

function Standing({ run }: { run: Run }): JSX.Element {
  const { answer, summary: { course, difficulty } } = run;
  if (!answer) return <p class="note">{describeRun(run)}</p>;
  return (
    <p class="standing">
      <b>Rank {formatScore(answer.rank)}</b>
      {answer.best ? "" : "is held by your best run. "}
      <a href={link("/leaderboard", { course, difficulty, around: answer.rank > 10 ? "me" : "" })}>Leaderboard</a>
      {" · "}
      <a href={`/replays/${answer.id}`}>Watch</a>
    </p>
  );
}

const TITLES: Record<string, string> = { restarting: "Restart?", quitting: "Quit?" };

export function ResultCard({ session }: { session: Session }): JSX.Element {
  const { setup, attempt: { game, at, ticket } } = session,
    screen = session.screen.value,
    run: Run | undefined = runs.value[at];
  const unsent = session.isUnsent(), best = session.best.value, won = game.phase === "won";
  const furthest = setup.course === "campaign" && !won && !setup.practice ? furthestCampaignBoard() : 1;
  const Status = session.twist.value?.Status;
  return (
    <Card title={TITLES[screen] ?? (won ? "You won!" : "Game over")} stage={`${unsent} ${run?.state === "refused"}`}>
      <p class="final">{formatScore(game.score)}</p>
      {isFair(setup) && (game.score > best
        ? <p class="record">New personal best!</p>
        : <p class="note">Personal best: {formatScore(best)}</p>)}
      <dl class="tally">
        <Stat label="Boards">{game.board - game.firstBoard + (game.dotsLeft === 0 ? 1 : 0)}</Stat>
        <Stat label="Dots">{formatScore(game.eaten.dots)}</Stat>
        <Stat label="Ghosts">{game.eaten.ghosts}</Stat>
      </dl>
      {Status && <Status />}
      {unsent ? <NameForm session={session} run={run} /> : ticket ? <Standing run={run} /> : (
        setup.course && <p class="note">Unranked. {session.unranked}</p>
      )}
      <div class="choices">
        {screen === "quitting"
          ? (
            <button
              type="button"
              class="button"
              onClick={() => session.quit()}
            >
              Quit without submitting
            </button>
          )
          : (
            <button
              type="button"
              class={unsent ? "button" : "button primary"}
              data-focus
              onClick={() => session.start()}
            >
              {screen === "restarting" ? "Restart" : "Play again"}
              {unsent && " without submitting"}
            </button>
          )}
        {screen === "ended" && furthest > 1 && (
          <a class="button wide" href={playLink({ ...setup, board: furthest })}>
            Continue from maze {furthest}, unranked
          </a>
        )}
        {screen === "ended" && !unsent && setup.course && (
          <ShareButton
            path={run?.answer ? `/replays/${run.answer.id}` : playLink(setup)}
            title={`${formatScore(game.score)} points in Mazechomp`}
          />
        )}
        {screen === "ended"
          ? <button type="button" class="button" onClick={session.exit}>{setup.course ? "Menu" : "Back"}</button>
          : (
            <button
              type="button"
              class="button"
              onClick={() => session.resume()}
            >
              Keep playing
            </button>
          )}
      </div>
    </Card>
  );
}
