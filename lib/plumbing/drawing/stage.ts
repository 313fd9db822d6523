/**
 * A canvas that shows one maze, sharp at any size. A frame repaints only the places that something has left or entered.
 * The code runs too seldom for the JIT compiler to optimise it, so it uses plain loops and few calls.
 */
import { DOT, PELLET, type Point, TILE, tileOf } from "../../engine/maze/grid.ts";
import type { Maze } from "../../engine/maze/maze.ts";
import type { Theme } from "../themes/theme.ts";
import type { Painter } from "./pen.ts";
import { type Backdrop, DOT_VARIANTS, SpriteCache } from "./sprite-cache.ts";

/** A tiny maze is not blown up beyond the size that this many tiles would have. */
const FEWEST_TILES = 12;

/** With more sprites than this, one copy of the whole ground costs less than a copy for each. */
const MOST_RESTORED = 7;

/** Asking for the pixel ratio costs as much as drawing two sprites. */
const FRAMES_BETWEEN_RATIOS = 16;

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
   * may reach `radius` maze pixels from the origin, or `radiusY` up and down.
   */
  put(key: string, x: number, y: number, paint: Painter, radius?: number, alpha?: number, radiusY?: number): void;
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
  radiusY: number;
  /** Where it was drawn, in whole device pixels, so that it is copied and never blurred. */
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Gives the keys of a numbered set of sprites. They are cached, as making a key costs more than drawing its sprite. */
export function keysOf(name: string): (pose: number) => string {
  const keys: string[] = [];
  return (pose) => keys[pose] ??= name + pose;
}

