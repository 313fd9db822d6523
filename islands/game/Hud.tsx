/** Score, board, lives and fruit, around the maze. The replay viewer shows them too. */
import { type ReadonlySignal, useComputed, useSignalEffect } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { paintFruit } from "../../lib/browser/draw/fruit.ts";
import type { Pen } from "../../lib/browser/draw/pen.ts";
import { theme } from "../../lib/browser/themes/mod.ts";
import { RIGHT } from "../../lib/maze/grid.ts";
import { FRUITS } from "../../lib/rules/tuning.ts";
import { formatScore } from "../../lib/ui/format.ts";
import type { Scoreboard } from "./scoreboard.ts";

const MOST_ICONS = 6;
/** In maze pixels, and how much finer than that the icons are painted. */
const ICON = 14, DETAIL = 8;

/** A row of painted icons. `items` may read signals. */
function Icons(
  { label, items, paint }: { label: string; items(): number[]; paint(pen: Pen, item: number): void },
): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useSignalEffect(() => {
    const shown = items().slice(-MOST_ICONS), pen = canvas.current!.getContext("2d")!;
    pen.canvas.width = Math.max(1, shown.length * ICON * DETAIL);
    shown.forEach((item, index) => {
      pen.setTransform(DETAIL, 0, 0, DETAIL, (index + 0.5) * ICON * DETAIL, ICON * DETAIL / 2);
      paint(pen, item);
    });
  });
  return <canvas ref={canvas} height={ICON * DETAIL} role="img" aria-label={label} />;
}

export function Stat({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** `best` is the score to beat, under whatever label. */
export function Hud(
  { scoreboard, best, bestLabel }: { scoreboard: Scoreboard; best: ReadonlySignal<number>; bestLabel: string },
): JSX.Element {
  const { score, board, lives, fruit } = scoreboard;
  return (
    <>
      <dl class="stats">
        <Stat label="Score">{useComputed(() => formatScore(score.value))}</Stat>
        <Stat label={bestLabel}>{useComputed(() => formatScore(Math.max(score.value, best.value)))}</Stat>
        <Stat label="Board">{board}</Stat>
      </dl>
      <div class="shelf">
        <Icons
          label={`Lives: ${lives.value}`}
          items={() => Array(lives.value).fill(RIGHT)}
          paint={(pen, heading) => theme.value.hero(pen, heading, 0.6)}
        />
        <Icons
          label={`Fruit: ${fruit.value.slice(-MOST_ICONS).map((kind) => FRUITS[kind]).join(", ") || "none"}`}
          items={() => fruit.value}
          paint={paintFruit}
        />
      </div>
    </>
  );
}
