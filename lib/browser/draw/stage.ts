/**
 * A canvas that shows one maze, sharp at any size. The walls are painted once, characters are painted once for each
 * pose, and a frame touches only the tiles that something has left or entered.
 */
import { cellAt, DOT, PELLET, TILE } from "../../maze/grid.ts";
import type { Maze } from "../../maze/maze.ts";
import { doorPath, wallPath } from "../../maze/outline.ts";
import type { Theme } from "../themes/theme.ts";
import { type Painter, type Pen, stroke } from "./pen.ts";

/** A tiny maze is not blown up beyond the size that this many tiles would have. */
const FEWEST_TILES = 12;

/** Everything that is under the characters. */
export interface Floor {
  maze: Maze;
  /** Which dots are left; null shows an empty stage of the maze's size. */
  cells: Uint8Array | null;
  lit: boolean;
  pelletsSmall: boolean;
}

export interface Stage {
  /**
   * Adds a sprite to the next frame, centred on a maze pixel. `paint` runs only the first time that `key` is seen, and
   * may reach `radius` maze pixels from the origin.
   */
  put(key: string, x: number, y: number, paint: Painter, radius?: number, alpha?: number): void;
  /** Adds free drawing in maze pixels, under the sprites. It costs a whole repaint. */
  sketch(paint: Painter): void;
  /** Shows the frame. */
  show(theme: Theme, floor: Floor): void;
}

interface Sprite {
  key: string;
  x: number;
  y: number;
  paint: Painter;
  radius: number;
  alpha: number;
}

function picture(width: number, height: number, paint: Painter): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  paint(canvas.getContext("2d")!);
  return canvas;
}