/** The canvas takes the largest size that fits in `area` with a whole number of device pixels to a tile. */
export function createStage(canvas: HTMLCanvasElement, area: Element, signal: AbortSignal): Stage {
  // Not `desynchronized`: it saves a quarter of a frame's cost, but tears on some devices and shows nothing on others.
  const pen = canvas.getContext("2d", { alpha: false })!;
  /** The walls with the dots on them, from which a sprite's place is restored in one call. */
  const ground = new OffscreenCanvas(1, 1);
  const groundPen = ground.getContext("2d", { alpha: false })!;
  let cache: SpriteCache;
  let ratio = 0;
  let frames = 0;
  let stale = true;
  let resized = true;
  let penAlpha = 1;
  let sprites: Sprite[] = [];
  let sketches: Painter[] = [];
  let shown: Floor;
  let shownSprites: Sprite[] = [];
  let shownCells: Uint8Array;
  let sketched = false;

  const observer = new ResizeObserver(() => resized = true);
  observer.observe(area);
  signal.addEventListener("abort", () => {
    observer.disconnect();
    cache?.close();
  });
  // A phone that is short of memory may wipe every canvas, and text painted before the font arrived is in another.
  canvas.addEventListener("contextrestored", () => stale = true, { signal });
  document.fonts.addEventListener("loadingdone", () => stale = true, { signal });

  /** Returns whether the canvas had to be wiped. */
  function fit(theme: Theme, maze: Maze): boolean {
    stale ||= theme !== cache.theme || maze.width !== cache.maze.width || maze.height !== cache.maze.height;
    if (resized || ++frames % FRAMES_BETWEEN_RATIOS === 0) stale ||= ratio !== devicePixelRatio;
    if (!stale && !resized) return false;
    const { clientWidth: width, clientHeight: height } = area;
    const wanted = Math.min(width / maze.width, height / maze.height, Math.max(width, height) / FEWEST_TILES);
    const tile = Math.max(2, Math.floor(wanted * devicePixelRatio));
    resized = false;
    if (!stale && tile === cache.tile) return false;
    stale = false;
    ratio = devicePixelRatio;
    ground.width = canvas.width = maze.width * tile;
    ground.height = canvas.height = maze.height * tile;
    canvas.style.width = `${canvas.width / ratio}px`;
    canvas.style.height = `${canvas.height / ratio}px`;
    cache?.close();
    cache = new SpriteCache(maze, theme, tile);
    return true;
  }

  /** Some Safaris draw nothing at all if the source reaches past its picture, so the area is cut to fit. */
  function restore(fromX: number, fromY: number, toX: number, toY: number): void {
    const { maze, tile } = cache;
    const left = Math.max(0, fromX);
    const top = Math.max(0, fromY);
    const width = Math.min(maze.width * tile, toX) - left;
    const height = Math.min(maze.height * tile, toY) - top;
    if (width > 0 && height > 0) pen.drawImage(ground, left, top, width, height, left, top, width, height);
  }

  function layFood({ maze, cells, pelletsSmall }: Floor, cell: number): void {
    if (!(cells[cell] & (DOT | PELLET))) return;
    const { x, y } = tileOf(maze, cell);
    const { tile, dots, pellets } = cache;
    const food = cells[cell] & DOT ? dots[(x * 3 + y * 5 + (x >> 2)) % DOT_VARIANTS] : pellets[pelletsSmall ? 1 : 0];
    groundPen.drawImage(food, x * tile, y * tile);
  }

  function layGround(floor: Floor): void {
    groundPen.drawImage(cache.backdrop(floor.backdrop), 0, 0);
    shownCells = floor.cells.slice();
    shownCells.forEach((_, cell) => layFood(floor, cell));
  }

  /** Repaints the tiles whose dot or pellet has changed, and returns whether there were any. */
  function updateFood(floor: Floor): boolean {
    const { maze, cells } = floor;
    const pulsing = floor.pelletsSmall === shown.pelletsSmall ? 0 : PELLET;
    const { tile } = cache;
    if (!pulsing && cells === shown.cells && floor.dotsLeft === shown.dotsLeft) return false;
    const changed: Point[] = [];
    for (let cell = 0; cell < cells.length; cell++) {
      if (cells[cell] === shownCells[cell] && !(cells[cell] & pulsing)) continue;
      const { x, y } = tileOf(maze, cell);
      const left = x * tile;
      const top = y * tile;
      shownCells[cell] = cells[cell];
      groundPen.drawImage(cache.backdrop(floor.backdrop), left, top, tile, tile, left, top, tile, tile);
      layFood(floor, cell);
      changed.push({ x: left, y: top });
    }
    // Only now: changing the ground after drawing from it would make the browser copy all of it.
    changed.forEach(({ x, y }) => restore(x, y, x + tile, y + tile));
    return changed.length > 0;
  }

  function hasMoved({ key, x, y, alpha }: Sprite, index: number): boolean {
    const before = shownSprites[index];
    return before.x !== x || before.y !== y || before.alpha !== alpha || before.key !== key;
  }

  /** Clears the way for this frame's sprites, and returns false if the frame is the same as the last. */
  function clear(theme: Theme, floor: Floor): boolean {
    const wiped = fit(theme, floor.maze);
    // Not `maze` itself, which in Rush is also replaced when only its fruit has moved.
    const newWalls = floor.maze.rows !== cache.maze.rows;
    if (newWalls) cache.changeMaze(floor.maze);
    const afresh = wiped || newWalls || floor.backdrop !== shown.backdrop;
    if (afresh) layGround(floor);
    const foodChanged = !afresh && updateFood(floor);
    if (afresh || sketched || sketches.length > 0) pen.drawImage(ground, 0, 0);
    else if (!foodChanged && sprites.length === shownSprites.length && !sprites.some(hasMoved)) return false;
    else if (shownSprites.length > MOST_RESTORED) pen.drawImage(ground, 0, 0);
    else for (const { left, top, right, bottom } of shownSprites) restore(left, top, right, bottom);
    return true;
  }

  function drawSketch(paint: Painter): void {
    pen.save();
    pen.scale(cache.tile / TILE, cache.tile / TILE);
    paint(pen);
    pen.restore();
  }

  function fade(wanted: number): void {
    if (wanted !== penAlpha) pen.globalAlpha = penAlpha = wanted;
  }

  function drawSprite(sprite: Sprite): void {
    const scale = cache.tile / TILE;
    const width = 2 * Math.ceil(sprite.radius * scale);
    const height = 2 * Math.ceil(sprite.radiusY * scale);
    sprite.left = Math.round(sprite.x * scale) - width / 2;
    sprite.top = Math.round(sprite.y * scale) - height / 2;
    sprite.right = sprite.left + width;
    sprite.bottom = sprite.top + height;
    fade(sprite.alpha);
    pen.drawImage(cache.sprite(sprite.key, width, height, sprite.paint), sprite.left, sprite.top);
  }

  return {
    put(key, x, y, paint, radius = 8, alpha = 1, radiusY = radius) {
      sprites.push({ key, x, y, paint, radius, alpha, radiusY, left: 0, top: 0, right: 0, bottom: 0 });
    },
    sketch: (paint) => void sketches.push(paint),
    show(theme, floor) {
      if (clear(theme, floor)) {
        sketches.forEach(drawSketch);
        sprites.forEach(drawSprite);
        fade(1);
        shownSprites = sprites;
      }
      shown = floor;
      sketched = sketches.length > 0;
      sprites = [];
      sketches = [];
    },
  };
}
