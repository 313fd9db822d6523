import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Board } from "./editor/board.tsx";
import { CommandButton } from "./editor/command-button.tsx";
import { Details } from "./editor/details.tsx";
import { Files } from "./editor/files.tsx";
import { KeysDialog } from "./editor/keys-dialog.tsx";
import { LegendDialog } from "./editor/legend-dialog.tsx";
import { Problems } from "./editor/problems.tsx";
import { PublishDialog } from "./editor/publish-dialog.tsx";
import { keepDrafts } from "./editor/shelf.ts";
import { bindSources, openLevel } from "./editor/sources.ts";
import { StartDialog } from "./editor/start-dialog.tsx";
import { TestPlay } from "./editor/test-play.tsx";
import { TextView } from "./editor/text-view.tsx";
import { Toolbox } from "./editor/toolbox.tsx";
import { Workbench } from "./editor/workbench.ts";

const OVERLAYS = { start: StartDialog, publish: PublishDialog, keys: KeysDialog, test: TestPlay };

function Overlay({ bench }: { bench: Workbench }): JSX.Element | null {
  const overlay = bench.overlay.value;
  if (!overlay) return null;
  if (overlay.kind === "legend") return <LegendDialog bench={bench} grid={overlay.grid} />;
  const Shown = OVERLAYS[overlay.kind];
  return <Shown bench={bench} />;
}

/** Reads `?from=ID` here and not on the server, so that the one page kept for offline use serves every remix. */
function openRemix(bench: Workbench): void {
  const id = new URLSearchParams(location.search).get("from");
  if (!id) return;
  openLevel(bench, id).then(
    // A reload must show the work done since, not start the remix again.
    () => history.replaceState(null, "", location.pathname),
    (error) => bench.warn(`That level could not be opened. ${error.message}`),
  );
}

export default function Editor(): JSX.Element {
  const bench = useMemo(() => new Workbench(), []);
  useEffect(() => {
    const controller = new AbortController();
    controller.signal.onabort = keepDrafts(bench);
    bindSources(bench, controller.signal);
    addEventListener("beforeunload", (event) => bench.saved.value || event.preventDefault(), controller);
    openRemix(bench);
    return () => controller.abort();
  }, []);
  return (
    <>
      <div class={bench.textShown.value ? "editor with-text" : "editor"}>
        <div class="editor-bar">
          <h1>Maze editor</h1>
          <CommandButton bench={bench} name="start" />
          {(["undo", "redo"] as const).map((name) => (
            <CommandButton key={name} bench={bench} name={name} class="button square" glyph={name} />
          ))}
          <CommandButton bench={bench} name="keys" class="button keys-button" />
          <CommandButton bench={bench} name="test" class="button test-button">
            Test <kbd aria-hidden="true">T</kbd>
          </CommandButton>
          <CommandButton bench={bench} name="publish" class="button primary" />
        </div>
        <Toolbox bench={bench} />
        <Board bench={bench} />
        <div class="editor-side">
          {bench.textShown.value ? <TextView bench={bench} /> : <Details bench={bench} />}
          <Files bench={bench} />
          <Problems bench={bench} />
        </div>
      </div>
      {!bench.saved.value && (
        <p class="unsaved" role="alert">
          Not saved: this browser's storage is full or blocked. Download the draft to keep it.
        </p>
      )}
      <Overlay bench={bench} />
    </>
  );
}
