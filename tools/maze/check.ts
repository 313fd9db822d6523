/** `deno task maze check FILE` */
import { findGrids } from "../../lib/editor/import/find.ts";
import { most } from "../../lib/editor/import/grid.ts";
import { tileOf } from "../../lib/editor/import/legend.ts";
import { describeProblem, type Maze, type Problem } from "../../lib/engine/maze/maze.ts";
import type { Code } from "../../lib/engine/wording.ts";
import { parseOrFail, readSource } from "./common.ts";

/** With more unknown characters than this, a file is no maze text with a few slips in it. */
const MAX_SLIPS = 5;

/** Whether the text holds a grid that is written in another way, and not just maze text with mistakes. */
function isForeign(text: string, problems: Problem[]): boolean {
  const grids = findGrids(text);
  const cells = grids.flatMap(({ rows }) => rows.flatMap(({ cells }) => cells));
  const count = (...codes: Code[]): number => problems.filter(({ wording: [code] }) => codes.includes(code)).length;
  const lines = text.split(/\r\n?|\n/);
  const isWrapped = grids.some(({ rows }) =>
    most(rows, ({ line, cells }) => !lines[line - 1]?.includes(cells.join("").trim()))
  );
  const hasManySlips = count("unknownCharacter", "unknownTab") > MAX_SLIPS ||
    count("secondStart", "secondFruit", "secondDoor") > MAX_SLIPS;
  return grids.length > 0 && (isWrapped || hasManySlips || !most(cells, (cell) => tileOf(cell) !== undefined));
}

export async function checkMaze(file: string): Promise<Maze> {
  const text = await readSource(file);
  return parseOrFail(text, (problems) =>
    isForeign(text, problems)
      ? [
        `${file} is not maze text, but seems to hold a grid from another program.`,
        `Convert it, saying what its symbols mean: deno task maze import ${file} 1=# 0=. 9=P`,
      ]
      : problems.map((problem) => `${file}: ${describeProblem(problem)}`));
}
