import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Draft } from "../../lib/editor/draft.ts";
import { sizeOf } from "../../lib/editor/rows.ts";
import { MAX_TITLE_LENGTH } from "../../lib/protocol/limits.ts";
import { formatDate } from "../../lib/ui/format.ts";
import { levelTitle } from "../../lib/ui/titles.ts";
import { draftProblem, playerId } from "../players/sync.ts";
import { isOpenElsewhere } from "./autosave.ts";
import { Dialog } from "./dialog.tsx";
import type { EditorState } from "./state.ts";
import { Thumbnail } from "./thumbnail.tsx";

function titleOf({ history }: Draft): string {
  return levelTitle(history.present.drawing.name);
}

function describe({ drafts, draft: open }: EditorState, { id, history, at, published }: Draft): string {
  const { width, height } = sizeOf(history.present.drawing.rows);
  const facts = [
    `${width} by ${height}`,
    drafts.unsavedIds.value.includes(id) ? "not saved" : at > 0 && formatDate(at),
    published && "published",
    id === open.id.value && "open",
    isOpenElsewhere(id) && "open in another tab",
  ];
  return facts.filter(Boolean).join(" · ");
}

function RenameForm({ name, onDone }: { name: string; onDone(name: string): void }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    input.current!.focus();
    input.current!.select();
  }, []);
  function submit(event: Event): void {
    event.preventDefault();
    onDone(input.current!.value.trim());
  }
  function cancelOnEscape(event: KeyboardEvent): void {
    if (event.key !== "Escape" || event.isComposing) return;
    // Or the whole dialog would close.
    event.preventDefault();
    onDone(name);
  }
  return (
    <form class="draft-actions" onSubmit={submit} onKeyDown={cancelOnEscape}>
      <input ref={input} aria-label="New title" defaultValue={name} maxLength={MAX_TITLE_LENGTH} dir="auto" />
      <button type="submit" class="button">Save</button>
    </form>
  );
}

interface RowProps {
  editor: EditorState;
  draft: Draft;
  /** The row takes the place of the button that put it back, and so its focus too. */
  isPutBack: boolean;
  onDelete(): void;
}

function DraftRow({ editor, draft, isPutBack, onDelete }: RowProps): JSX.Element {
  const [renaming, setRenaming] = useState(false), opener = useRef<HTMLButtonElement>(null);
  const { drawing } = draft.history.present, title = titleOf(draft);
  useLayoutEffect(() => void (isPutBack && opener.current!.focus()), []);
  function open(): void {
    editor.drafts.switchTo(draft.id);
    editor.overlay.value = null;
    editor.tell(`Back to ${title}.`);
  }
  function rename(name: string): void {
    if (name !== drawing.name) editor.drafts.rename(draft.id, name);
    setRenaming(false);
    opener.current!.focus();
  }
  return (
    <li>
      <button ref={opener} type="button" class="draft-opener" onClick={open}>
        <Thumbnail drawing={drawing} />
        <bdi>{title}</bdi> <small>{describe(editor, draft)}</small>
      </button>
      {renaming ? <RenameForm name={drawing.name} onDone={rename} /> : (
        <div class="draft-actions">
          <button type="button" class="button" aria-label={`Rename ${title}`} onClick={() => setRenaming(true)}>
            Rename
          </button>
          <button type="button" class="button" aria-label={`Delete ${title}`} onClick={onDelete}>Delete</button>
        </div>
      )}
    </li>
  );
}

function DeletedRow({ draft, onPutBack }: { draft: Draft; onPutBack(): void }): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current!.focus(), []);
  return (
    <li>
      <p id={`deleted-${draft.id}`}>
        Deleted <bdi>{titleOf(draft)}</bdi>.
      </p>
      <div class="draft-actions">
        <button ref={button} type="button" class="button" aria-describedby={`deleted-${draft.id}`} onClick={onPutBack}>
          Put back
        </button>
      </div>
    </li>
  );
}

function Whereabouts(): JSX.Element {
  const problem = draftProblem.value;
  if (!playerId.value) {
    return (
      <p key="here">
        Your drafts stay in this browser. <a href="/players">As a player</a>, you have them on any device.
      </p>
    );
  }
  if (problem) return <p key={problem} class="warning">Some changes are only in this browser so far. {problem}</p>;
  return <p key="everywhere">Your drafts are private, and follow you to your other devices.</p>;
}

export function DraftsDialog({ editor }: { editor: EditorState }): JSX.Element {
  const { drafts } = editor, all = drafts.all.value;
  const [deleted, setDeleted] = useState<Draft[]>([]);
  // Rows keep their places while the list is open, so that no button moves under the pointer.
  const order = useRef(new Set<string>()).current;
  for (const { id } of all) order.add(id);

  function remove(id: string): void {
    const draft = drafts.remove(id);
    if (draft) setDeleted([draft, ...deleted]);
  }

  function row(id: string): JSX.Element | undefined {
    const draft = all.find((each) => each.id === id), gone = deleted.find((each) => each.id === id);
    if (draft) {
      return (
        <DraftRow
          key={id}
          editor={editor}
          draft={draft}
          isPutBack={!!gone}
          onDelete={() => remove(id)}
        />
      );
    }
    return gone && <DeletedRow key={id} draft={gone} onPutBack={() => drafts.putBack(gone)} />;
  }

  return (
    <Dialog editor={editor} title="Drafts" wide>
      <Whereabouts />
      <ul class="draft-list">{[...order].map(row)}</ul>
    </Dialog>
  );
}
