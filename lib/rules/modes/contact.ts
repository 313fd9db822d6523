/** Heroes against heroes. They touch by pixels, not by cells, so that left and right are treated alike. */
import { type Grid, MARGIN, type Point, TILE } from "../../maze/grid.ts";

const TOUCH_PIXELS = 7;

/** The shorter way round, since tunnels wrap. */
function wrapped(pixels: number, tiles: number): number {
  const around = (tiles + 2 * MARGIN) * TILE;
  if (2 * pixels > around) return pixels - around;
  return 2 * pixels < -around ? pixels + around : pixels;
}

export function offsetTo(grid: Grid, from: Point, to: Point): Point {
  return { x: wrapped(to.x - from.x, grid.width), y: wrapped(to.y - from.y, grid.height) };
}

export function areTouching(grid: Grid, a: Point, b: Point): boolean {
  const across = Math.abs(wrapped(b.x - a.x, grid.width));
  return across <= TOUCH_PIXELS && across + Math.abs(wrapped(b.y - a.y, grid.height)) <= TOUCH_PIXELS;
}
