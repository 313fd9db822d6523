/** Score, board, lives and fruit, around the maze. The replay viewer shows them too. */
import { type ReadonlySignal, useComputed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { paintFruit } from "../../lib/browser/draw/fruit.ts";
import type { Pen } from "../../lib/browser/draw/pen.ts";
import { theme } from "../../lib/browser/themes/mod.ts";
import { RIGHT } from "../../lib/maze/grid.ts";
import { FRUITS } from "../../lib/rules/tuning.ts";
import { formatScore } from "../../lib/ui/format.ts";
import type { Scoreboard } from "./scoreboard.ts";

const MOST_ICONS = 6;
/** In maze pixels, and how much finer than that the icons are painted. */
const ICON = 14, DETAIL = 6;

/** A row of painted icons. It is an image because a second canvas on the page would add a layer to every frame. */
function Icons(
  { label, items, paint }: { label: string; items: number[]; paint(pen: Pen, item: number): void },
): JSX.Element | null {
  if (items.length === 0) return null;
  const size = ICON * DETAIL;
  const canvas = Object.assign(document.createElement("canvas"), { width: items.length * size, height: size });
  const pen = canvas.getContext("2d", { willReadFrequently: true })!;
  items.forEach((item, index) => {
    pen.setTransform(DETAIL, 0, 0, DETAIL, (index + 0.5) * size, size / 2);
    paint(pen, item);
  });
  return <img src={canvas.toDataURL()} alt={label} />;
}

function Lives({ lives }: Pick<Scoreboard, "lives">): JSX.Element {
  const { hero } = theme.value, items = Array(lives.value).fill(RIGHT).slice(-MOST_ICONS);
  return <Icons label={`Lives: ${lives.value}`} items={items} paint={(pen, heading) => hero(pen, heading, 0.6)} />;
}

function Fruit({ fruit }: Pick<Scoreboard, "fruit">): JSX.Element {
  const items = fruit.value.slice(-MOST_ICONS);
  return <Icons label={`Fruit: ${items.map((kind) => FRUITS[kind]).join(", ")}`} items={items} paint={paintFruit} />;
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
        <Lives lives={lives} />
        <Fruit fruit={fruit} />
      </div>
    </>
  );
}
