/** What a player can ask during a game: by the number keys, or by buttons where there is no keyboard. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { AssistedPage } from "../../lib/assists/aid.ts";
import { settings } from "../../lib/plumbing/browser/settings.ts";
import { actionOf } from "../../lib/plumbing/input/bindings.ts";
import { isBrowserShortcut, isSpokenFor } from "../../lib/plumbing/input/keyboard.ts";
import { t } from "../../lib/plumbing/messages/mod.ts";
import { Button } from "../plumbing/button.tsx";

export interface Question {
  label: string;
  ask(): void;
}

function isPlaying({ screen }: AssistedPage): boolean {
  return screen.value === "live" || screen.value === "counting";
}

/** The first question is on 1, and so on. They go by position, since AZERTY's digits need Shift. */
export function bindQuestions(questions: Question[], page: AssistedPage, life: AbortSignal): void {
  addEventListener("keydown", (event) => {
    const question = questions[Number(event.code.match(/^(?:Digit|Numpad)(\d)$/)?.[1]) - 1];
    // The coach's try is itself in a dialog.
    const isForGame = page.root.closest("dialog") ? !isBrowserShortcut(event) : !isSpokenFor(event);
    const isFree = !event.repeat && isForGame && !actionOf(event, settings.peek().keys);
    const hasGame = isPlaying(page) || page.screen.peek() === "paused";
    if (!question || !isFree || !hasGame) return;
    event.preventDefault();
    question.ask();
  }, { signal: life });
}

/**
 * A screen reader keeps the arrows and the digits for itself unless the focus is in an application. So this is one,
 * and it takes the focus that the game is given. Orca ignores focus on an application itself, and gives up the keys only
 * for a widget within it, which the toolbar is.
 */
export function Questions({ questions, page }: { questions: Question[]; page: AssistedPage }): JSX.Element {
  const toolbar = useRef<HTMLDivElement>(null);
  const wantsFocus = isPlaying(page);
  useLayoutEffect(() => {
    if (!wantsFocus) return;
    const takeFocus = (): void => toolbar.current!.focus();
    takeFocus();
    page.root.addEventListener("focus", takeFocus);
    return () => page.root.removeEventListener("focus", takeFocus);
  }, [wantsFocus]);
  return (
    <div role="application" aria-label={t("plumbing:maze")} hidden={page.screen.value === "ended"}>
      <div ref={toolbar} class="ear-questions" role="toolbar" tabIndex={0} aria-label={t("ear:keys")}>
        {questions.map(({ label, ask }, index) => (
          <Button key={label} onClick={ask}>
            <kbd aria-hidden="true">{index + 1}</kbd> {label}
          </Button>
        ))}
      </div>
    </div>
  );
}
