import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../lib/plumbing/messages/mod.ts";
import { lazyParts } from "./lazy-parts.ts";
import type { Session } from "./session.ts";

function announcement(session: Session, ownProgress?: string): string {
  const { phase, board, lives, score } = session.scoreboard;
  const screen = session.screen.value;
  if (screen === "ended") {
    const saved = session.saved();
    const outcome = saved && lazyParts.value?.describeSavedGame(saved);
    return t("play:finalScore", { ending: session.ending(), score: score.value, outcome: outcome ?? "" });
  }
  if (screen !== "live" && screen !== "counting") return "";
  if (phase.value === "cleared") return t("play:boardCleared", { board: board.value });
  const progress = ownProgress ?? t("play:boardAndLives", { board: board.value, lives: lives.value });
  return session.ranking.unranked.value ? t("play:unrankedProgress", { progress }) : progress;
}

/** Tells a screen reader of lives, boards and the result. */
export function Announcer({ session }: { session: Session }): JSX.Element {
  const progress = useMemo(() => session.presentation.progress?.(session.scoreboard), []);
  return (
    <p class="sr-only" role="status" aria-live="polite">
      {announcement(session, progress?.value)}
    </p>
  );
}
