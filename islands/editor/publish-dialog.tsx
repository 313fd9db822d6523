import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type ApiError, request } from "../../lib/browser/api.ts";
import type { PublishAnswer, PublishRequest } from "../../lib/protocol/api.ts";
import { ShareButton } from "../../lib/ui/share-button.tsx";
import { levelTitle } from "../../lib/ui/titles.ts";
import { Credits } from "./details.tsx";
import { Dialog } from "./dialog.tsx";
import { Thumbnail } from "./thumbnail.tsx";
import type { EditorState } from "./state.ts";

function Published({ id, name }: { id: string; name: string }): JSX.Element {
  const path = `/levels/${id}`, root = useRef<HTMLDivElement>(null);
  useEffect(() => root.current!.querySelector("button")!.focus(), []);
  return (
    <div ref={root} class="publishing" role="group" aria-labelledby="published">
      <p id="published">Anyone with this link can play your maze and compete on its leaderboard.</p>
      <a href={path}>{location.origin + path}</a>
      <ShareButton path={path} title={levelTitle(name)} label="Share link" />
    </div>
  );
}

function PublishForm({ editor, onPublished }: { editor: EditorState; onPublished(id: string): void }): JSX.Element {
  const [sending, setSending] = useState(false), [failure, setFailure] = useState("");
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (sending) return;
    setSending(true);
    setFailure("");
    try {
      const body: PublishRequest = { text: editor.draft.mazeText.value };
      onPublished((await request<PublishAnswer>("POST", "/api/levels", body)).id);
    } catch (error) {
      const { status, message } = error as ApiError;
      setFailure(status ? message : `${message} Your draft is kept: publish it when you are back online.`);
    }
    setSending(false);
  }
  return (
    <form class="publishing" onSubmit={submit}>
      <Credits editor={editor} />
      <p>It joins the public list of levels. A published maze never changes, but you can withdraw it.</p>
      <p class="warning" role="alert">{failure}</p>
      <button type="submit" class="button primary" aria-disabled={sending}>
        {sending ? "Sending" : "Get the link"}
      </button>
    </form>
  );
}

export function PublishDialog({ editor }: { editor: EditorState }): JSX.Element {
  const [id, setId] = useState<string>(), { drawing } = editor.draft.content.value;
  return (
    <Dialog editor={editor} title={id ? "Published!" : "Publish"}>
      <Thumbnail drawing={drawing} />
      {id ? <Published id={id} name={drawing.name} /> : <PublishForm editor={editor} onPublished={setId} />}
    </Dialog>
  );
}
