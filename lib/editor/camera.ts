/** Which part of the grid is on show. Lengths are CSS pixels unless they say otherwise. */
import type { Point } from "../maze/grid.ts";
import { clamp, type Size } from "./rows.ts";

/** Room around the grid for the tunnels' arrows and for characters, which overhang their tiles. */
const BORDER_TILES = 0.75;
const LARGEST_TILE = 64;

/** What the player asked for. `zoom` is 1 when the whole grid fits, and `centre` is in tiles. */
export interface Camera {
  zoom: number;
  centre: Point;
}

export const WHOLE_GRID: Camera = { zoom: 1, centre: { x: 0, y: 0 } };

/** A camera, kept within a grid and a window. `x` and `y` are where the grid's top left corner falls. */
export interface View extends Camera, Point {
  tileSize: number;
  maxZoom: number;
  window: Size;
}

export function viewOf(camera: Camera, grid: Size, window: Size): View {
  const fit = (side: keyof Size): number => window[side] / (grid[side] + 2 * BORDER_TILES);
  const smallest = Math.min(fit("width"), fit("height"), LARGEST_TILE), maxZoom = LARGEST_TILE / smallest;
  const zoom = clamp(camera.zoom, 1, maxZoom), tileSize = smallest * zoom;
  const within = (wanted: number, side: keyof Size): number => {
    const nearest = Math.min(window[side] / 2 / tileSize - BORDER_TILES, grid[side] / 2);
    return clamp(wanted, nearest, grid[side] - nearest);
  };
  const centre = { x: within(camera.centre.x, "width"), y: within(camera.centre.y, "height") };
  const x = window.width / 2 - centre.x * tileSize, y = window.height / 2 - centre.y * tileSize;
  return { zoom, centre, tileSize, maxZoom, window, x, y };
}

export function tileAt(view: View, { x, y }: Point): Point {
  return { x: Math.floor((x - view.x) / view.tileSize), y: Math.floor((y - view.y) / view.tileSize) };
}

/** Zooms by a factor, and brings what was at `from` in the window to `to`: a pinch, a drag or a turn of the wheel. */
export function moveCamera(view: View, from: Point, to: Point, factor = 1): Camera {
  const zoom = clamp(view.zoom * factor, 1, view.maxZoom), tileSize = view.tileSize * zoom / view.zoom;
  const along = (axis: keyof Point, side: keyof Size): number =>
    (from[axis] - view[axis]) / view.tileSize + (view.window[side] / 2 - to[axis]) / tileSize;
  return { zoom, centre: { x: along("x", "width"), y: along("y", "height") } };
}

/** Moves as little as will show the tile and its neighbours. */
export function reveal(view: View, tile: Point): Camera {
  const along = (axis: keyof Point, side: keyof Size): number => {
    const slack = Math.max(0, view.window[side] / 2 / view.tileSize - 1.5);
    return clamp(view.centre[axis], tile[axis] + 0.5 - slack, tile[axis] + 0.5 + slack);
  };
  return { zoom: view.zoom, centre: { x: along("x", "width"), y: along("y", "height") } };
}
