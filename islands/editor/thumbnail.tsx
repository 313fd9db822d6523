import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { analyse } from "../../lib/editor/analysis.ts";
import { viewOf, WHOLE_GRID } from "../../lib/editor/camera.ts";
import type { Drawing } from "../../lib/editor/drawing.ts";
import { sizeOf } from "../../lib/editor/rows.ts";
import { theme } from "../../lib/plumbing/themes/mod.ts";
import { createPainter } from "./painter.ts";

/** Device pixels to a tile. CSS scales the picture down to its frame. */
const DETAIL = 8;

/** A small picture of a drawing, which need not be playable. */
export function Thumbnail({ drawing: { rows, colour } }: { drawing: Pick<Drawing, "rows" | "colour"> }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const size = sizeOf(rows);
    const side = (Math.max(size.width, size.height) + 2) * DETAIL;
    const view = viewOf(WHOLE_GRID, size, { width: side, height: side, ratio: 1 });
    const paint = createPainter(canvas.current!.getContext("2d")!);
    paint(theme.peek(), view, { rows, colour, analysis: analyse(rows) });
  }, [rows, colour]);
  return <canvas ref={canvas} class="thumbnail" aria-hidden="true" />;
}