/** The canvas takes the largest size that fits in `room` with a whole number of device pixels to a tile. */
export function createStage(canvas: HTMLCanvasElement, room: Element, signal: AbortSignal): Stage {
  const pen: Pen = canvas.getContext("2d", { alpha: false })!;
  const pictures = new Map<string, HTMLCanvasElement>();
  let roomWidth = room.clientWidth, roomHeight = room.clientHeight, ratio = 0, tile = 0;
  let sprites: Sprite[] = [], shownSprites: Sprite[] = [], sketches: Painter[] = [];
  let shownTheme: Theme | undefined, shown: Floor | undefined, shownCells = new Uint8Array(), spoiled = true;

  const observer = new ResizeObserver(([{ contentRect }]) => ({ width: roomWidth, height: roomHeight } = contentRect));
  observer.observe(room);
  signal.addEventListener("abort", () => observer.disconnect());
  // A phone that is short of memory may wipe every canvas, and text painted before the font arrived is in another.
  const paintAfresh = (): void => shownTheme = undefined;
  canvas.addEventListener("contextrestored", paintAfresh, { signal });
  document.fonts.addEventListener("loadingdone", paintAfresh, { signal });

  const cached = (key: string, make: () => HTMLCanvasElement): HTMLCanvasElement =>
    pictures.get(key) ?? pictures.set(key, make()).get(key)!;

  const stamp = (key: string, size: number, paint: Painter): HTMLCanvasElement =>
    cached(key, () =>
      picture(size, size, (pen) => {
        pen.setTransform(tile / TILE, 0, 0, tile / TILE, size / 2, size / 2);
        paint(pen);
      }));

  const backdrop = (theme: Theme, { maze, cells, lit }: Floor): HTMLCanvasElement =>
    cached(!cells ? "empty" : lit ? "lit walls" : "walls", () =>
      picture(canvas.width, canvas.height, (pen) => {
        pen.fillStyle = theme.background;
        pen.fillRect(0, 0, canvas.width, canvas.height);
        if (!cells) return;
        pen.scale(tile / TILE, tile / TILE);
        stroke(pen, theme.highlight, 0.9, doorPath(maze.rows));
        theme.walls(pen, new Path2D(wallPath(maze.rows)), maze.colour, lit);
      }));

  /** Repaints the floor of a block of tiles, from the first column and row up to but not including the second. */
  function restore(theme: Theme, floor: Floor, left: number, top: number, right: number, bottom: number): void {
    const { maze, cells, pelletsSmall } = floor;
    left = Math.max(0, left), right = Math.min(maze.width, right);
    top = Math.max(0, top), bottom = Math.min(maze.height, bottom);
    if (left >= right || top >= bottom) return;
    const box = [left * tile, top * tile, (right - left) * tile, (bottom - top) * tile] as const;
    pen.drawImage(backdrop(theme, floor), ...box, ...box);
    for (let y = top; cells && y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const food = cells[cellAt(maze, x, y)], variant = (x * 3 + y * 5 + (x >> 2)) & 3;
        if (food & DOT) {
          pen.drawImage(stamp(`dot${variant}`, tile, (pen) => theme.dot(pen, variant)), x * tile, y * tile);
        }
        if (!(food & PELLET)) continue;
        const pellet = stamp(`pellet${pelletsSmall}`, tile, (pen) => {
          if (pelletsSmall) pen.scale(0.72, 0.72);
          theme.pellet(pen);
        });
        pen.drawImage(pellet, x * tile, y * tile);
      }
    }
  }

  /** Returns whether the canvas had to be wiped. */
  function fit(theme: Theme, maze: Maze): boolean {
    const wanted = Math.min(
      roomWidth / maze.width,
      roomHeight / maze.height,
      Math.max(roomWidth, roomHeight) / FEWEST_TILES,
    );
    const size = Math.max(2, Math.floor(wanted * devicePixelRatio));
    if (size === tile && ratio === devicePixelRatio && theme === shownTheme && maze === shown?.maze) return false;
    tile = size, ratio = devicePixelRatio, shownTheme = theme;
    canvas.style.width = `${(canvas.width = maze.width * tile) / ratio}px`;
    canvas.style.height = `${(canvas.height = maze.height * tile) / ratio}px`;
    pictures.clear();
    return true;
  }

  /** Restores the tiles whose dot or pellet has changed, and returns whether there were any. */
  function restoreFood(theme: Theme, floor: Floor): boolean {
    const { maze, cells } = floor, pulsing = floor.pelletsSmall === shown!.pelletsSmall ? 0 : PELLET;
    let changed = false;
    for (let y = 0; cells && y < maze.height; y++) {
      for (let x = 0, cell = cellAt(maze, 0, y); x < maze.width; x++, cell++) {
        if (cells[cell] === shownCells[cell] && !(cells[cell] & pulsing)) continue;
        shownCells[cell] = cells[cell];
        restore(theme, floor, x, y, x + 1, y + 1);
        changed = true;
      }
    }
    return changed;
  }

  function hasMoved(sprite: Sprite, index: number): boolean {
    const { key, x, y, alpha } = shownSprites[index];
    return sprite.key !== key || sprite.x !== x || sprite.y !== y || sprite.alpha !== alpha;
  }

  /** Clears the way for this frame's sprites, and returns false if the frame is the same as the last. */
  function clear(theme: Theme, floor: Floor): boolean {
    const { maze, cells, lit } = floor;
    if (fit(theme, maze) || spoiled || sketches.length > 0 || lit !== shown!.lit || !cells !== !shown!.cells) {
      shownCells = new Uint8Array(cells ?? []);
      restore(theme, floor, 0, 0, maze.width, maze.height);
      return true;
    }
    if (!restoreFood(theme, floor) && sprites.length === shownSprites.length && !sprites.some(hasMoved)) return false;
    for (const { x, y, radius } of shownSprites) {
      // Rounding to device pixels can take a sprite a little past its radius.
      const reach = radius / TILE + 1.5 / tile, [across, down] = [x / TILE, y / TILE];
      const [left, top] = [Math.floor(across - reach), Math.floor(down - reach)];
      restore(theme, floor, left, top, Math.ceil(across + reach), Math.ceil(down + reach));
    }
    return true;
  }

  return {
    put: (key, x, y, paint, radius = 8, alpha = 1) => void sprites.push({ key, x, y, paint, radius, alpha }),
    sketch: (paint) => void sketches.push(paint),
    show(theme, floor) {
      if (clear(theme, floor)) {
        const scale = tile / TILE;
        for (const paint of sketches) {
          pen.save();
          pen.scale(scale, scale);
          paint(pen);
          pen.restore();
        }
        for (const { key, x, y, paint, radius, alpha } of sprites) {
          const half = Math.ceil(radius * scale);
          pen.globalAlpha = alpha;
          pen.drawImage(stamp(key, 2 * half, paint), Math.round(x * scale) - half, Math.round(y * scale) - half);
        }
        pen.globalAlpha = 1;
      }
      spoiled = sketches.length > 0;
      [shown, shownSprites, sprites, sketches] = [floor, sprites, [], []];
    },
  };
}
