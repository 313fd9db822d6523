/** Puts a drawing to the game's own parser, and turns what it says into places on the grid. */
import type { Point } from "../maze/grid.ts";
import { type Maze, MazeError } from "../maze/maze.ts";
import { parseMaze } from "../maze/parse.ts";
import type { Rows } from "./rows.ts";

/** One cause, and every tile that it applies to, in reading order. */
export interface Fault {
  message: string;
  tiles: Point[];
}

/** `maze` is null exactly when there are faults. */
export interface Verdict {
  maze: Maze | null;
  faults: Fault[];
}

export function check(rows: Rows): Verdict {
  try {
    // With no header above them, the text's lines and columns are the grid's, blank edges included.
    return { maze: parseMaze(rows.join("\n")), faults: [] };
  } catch (error) {
    if (!(error instanceof MazeError)) throw error;
    const faults = [...Map.groupBy(error.problems, ({ message }) => message)].map(([message, problems]) => ({
      message,
      tiles: problems.map(({ line, column }) => ({ x: column - 1, y: line - 1 })),
    }));
    return { maze: null, faults };
  }
}
