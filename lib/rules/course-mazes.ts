/** The mazes of the classic, campaign, daily, random and level courses. */
import { generateMaze } from "../maze/generator/mod.ts";
import { builtInLevel, CAMPAIGN, levelMaze } from "../maze/levels/mod.ts";
import type { Maze } from "../maze/maze.ts";
import { GOLDEN, mix } from "../maze/random.ts";
import { requireCourse, seedOfDate } from "./course.ts";
import type { Policies } from "./policies.ts";
import { LAST_BOARD } from "./tuning.ts";

function builtInMaze(id: string): Maze {
  const level = builtInLevel(id);
  if (level) return levelMaze(level);
  throw new RangeError(`"level-${id}" is not a built-in level. To play a published one, pass [maze] as the course.`);
}

function generatedMaze(seed: number, board: number): Maze {
  return generateMaze(board === 1 ? seed : mix(mix(seed) + Math.imul(board, GOLDEN)));
}

export const courseMazes: Policies["mazes"] = {
  boardsOf({ campaign }, id, board) {
    const course = requireCourse(id);
    if (course.kind !== "level") return [board ?? 1, course.kind === "campaign" ? campaign.length : LAST_BOARD];
    // A campaign maze played alone keeps its own board.
    board ??= Math.max(1, CAMPAIGN.findIndex(({ id }) => id === course.id) + 1);
    return [board, Math.min(LAST_BOARD, board)];
  },

  mazeOf({ campaign }, id, board) {
    const course = requireCourse(id);
    switch (course.kind) {
      case "campaign":
        return builtInMaze(campaign[board - 1]);
      case "level":
        return builtInMaze(course.id);
      case "random":
        return generatedMaze(course.seed, board);
      case "daily":
        return generatedMaze(seedOfDate(course.date), board);
      default:
        return builtInMaze("classic");
    }
  },
};
