import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { isOpenElsewhere, keepDrafts } from "./editor/autosave.ts";
import { Canvas } from "./editor/canvas.tsx";
import { CommandButton } from "./editor/command-button.tsx";
import { Details } from "./editor/details.tsx";
import { DraftsDialog } from "./editor/drafts-dialog.tsx";
import { Files } from "./editor/files.tsx";
import { followPlayer } from "./editor/follow-player.ts";
import { ImportDialog } from "./editor/import-dialog.tsx";
import { KeysDialog } from "./editor/keys-dialog.tsx";
import { Problems } from "./editor/problems.tsx";
import { PublishDialog } from "./editor/publish-dialog.tsx";
import { showOutcomes } from "./editor/publishing.ts";
import { bindSources, openLevel } from "./editor/sources.ts";
import { StartDialog } from "./editor/start-dialog.tsx";
import { EditorState } from "./editor/state.ts";
import { TestPlay } from "./editor/test-play.tsx";
import { TextView } from "./editor/text-view.tsx";
import { Toolbox } from "./editor/toolbox.tsx";

const OVERLAYS = { start: StartDialog, drafts: DraftsDialog, publish: PublishDialog, keys: KeysDialog, test: TestPlay };

function Overlay({ editor }: { editor: EditorState }): JSX.Element | null {
  const overlay = editor.overlay.value;
  if (!overlay) return null;
  if (overlay.kind === "import") return <ImportDialog key={overlay.source} editor={editor} source={overlay.source} />;
  const Shown = OVERLAYS[overlay.kind];
  return <Shown editor={editor} />;
}

function Banner({ editor: { drafts, draft } }: { editor: EditorState }): JSX.Element | null {
  const unsaved = drafts.unsavedIds.value;
  if (unsaved.length > 0) {
    return (
      <p class="editor-banner" role="alert">
        Not saved: this browser's storage is full or blocked. Delete a draft to make room, or download{" "}
        {unsaved.length === 1 && unsaved[0] === draft.id.value ? "this one" : "those that Drafts marks as not saved"}.
      </p>
    );
  }
  if (!isOpenElsewhere(draft.id.value)) return null;
  return <p class="editor-banner" role="status">Another tab has this draft. Changing it here takes it over.</p>;
}

/** Reads `?from=ID` here and not on the server, so that the one page kept for offline use serves every remix. */
function openRemix(editor: EditorState): void {
  const id = new URLSearchParams(location.search).get("from");
  if (!id) return;
  openLevel(editor, id).then(
    // A reload must show the work done since, not start the remix again.
    () => history.replaceState(history.state, "", location.pathname),
    (error) => editor.warn(`That level could not be opened. ${error.message}`),
  );
}

export default function Editor(): JSX.Element {
  const editor = useMemo(() => new EditorState(), []);
  useEffect(() => {
    const controller = new AbortController();
    keepDrafts(editor, controller.signal);
    followPlayer(editor, controller.signal);
    bindSources(editor, controller.signal);
    showOutcomes(editor, controller.signal);
    openRemix(editor);
    return () => controller.abort();
  }, []);
  return (
    <>
      <div class={editor.textShown.value ? "editor with-text" : "editor"}>
        <div class="editor-bar">
          <h1>Maze editor</h1>
          <CommandButton editor={editor} name="start" />
          <CommandButton editor={editor} name="drafts" />
          {(["undo", "redo"] as const).map((name) => (
            <CommandButton key={name} editor={editor} name={name} class="button square" icon={name} />
          ))}
          <CommandButton editor={editor} name="keys" class="button keys-button" />
          <CommandButton editor={editor} name="test" class="button test-button">
            Test <kbd aria-hidden="true">T</kbd>
          </CommandButton>
          <CommandButton editor={editor} name="publish" class="button primary" />
        </div>
        <Toolbox editor={editor} />
        <Canvas editor={editor} />
        <div class="editor-side">
          {editor.textShown.value ? <TextView editor={editor} /> : <Details editor={editor} />}
          <Files editor={editor} />
          <Problems editor={editor} />
        </div>
      </div>
      <Banner editor={editor} />
      <Overlay editor={editor} />
    </>
  );
}
