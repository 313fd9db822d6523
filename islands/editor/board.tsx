import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { formatCount } from "../../lib/ui/format.ts";
import { CommandButton } from "./command-button.tsx";
import { COMMANDS } from "./commands.ts";
import { Guides } from "./guides.tsx";
import { bindKeys } from "./keys.ts";
import { bindPointer } from "./pointer.ts";
import { keepPainted } from "./screen.ts";
import type { Workbench } from "./workbench.ts";

function Verdict({ bench }: { bench: Workbench }): JSX.Element {
  const { maze, faults } = bench.desk.verdict.value;
  const count = faults.reduce((sum, { tiles }) => sum + tiles.length, 0);
  return (
    <div class="verdict">
      {maze
        ? (
          <p>
            <b>Playable</b> {formatCount(maze.dots, "dot")}, {formatCount(maze.ghosts, "ghost")}
          </p>
        )
        : (
          <button type="button" title="Next problem (P)" onClick={() => COMMANDS.problem.run(bench)}>
            {formatCount(count, "problem")}
          </button>
        )}
      <span class="sr-only" aria-live="polite">{maze ? "The maze is playable." : "The maze has problems."}</span>
    </div>
  );
}

function Notice({ bench }: { bench: Workbench }): JSX.Element {
  const { text, warning } = bench.notice.value;
  return <p class={warning ? "editor-notice warning" : "editor-notice"} role="status">{text}</p>;
}

export function Board({ bench }: { bench: Workbench }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const label = useComputed(() => `Maze, ${bench.size.value.width} by ${bench.size.value.height}`);
  useEffect(() => {
    const controller = new AbortController();
    keepPainted(bench, canvas.current!, controller.signal);
    bindPointer(bench, canvas.current!, controller.signal);
    bindKeys(bench, controller.signal);
    return () => controller.abort();
  }, []);
  return (
    <div class="easel">
      <div
        ref={(element) => void (bench.board.current = element)}
        class="easel-grid"
        role="application"
        tabIndex={0}
        aria-label={label}
        aria-describedby="grid-help"
        data-tool={bench.tool.value.kind}
      >
        <canvas ref={canvas} />
        <Guides bench={bench} />
      </div>
      <p id="grid-help" hidden>
        Arrows move. Space paints, and so do the arrows with Shift. Delete erases. T tests. Question mark lists all
        keys.
      </p>
      <p class="sr-only" aria-live="polite">{bench.spoken}</p>
      <div class="easel-strip">
        <Verdict bench={bench} />
        {(["zoomOut", "zoomIn", "fit"] as const).map((name) => (
          <CommandButton key={name} bench={bench} name={name} class="bare" glyph={name} />
        ))}
      </div>
      <Notice bench={bench} />
    </div>
  );
}
