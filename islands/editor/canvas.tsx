/** The grid: its canvas, and the verdict, zoom buttons and notice under it. */
import { effect, useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { rich, t } from "../../lib/plumbing/messages/mod.ts";
import { theme } from "../../lib/plumbing/themes/mod.ts";
import { COMMANDS, commandTitle } from "./commands.ts";
import { Guides } from "./guides.tsx";
import { bindKeys } from "./keys.ts";
import { createPainter } from "./painter.ts";
import { bindPointer } from "./pointer.ts";
import type { EditorState } from "./state.ts";
import { CommandButton } from "./toolbox.tsx";

function Verdict({ editor }: { editor: EditorState }): JSX.Element {
  const { maze, faults } = editor.draft.verdict.value;
  const count = faults.reduce((sum, { tiles }) => sum + tiles.length, 0);
  return (
    <div class="verdict">
      {maze
        ? (
          <p>
            {rich("editor:playableSummary", { b: (text) => <b>{text}</b>, dots: maze.dots, ghosts: maze.ghosts })}
          </p>
        )
        : (
          <button type="button" title={commandTitle(COMMANDS.problem)} onClick={() => COMMANDS.problem.run(editor)}>
            {t("editor:problemCount", { count })}
          </button>
        )}
      <span class="sr-only" aria-live="polite">{maze ? t("editor:isPlayable") : t("editor:hasProblems")}</span>
    </div>
  );
}

function Notice({ editor }: { editor: EditorState }): JSX.Element {
  const { text, warning } = editor.notice.value;
  return <p class={warning ? "editor-notice warning" : "editor-notice"} role="status">{text}</p>;
}

export function Canvas({ editor }: { editor: EditorState }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const label = useComputed(() => t("editor:gridLabel", { ...editor.size.value }));
  useEffect(() => {
    const controller = new AbortController();
    keepPainted(editor, canvas.current!, controller.signal);
    bindPointer(editor, canvas.current!, controller.signal);
    bindKeys(editor, controller.signal);
    return () => controller.abort();
  }, []);
  return (
    <div class="canvas-area">
      <div
        ref={(element) => void (editor.canvasFrame.current = element)}
        class="canvas-frame"
        role="application"
        tabIndex={0}
        aria-label={label}
        aria-describedby="grid-help"
        data-tool={editor.tool.value.kind}
      >
        <canvas ref={canvas} />
        <Guides editor={editor} />
      </div>
      <p id="grid-help" hidden>
        {t("editor:gridHelp")}
      </p>
      <p class="sr-only" aria-live="polite">{editor.spoken}</p>
      <div class="canvas-strip">
        <Verdict editor={editor} />
        {(["zoomOut", "zoomIn", "fit"] as const).map((name) => (
          <CommandButton key={name} editor={editor} name={name} class="bare" icon={name} />
        ))}
      </div>
      <Notice editor={editor} />
    </div>
  );
}

function watchPane({ pane }: EditorState, frame: Element, signal: AbortSignal): void {
  const measure = (): void => {
    pane.value = { width: frame.clientWidth, height: frame.clientHeight, ratio: devicePixelRatio };
  };
  const observer = new ResizeObserver(measure);
  observer.observe(frame);
  signal.addEventListener("abort", () => observer.disconnect());
  // Moving to a denser screen changes the ratio and nothing else.
  const watchRatio = (): void =>
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
      measure();
      watchRatio();
    }, { signal, once: true });
  watchRatio();
}

/** Keeps the canvas the size of its frame, and up to date. */
function keepPainted(editor: EditorState, canvas: HTMLCanvasElement, signal: AbortSignal): void {
  const { draft, view } = editor;
  const pen = canvas.getContext("2d", { alpha: false })!;
  const paintMaze = createPainter(pen);
  watchPane(editor, canvas.parentElement!, signal);
  const stop = effect(() => {
    const { pane } = view.value;
    if (pane.width === 0) return;
    paintMaze(theme.value, view.value, {
      rows: draft.rows.value,
      colour: draft.content.value.drawing.colour,
      analysis: draft.analysis.value,
    });
    canvas.style.width = `${canvas.width / pane.ratio}px`;
    canvas.style.height = `${canvas.height / pane.ratio}px`;
  });
  signal.addEventListener("abort", stop);
}
