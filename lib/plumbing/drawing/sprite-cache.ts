/** Every picture that one maze needs in one theme at one size, each painted the first time that it is wanted. */
import { TILE } from "../../engine/maze/grid.ts";
import type { Maze } from "../../engine/maze/maze.ts";
import { doorPath, marksPath, RIPPLES, wallPath } from "../../engine/maze/outline.ts";
import type { Theme } from "../themes/theme.ts";
import { type Painter, stroke } from "./pen.ts";

export const DOT_VARIANTS = 4;

const BACKDROPS = ["walls", "lit walls", "empty"] as const;
export type Backdrop = typeof BACKDROPS[number];

export class SpriteCache {
  readonly dots: ImageBitmap[];
  /** At full size, and shrunk for the pulse. */
  readonly pellets: ImageBitmap[];
  /** Resizing it resets it, which costs far less than a new one. */
  #canvas = new OffscreenCanvas(1, 1);
  #pictures = new Map<string, ImageBitmap>();

  /** `tile` is in device pixels. */
  constructor(public maze: Maze, readonly theme: Theme, readonly tile: number) {
    this.dots = Array.from(
      { length: DOT_VARIANTS },
      (_, i) => this.sprite(`dot${i}`, tile, tile, (pen) => theme.dot(pen, i)),
    );
    this.pellets = [1, 0.72].map((size) =>
      this.sprite(`pellet${size}`, tile, tile, (pen) => (pen.scale(size, size), theme.pellet(pen)))
    );
  }

  /** A bitmap is cheaper to draw from than a canvas, which has to be snapshotted each time. */
  #paint(key: string, width: number, height: number, paint: Painter): ImageBitmap {
    const canvas = Object.assign(this.#canvas, { width, height });
    const pen = canvas.getContext("2d")!;
    pen.scale(this.tile / TILE, this.tile / TILE);
    paint(pen);
    const picture = canvas.transferToImageBitmap();
    this.#pictures.set(key, picture);
    return picture;
  }

  /** It is painted around its middle. */
  sprite(key: string, width: number, height: number, paint: Painter): ImageBitmap {
    return this.#pictures.get(key) ?? this.#paint(key, width, height, (pen) => {
      pen.translate(width / 2 / this.tile * TILE, height / 2 / this.tile * TILE);
      paint(pen);
    });
  }

  backdrop(kind: Backdrop): ImageBitmap {
    const { maze, theme, tile } = this;
    return this.#pictures.get(kind) ?? this.#paint(kind, maze.width * tile, maze.height * tile, (pen) => {
      pen.fillStyle = theme.background;
      pen.fillRect(0, 0, maze.width * TILE, maze.height * TILE);
      if (kind === "empty") return;
      stroke(pen, "#fff3", 0.45, marksPath(maze.rows, "=", RIPPLES));
      stroke(pen, theme.highlight, 0.9, doorPath(maze.rows));
      theme.walls(pen, new Path2D(wallPath(maze.rows)), maze.colour, kind === "lit walls");
    });
  }

  /** Takes other walls, of a maze of the same size, and keeps the sprites. */
  changeMaze(maze: Maze): void {
    this.maze = maze;
    for (const kind of BACKDROPS) {
      this.#pictures.get(kind)?.close();
      this.#pictures.delete(kind);
    }
  }

  /** Frees the pictures now, since the garbage collector does not know how large they are. */
  close(): void {
    for (const picture of this.#pictures.values()) picture.close();
  }
}
