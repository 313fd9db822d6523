import type { JSX } from "preact";
import { runs } from "../../lib/browser/runs.ts";
import { describeRun } from "./SavedRuns.tsx";
import type { Session } from "./session.ts";

function announcement({ screen, scoreboard: { phase, board, lives, score }, attempt, unranked }: Session): string {
  if (screen.value === "ended") {
    const run = runs.value[attempt.at];
    return `${phase.value === "won" ? "You won" : "Game over"} with ${score.value} points. ${
      run ? describeRun(run) : ""
    }`;
  }
  if (screen.value !== "live" && screen.value !== "counting") return "";
  if (phase.value === "cleared") return `Board ${board.value} cleared.`;
  return `${unranked.value ? "Unranked. " : ""}Board ${board.value}. ${lives.value} ${
    lives.value === 1 ? "life" : "lives"
  } left.`;
}

/** Tells a screen reader of lives, boards and the result. */
export function Announcer({ session }: { session: Session }): JSX.Element {
  return <p class="sr-only" role="status" aria-live="polite">{announcement(session)}</p>;
}
