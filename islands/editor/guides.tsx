/** What the editor draws over the maze, measured in tiles. */
import type { JSX } from "preact";
import { houseFloorAt } from "../../lib/editor/house.ts";
import { type Area, grow } from "../../lib/editor/rows.ts";
import { reflect } from "../../lib/editor/tools.ts";
import { DX, DY, type Point } from "../../lib/engine/maze/grid.ts";
import type { EditorState } from "./state.ts";

function box({ x, y, width, height }: Area): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

/** Greys the blank rows and columns that the game leaves out, and points out of each tunnel. */
function Edges({ editor: { draft, size } }: { editor: EditorState }): JSX.Element {
  const { bounds, tunnels } = draft.analysis.value;
  const arrows = tunnels.map(({ x, y, heading }) => {
    const dx = DX[heading];
    const dy = DY[heading];
    return `M${x + 0.5 + dx} ${y + 0.5 + dy}l${-0.4 * dx - 0.3 * dy} ${-0.4 * dy - 0.3 * dx} ${0.6 * dy} ${0.6 * dx}z`;
  });
  return (
    <>
      <path class="left-out" d={box({ x: 0, y: 0, ...size.value }) + box(bounds)} />
      <path class="tunnel" d={arrows.join("")} />
    </>
  );
}

/** Tiles in reading order, with neighbours in a row joined up. */
function runsOf(tiles: Point[]): Area[] {
  const runs: Area[] = [];
  for (const { x, y } of tiles) {
    const last = runs.at(-1);
    if (last?.y === y && last.x + last.width === x) last.width++;
    else runs.push({ x, y, width: 1, height: 1 });
  }
  return runs;
}

/** Marks the tiles that have a problem. One wall can strand every dot, and the canvas would then be painted whole. */
function Faults({ editor: { draft } }: { editor: EditorState }): JSX.Element {
  const runs = draft.verdict.value.faults.flatMap(({ tiles }) => runsOf(tiles));
  return <path class="faults" fill="url(#fault-mark)" d={runs.map(box).join("")} />;
}

function Cursor({ editor: { cursor, cursorShown, tool, draft, size } }: { editor: EditorState }): JSX.Element | null {
  if (!cursorShown.value) return null;
  const { kind } = tool.value;
  const floor = kind === "house" && houseFloorAt(size.value, cursor.value);
  const [own, ...reflections] = reflect(size.value, cursor.value, draft.mirror.value)
    .map((tile) => box({ ...tile, width: 1, height: 1 }));
  return (
    <>
      {floor && <path class="echo" d={box(grow(floor, 1))} />}
      {kind === "brush" && <path class="echo" d={reflections.join("")} />}
      <path class="cursor" d={own} />
    </>
  );
}

export function Guides({ editor }: { editor: EditorState }): JSX.Element | null {
  const { x, y, tileSize, pane } = editor.view.value;
  const { width, height } = editor.size.value;
  const { leftRight, topBottom } = editor.draft.mirror.value;
  if (pane.width === 0) return null;
  const columns = Array.from({ length: width + 1 }, (_, x) => `M${x} 0V${height}`);
  const rows = Array.from({ length: height + 1 }, (_, y) => `M0 ${y}H${width}`);
  return (
    <svg class="guides" aria-hidden="true">
      <pattern id="fault-mark" width="1" height="1" patternUnits="userSpaceOnUse">
        <rect x="0.0625" y="0.0625" width="0.875" height="0.875" />
      </pattern>
      <g transform={`translate(${x} ${y}) scale(${tileSize})`}>
        <Faults editor={editor} />
        <path class="lattice" d={[...columns, ...rows].join("")} />
        {leftRight && <path class="axis" d={`M${width / 2} 0V${height}`} />}
        {topBottom && <path class="axis" d={`M0 ${height / 2}H${width}`} />}
        <Edges editor={editor} />
        <Cursor editor={editor} />
      </g>
    </svg>
  );
}
