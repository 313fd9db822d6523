/** On the title screen: what became of games that an earlier page left. */
import type { JSX } from "preact";
import { dropRun, type Run, runs } from "../../lib/browser/runs.ts";
import { formatScore } from "../../lib/ui/format.ts";
import type { Session } from "./session.ts";
import { isFair, playLink } from "./setup.ts";

export function describeRun({ state, problem, answer, unsaved }: Run): string {
  if (state === "landed") return `Rank ${formatScore(answer!.rank)} on the leaderboard.`;
  if (state === "refused") return problem!;
  if (state !== "queued") return state === "finished" ? "Not submitted yet." : "Unfinished.";
  const promise = unsaved ? "Keep this page open: it will be sent" : "It is saved here and will be sent";
  return problem ? `${problem} ${promise} as soon as it can be.` : "Sending…";
}

function SavedRun({ run, session }: { run: Run; session: Session }): JSX.Element {
  const { summary, state } = run, { setup } = session;
  const here = isFair(setup) && setup.course === summary.course && setup.difficulty === summary.difficulty;
  const waiting = state !== "queued" && state !== "landed";
  const action = (label: string, onClick: () => void): JSX.Element => (
    <button type="button" class="button" onClick={onClick}>{label}</button>
  );
  return (
    <li>
      <p>
        <b>{formatScore(summary.score)}</b> in <bdi>{summary.title}</bdi>. {describeRun(run)}
      </p>
      {here && state === "unfinished" && action("Continue", () => session.restore(run, true))}
      {here && waiting && run.ticket && action("Submit", () => session.restore(run, false))}
      {!here && waiting && <a class="button" href={playLink({ ...summary, board: undefined })}>Open</a>}
      {waiting && action("Discard", () => dropRun(summary.at))}
    </li>
  );
}

export function SavedRuns({ session }: { session: Session }): JSX.Element | null {
  const saved = session.setup.course ? Object.values(runs.value).sort((a, b) => b.summary.at - a.summary.at) : [];
  return saved.length === 0 ? null : (
    <ul class="saved" aria-label="Saved games" aria-live="polite">
      {saved.map((run) => <SavedRun key={run.summary.at} run={run} session={session} />)}
    </ul>
  );
}
