/**
 * A half being rebuilt. The rules change it in one tick, so a picture of the old walls is laid over it and swept away
 * from the middle outwards, which is faster than the hero can come and in the order that he will need the new ones.
 */
import { TILE } from "../../../maze/grid.ts";
import type { Maze } from "../../../maze/maze.ts";
import { RUSH_EVENT, rushOf } from "../../../rules/rush/state.ts";
import { prefersStillness } from "../../screen.ts";
import type { Theme } from "../../themes/theme.ts";
import { type Pen, stroke } from "../pen.ts";
import type { Stage } from "../stage.ts";
import type { Part } from "./part.ts";

const SWEEP_TICKS = 30, FADE_TICKS = 12;
/** In pixels: how far the middle of the front is ahead of its ends, and the dark gap before it. */
const POINT = 36, GAP = 12;

export function createRebuild(stage: Stage, canvas: HTMLCanvasElement): Part {
  const picture = new OffscreenCanvas(1, 1);
  let before: Maze | undefined, sweep: { side: number; tick: number; maze: Maze } | null = null;

  /** The stage is shown bare, between frames, so that no character is in the picture. */
  function photograph(theme: Theme, maze: Maze, side: number): void {
    const cells = new Uint8Array(maze.cells.length);
    stage.show(theme, { maze, cells, dotsLeft: 0, backdrop: "walls", pelletsSmall: false });
    picture.width = canvas.width / 2;
    picture.height = canvas.height;
    picture.getContext("2d", { alpha: false })!.drawImage(canvas, -side * picture.width, 0);
  }

  function paint(pen: Pen, theme: Theme, { side, maze }: NonNullable<typeof sweep>, done: number): void {
    const width = maze.width * TILE / 2, height = maze.height * TILE, outwards = side ? 1 : -1;
    const showOld = (): void => pen.drawImage(picture, side * width, 0, width, height);
    if (prefersStillness()) {
      pen.globalAlpha = 1 - done;
      return showOld();
    }
    const front = (ahead: number): string => {
      const tip = width + outwards * (done * (width + POINT + GAP) + ahead), ends = tip - outwards * POINT;
      return `M${ends} 0L${tip} ${height / 2}L${ends} ${height}`;
    };
    pen.clip(new Path2D(`M${side * width} 0h${width}V${height}h${-width}Z`));
    pen.save();
    pen.clip(new Path2D(`${front(0)}H${side * 2 * width}V0Z`));
    showOld();
    pen.restore();
    stroke(pen, theme.background, GAP, front(GAP / 2));
    stroke(pen, `${theme.highlight}38`, 9, front(-4));
    stroke(pen, theme.highlight, 1.6, front(0));
    pen.setLineDash([9, 7, 3, 12, 16, 5]);
    pen.lineDashOffset = done * 160;
    stroke(pen, "#fff", 0.7, front(GAP / 2));
  }

  return {
    forget() {
      before = undefined;
      sweep = null;
    },
    follow(game, theme) {
      if (game.events & RUSH_EVENT.rebuilt && before) {
        sweep = { side: rushOf(game).lastRebuilt, tick: game.tick, maze: game.maze };
        photograph(theme, before, sweep.side);
      }
      before = game.maze;
    },
    put(theme, now) {
      const shown = sweep;
      if (!shown) return;
      const done = (now - shown.tick) / (prefersStillness() ? FADE_TICKS : SWEEP_TICKS);
      if (done < 1) stage.sketch((pen) => paint(pen, theme, shown, done));
    },
  };
}
