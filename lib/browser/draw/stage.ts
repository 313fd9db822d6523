/**
 * A canvas that shows one maze, sharp at any size. A frame touches only the tiles that something has left or entered.
 * It runs too seldom for the compiler to optimise it, so it keeps to plain loops and few calls.
 */
import { cellAt, DOT, PELLET, TILE, tileOf } from "../../maze/grid.ts";
import type { Maze } from "../../maze/maze.ts";
import type { Theme } from "../themes/theme.ts";
import type { Painter } from "./pen.ts";
import { type Backdrop, DOT_VARIANTS, Wardrobe } from "./wardrobe.ts";

/** A tiny maze is not blown up beyond the size that this many tiles would have. */
const FEWEST_TILES = 12;

/** Everything that is under the characters. */
export interface Floor {
  maze: Maze;
  backdrop: Backdrop;
  /** Which dots are left, and how many. */
  cells: Uint8Array;
  dotsLeft: number;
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
  /** Where it was drawn, in whole device pixels, so that it is copied and never blurred. */
  left: number;
  top: number;
  size: number;
}

/** The canvas takes the largest size that fits in `room` with a whole number of device pixels to a tile. */
export function createStage(canvas: HTMLCanvasElement, room: Element, signal: AbortSignal): Stage {
  const pen = canvas.getContext("2d", { alpha: false })!;
  let wardrobe: Wardrobe, backdrop: ImageBitmap, ratio = 0, stale = true, resized = true;
  let sprites: Sprite[] = [], sketches: Painter[] = [];
  let shown: Floor, shownSprites: Sprite[] = [], shownCells: Uint8Array, sketched = false;

  const observer = new ResizeObserver(() => resized = true);
  observer.observe(room);
  signal.addEventListener("abort", () => (observer.disconnect(), wardrobe?.close()));
  // A phone that is short of memory may wipe every canvas, and text painted before the font arrived is in another.
  canvas.addEventListener("contextrestored", () => stale = true, { signal });
  document.fonts.addEventListener("loadingdone", () => stale = true, { signal });

  /** Returns whether the canvas had to be wiped. */
  function fit(theme: Theme, maze: Maze): boolean {
    stale ||= theme !== wardrobe.theme || maze !== wardrobe.maze || ratio !== devicePixelRatio;
    if (!stale && !resized) return false;
    const { clientWidth: width, clientHeight: height } = room;
    const wanted = Math.min(width / maze.width, height / maze.height, Math.max(width, height) / FEWEST_TILES);
    const tile = Math.max(2, Math.floor(wanted * devicePixelRatio));
    resized = false;
    if (!stale && tile === wardrobe.tile) return false;
    stale = false, ratio = devicePixelRatio;
    canvas.style.width = `${(canvas.width = maze.width * tile) / ratio}px`;
    canvas.style.height = `${(canvas.height = maze.height * tile) / ratio}px`;
    wardrobe?.close();
    wardrobe = new Wardrobe(maze, theme, tile);
    return true;
  }

  /** Repaints the floor of every tile that a square of device pixels touches. */
  function restore(floor: Floor, fromX: number, fromY: number, size: number): void {
    const { maze, cells } = floor, { tile } = wardrobe;
    const left = Math.max(0, fromX / tile | 0), right = Math.min(maze.width, Math.ceil((fromX + size) / tile));
    const top = Math.max(0, fromY / tile | 0), bottom = Math.min(maze.height, Math.ceil((fromY + size) / tile));
    const width = (right - left) * tile, height = (bottom - top) * tile;
    if (width <= 0 || height <= 0) return;
    pen.drawImage(backdrop, left * tile, top * tile, width, height, left * tile, top * tile, width, height);
    for (let y = top; y < bottom; y++) {
      for (let x = left, cell = cellAt(maze, x, y); x < right; x++, cell++) {
        if (cells[cell] & DOT) {
          pen.drawImage(wardrobe.dots[(x * 3 + y * 5 + (x >> 2)) % DOT_VARIANTS], x * tile, y * tile);
        } else if (cells[cell] & PELLET) {
          pen.drawImage(wardrobe.pellets[floor.pelletsSmall ? 1 : 0], x * tile, y * tile);
        }
      }
    }
  }

  /** Restores the tiles whose dot or pellet has changed, and returns whether there may have been any. */
  function restoreFood(floor: Floor): boolean {
    const { maze, cells } = floor, pulsing = floor.pelletsSmall === shown.pelletsSmall ? 0 : PELLET;
    if (!pulsing && cells === shown.cells && floor.dotsLeft === shown.dotsLeft) return false;
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] === shownCells[cell] && !(cells[cell] & pulsing)) continue;
      const { x, y } = tileOf(maze, cell);
      shownCells[cell] = cells[cell];
      restore(floor, x * wardrobe.tile, y * wardrobe.tile, 1);
    }
    return true;
  }

  function hasMoved({ key, x, y, alpha }: Sprite, index: number): boolean {
    const before = shownSprites[index];
    return before.x !== x || before.y !== y || before.alpha !== alpha || before.key !== key;
  }

  /** Clears the way for this frame's sprites, and returns false if the frame is the same as the last. */
  function clear(theme: Theme, floor: Floor): boolean {
    if (fit(theme, floor.maze) || sketched || sketches.length > 0 || floor.backdrop !== shown.backdrop) {
      backdrop = wardrobe.backdrop(floor.backdrop);
      shownCells = floor.cells.slice();
      restore(floor, 0, 0, Infinity);
      return true;
    }
    if (!restoreFood(floor) && sprites.length === shownSprites.length && !sprites.some(hasMoved)) return false;
    shownSprites.forEach(({ left, top, size }) => restore(floor, left, top, size));
    return true;
  }

  function drawSketch(paint: Painter): void {
    pen.save();
    pen.scale(wardrobe.tile / TILE, wardrobe.tile / TILE);
    paint(pen);
    pen.restore();
  }

  function drawSprite(sprite: Sprite): void {
    const scale = wardrobe.tile / TILE, half = Math.ceil(sprite.radius * scale);
    sprite.left = Math.round(sprite.x * scale) - half;
    sprite.top = Math.round(sprite.y * scale) - half;
    sprite.size = 2 * half;
    if (sprite.alpha < 1) pen.globalAlpha = sprite.alpha;
    pen.drawImage(wardrobe.sprite(sprite.key, sprite.size, sprite.paint), sprite.left, sprite.top);
    if (sprite.alpha < 1) pen.globalAlpha = 1;
  }

  return {
    put(key, x, y, paint, radius = 8, alpha = 1) {
      sprites.push({ key, x, y, paint, radius, alpha, left: 0, top: 0, size: 0 });
    },
    sketch: (paint) => void sketches.push(paint),
    show(theme, floor) {
      if (clear(theme, floor)) {
        sketches.forEach(drawSketch);
        sprites.forEach(drawSprite);
        shownSprites = sprites;
      }
      shown = floor, sketched = sketches.length > 0;
      sprites = [], sketches = [];
    },
  };
}
