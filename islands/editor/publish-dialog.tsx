import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { PublishAnswer } from "../../lib/protocol/api.ts";
import { ShareButton } from "../../lib/ui/share-button.tsx";
import { levelTitle } from "../../lib/ui/titles.ts";
import { PasskeyOffer } from "../players/passkey-offer.tsx";
import { playerId } from "../players/sync.ts";
import { Credits } from "./details.tsx";
import { Dialog } from "./dialog.tsx";
import { publish } from "./publishing.ts";
import type { EditorState } from "./state.ts";
import { findWin } from "./test-wins.ts";
import { Thumbnail } from "./thumbnail.tsx";

const UNCLEARED = "Until someone clears it, it is listed only among the unbeaten mazes.";

function describeAnswer({ isNew, mine, listed }: PublishAnswer): string {
  const invitation = "Anyone with this link can play it and compete on its leaderboard.";
  if (isNew) return invitation;
  if (mine) return `You have published this very maze before. ${invitation}`;
  const fate = listed ? "" : ", and it is no longer in the lists";
  return `Someone else has published this very maze${fate}. This is their link. Change the maze to make it your own.`;
}

function titleOf(answer: PublishAnswer | undefined): string {
  if (!answer) return "Publish";
  return answer.isNew ? "Published!" : "It exists already";
}

function Published({ answer, name }: { answer: PublishAnswer; name: string }): JSX.Element {
  const path = `/levels/${answer.id}`, root = useRef<HTMLDivElement>(null);
  useEffect(() => root.current!.querySelector("button")!.focus(), []);
  return (
    <div ref={root} class="publishing" role="group" aria-labelledby="published">
      <p id="published">{describeAnswer(answer)}</p>
      {answer.mine && !answer.cleared && (
        <p>{UNCLEARED} Win it in Test and publish it again, or win it from its link.</p>
      )}
      <a href={path}>{location.origin + path}</a>
      <ShareButton path={path} title={levelTitle(name)} label="Share link" />
      {answer.isNew && playerId.value && <PasskeyOffer player={playerId.value} />}
    </div>
  );
}

function PublishForm({ editor, sending }: { editor: EditorState; sending: boolean }): JSX.Element {
  const { draft } = editor, earlier = draft.published.value, [replace, setReplace] = useState(true);
  const isWon = findWin(draft.content.value.drawing.rows) !== undefined;
  function submit(event: Event): void {
    event.preventDefault();
    publish(editor, earlier && replace ? earlier : undefined);
  }
  return (
    <form class="publishing" aria-busy={sending} onSubmit={submit}>
      <Credits editor={editor} readOnly={sending} />
      <p>
        A published maze never changes, but you can withdraw it. {isWon
          ? "You have won it in Test, so it joins the list of players' mazes."
          : `${UNCLEARED} A win in Test counts.`}
      </p>
      {earlier && (
        <label class="tick">
          <input
            type="checkbox"
            checked={replace}
            disabled={sending}
            onChange={() => setReplace(!replace)}
          />
          Replace my earlier version in the lists
        </label>
      )}
      <button type="submit" class="button primary" aria-disabled={sending}>
        {sending ? "Sending" : "Get the link"}
      </button>
    </form>
  );
}

export function PublishDialog({ editor }: { editor: EditorState }): JSX.Element {
  const { draft } = editor, publication = editor.publication.value;
  const drawing = publication?.drawing ?? draft.content.value.drawing;
  const answer = publication?.state === "published" ? publication.answer : undefined;
  const sending = publication?.state === "sending";
  // The player may have turned to another draft while this one was being sent.
  const isOpenDraft = !publication || publication.draftId === draft.id.value;
  function forgetOutcome(): void {
    if (!sending) editor.publication.value = null;
  }
  return (
    <Dialog editor={editor} title={titleOf(answer)} onClose={forgetOutcome}>
      <Thumbnail drawing={drawing} />
      <p class="warning" role="alert">{publication?.state === "failed" && publication.message}</p>
      {answer && <Published answer={answer} name={drawing.name} />}
      {!answer && isOpenDraft && <PublishForm editor={editor} sending={sending} />}
      {sending && !isOpenDraft && <p>This maze is still being sent.</p>}
    </Dialog>
  );
}
