/** The review of a game, one moment at a time. coach.tsx fetches it, with the search and the animations. */
import { useSignal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { prefersStillness } from "../../lib/plumbing/browser/screen.ts";
import { type MessageKey, t } from "../../lib/plumbing/messages/mod.ts";
import { costliest, type Moment, type Review, reviewInSteps } from "../../lib/review/mod.ts";
import type { Steering } from "../../lib/review/search.ts";
import { Button } from "../plumbing/button.tsx";
import { CloseButton, Dialog } from "../plumbing/dialog.tsx";
import { Clips } from "./clips.tsx";
import type { Outputs, Subject } from "./coach.tsx";
import { describeBetter, describeMistake, timeOf } from "./sentences.ts";
import { TryMoment } from "./try-moment.tsx";

/** The search runs in slices this long, which leaves a frame most of its time. */
const SLICE_MS = 5;

const TAB_NAMES: Record<Moment["mistake"]["kind"], MessageKey> = {
  caught: "review:caughtTab",
  ghosts: "review:ghostsTab",
  fruit: "review:fruitTab",
};

/** A finished review, ready to show. */
export interface Lesson {
  /** The two lines of the coach's button. */
  headline: string;
  invitation: string;
  Dialog: ComponentType<{ onClose(): void }>;
}

interface Props {
  review: Review<Steering>;
  /** The moment to open on, if there is any. */
  opening?: Moment;
  played: Steering;
  outputs: Outputs;
  isWatched: boolean;
  onClose(): void;
}

function Tabs(
  { moments, shown, choose }: { moments: Moment[]; shown: Moment; choose(moment: Moment): void },
): JSX.Element {
  return (
    <div class="coach-tabs" role="group" aria-label={t("review:moments")}>
      {moments.map((moment, index) => (
        <button
          key={index}
          type="button"
          class="button"
          aria-pressed={moment === shown}
          onClick={() => choose(moment)}
        >
          <span>{t(TAB_NAMES[moment.mistake.kind])}</span> <span>{timeOf(moment.mistake)}</span>
        </button>
      ))}
    </div>
  );
}

function ReviewDialog({ review, opening, played, outputs, isWatched, onClose }: Props): JSX.Element {
  const { moments, catches, ghostsLeft, fruitMissed } = review;
  const shown = useSignal(opening);
  const isTrying = useSignal(false);
  const isPlaying = useSignal(!prefersStillness());
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current!.querySelector<HTMLElement>(".primary")?.focus(), [isTrying.value]);

  /** Escape leaves a try before it leaves the dialog. */
  function cancel(event: Event): void {
    if (isTrying.value) event.preventDefault();
    isTrying.value = false;
  }

  const moment = shown.value;
  const totals = t("review:totals", { catches: catches.length, ghosts: ghostsLeft, fruit: fruitMissed });
  return (
    <Dialog title={t("review:title")} kind="coach-dialog" element={dialog} onCancel={cancel} onClose={onClose}>
      {moment && isTrying.value
        ? <TryMoment moment={moment} outputs={outputs} onBack={() => isTrying.value = false} />
        : (
          <>
            {moments.length > 1 && <Tabs moments={moments} shown={moment!} choose={(chosen) => shown.value = chosen} />}
            <p class="coach-sentence" aria-live="polite">
              <span>{moment ? describeMistake(moment, isWatched) : t("review:nothing")}</span>{" "}
              {moment && <b>{describeBetter(moment)}</b>}
            </p>
            {moment && (
              <Clips
                key={moments.indexOf(moment)}
                moment={moment}
                played={played}
                outputs={outputs}
                isPlaying={isPlaying}
              />
            )}
            <p class="coach-totals">{totals}</p>
            <div class="coach-choices">
              {moment && (
                <>
                  <Button kind="primary" onClick={() => isTrying.value = true}>{t("review:tryIt")}</Button>
                  <Button onClick={() => isPlaying.value = !isPlaying.value}>
                    {t(isPlaying.value ? "review:pause" : "review:play")}
                  </Button>
                </>
              )}
              <CloseButton>{t("review:close")}</CloseButton>
            </div>
          </>
        )}
    </Dialog>
  );
}

/** Reviews a game between frames. Gives null if `life` aborts first, as when another game begins. */
export async function prepareLesson(
  { recorded, outputs, isWatched = false }: Subject,
  life: AbortSignal,
): Promise<Lesson | null> {
  const steps = reviewInSteps(recorded);
  let latest = steps.next();
  for (let since = performance.now(); !latest.done; latest = steps.next()) {
    if (performance.now() - since < SLICE_MS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    if (life.aborted) return null;
    since = performance.now();
  }
  const review = latest.value;
  const opening = costliest(review.moments).at(0);
  return {
    headline: opening ? describeMistake(opening, isWatched) : t("review:nothing"),
    invitation: t(opening ? "review:seeBetter" : "review:seeReview"),
    Dialog: ({ onClose }) => (
      <ReviewDialog
        review={review}
        opening={opening}
        played={recorded}
        outputs={outputs}
        isWatched={isWatched}
        onClose={onClose}
      />
    ),
  };
}
