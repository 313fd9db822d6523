/**
 * Paints a drawing with the game's own art. Glowing walls are too slow to paint whole on every move of a stroke, so
 * the grid is cut into blocks, and only those that have changed are painted again.
 */
import type { View } from "../../lib/editor/camera.ts";
import { contains, grow, type Rows, type Size, sizeOf } from "../../lib/editor/rows.ts";
import { type Point, TILE } from "../../lib/engine/maze/grid.ts";
import { doorPath, wallPath } from "../../lib/engine/maze/outline.ts";
import { type Painter, type Pen, stroke } from "../../lib/plumbing/drawing/pen.ts";
import type { Theme } from "../../lib/plumbing/themes/theme.ts";
import { figuresOf, layersOf, paintTile, type Subject } from "./layers.ts";

const BLOCK = 8;
/** How far, in tiles, a wall can change its neighbours' curves and glow. */
const WALL_REACH = 2;
/** Enough for the walls of the largest maze, so that panning paints none twice. */
const MAX_PICTURES = 120;

/** A block's tiles and `reach` more all round, as lines of text. What lies off the grid is blank. */
function cut(layer: Rows, { x, y }: Point, reach: number): string {
  const indent = " ".repeat(Math.max(0, reach - x));
  let text = "";
  for (let row = y - reach; row < y + BLOCK + reach; row++) {
    text += `${indent}${layer[row]?.slice(Math.max(0, x - reach), x + BLOCK + reach) ?? ""}\n`;
  }
  return text;
}

/** Makes the function that paints onto one canvas. */
export function createPainter(pen: Pen): (theme: Theme, view: View, subject: Subject) => void {
  const pictures = new Map<string, HTMLCanvasElement>();
  /** What the canvas shows now: its framing, and a description of each block. */
  let framing = "";
  let shownTheme: Theme | undefined;
  const shown = new Map<string, string>();
  /** In device pixels. */
  let tile = 0;
  // A phone that is short of memory may wipe every canvas.
  pen.canvas.addEventListener("contextrestored", () => shownTheme = undefined);

  /** A picture of so many tiles, painted in maze pixels around its middle. */
  function picture(key: string, across: number, down: number, paint: Painter): HTMLCanvasElement {
    if (!pictures.has(key)) {
      const width = across * tile;
      const height = down * tile;
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      const inner = canvas.getContext("2d")!;
      inner.setTransform(tile / TILE, 0, 0, tile / TILE, width / 2, height / 2);
      paint(inner);
      pictures.set(key, canvas);
    }
    return pictures.get(key)!;
  }

  function showWalls(theme: Theme, colour: string, tiles: string): void {
    const walls = picture(colour + tiles, BLOCK, BLOCK, (pen) => {
      const rows = tiles.split("\n");
      const middle = (BLOCK / 2 + WALL_REACH) * TILE;
      pen.translate(-middle, -middle);
      pen.fillStyle = theme.background;
      pen.fillRect(0, 0, 2 * middle, 2 * middle);
      stroke(pen, theme.highlight, 0.9, doorPath(rows));
      theme.walls(pen, new Path2D(wallPath(rows)), colour, false);
    });
    pen.drawImage(walls, 0, 0);
  }

  function strip(theme: Theme, kind: string): HTMLCanvasElement {
    return picture(kind, BLOCK, 1, (pen) => {
      for (let x = 0; x < BLOCK; x++) {
        pen.setTransform(tile / TILE, 0, 0, tile / TILE, (x + 0.5) * tile, tile / 2);
        paintTile(pen, theme, kind);
      }
    });
  }

  function showTiles(theme: Theme, tiles: string): void {
    tiles.split("\n").forEach((row, y) => {
      // A run of like tiles is one copy, from a strip that is full of them.
      for (const { 0: run, 1: kind, index: x } of row.matchAll(/(\S)\1*/g)) {
        const width = run.length * tile;
        pen.drawImage(strip(theme, kind), 0, 0, width, tile, x * tile, y * tile, width, tile);
      }
    });
  }

  /** Wipes the canvas if the view or the theme has changed, and returns where the grid's corner is on it. */
  function frame(theme: Theme, { tileSize, x, y, pane }: View, grid: Size): Point {
    const { ratio } = pane;
    const size = Math.round(tileSize * ratio);
    const width = Math.floor(pane.width * ratio);
    const height = Math.floor(pane.height * ratio);
    const wanted = [size, x, y, width, height, grid.width, grid.height].join();
    if (size !== tile || theme !== shownTheme) pictures.clear();
    if (wanted !== framing || theme !== shownTheme) {
      shown.clear();
      Object.assign(pen.canvas, { width, height });
      pen.fillStyle = theme.background;
      pen.fillRect(0, 0, width, height);
    }
    for (const oldest of [...pictures.keys()].slice(0, -MAX_PICTURES)) pictures.delete(oldest);
    tile = size;
    framing = wanted;
    shownTheme = theme;
    return { x: Math.round(x * ratio), y: Math.round(y * ratio) };
  }

  return (theme, view, subject) => {
    const { rows, colour, analysis } = subject;
    const grid = sizeOf(rows);
    const corner = frame(theme, view, grid);
    const layers = layersOf(subject);
    const figures = figuresOf(theme, analysis);
    const side = BLOCK * tile;
    // Blocks start a tile outside the grid, where glow and characters overhang it.
    for (let y = -1; y <= grid.height; y += BLOCK) {
      for (let x = -1; x <= grid.width; x += BLOCK) {
        const left = corner.x + x * tile;
        const top = corner.y + y * tile;
        if (left <= -side || top <= -side || left >= pen.canvas.width || top >= pen.canvas.height) continue;
        const walls = cut(layers.walls, { x, y }, WALL_REACH);
        const floor = cut(layers.floor, { x, y }, 0);
        const near = figures.filter((at) => contains(grow({ x, y, width: BLOCK, height: BLOCK }, 2), at.x, at.y));
        const description = colour + walls + floor + JSON.stringify(near);
        if (shown.get(`${x},${y}`) === description) continue;
        shown.set(`${x},${y}`, description);

        pen.save();
        pen.translate(left, top);
        if (near.length) pen.clip(new Path2D(`M0 0H${side}V${side}H0z`));
        showWalls(theme, colour, walls);
        showTiles(theme, floor);
        for (const at of near) {
          const image = picture(at.key, 2, 2, at.paint);
          pen.drawImage(image, Math.floor((at.x - x - 0.5) * tile), Math.floor((at.y - y - 0.5) * tile));
        }
        pen.restore();
      }
    }
  };
}
