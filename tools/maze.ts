/** `deno task maze check FILE` and `deno task maze generate SEED`: print a maze in its clean form. */
import { describeProblem } from "../lib/maze/maze.ts";
import { formatMaze, generateMaze, type Maze, MazeError, parseMaze } from "../lib/mod.ts";
import { isSeed } from "../lib/rules/course.ts";
import { fail, readText } from "./cli.ts";

async function check(file: string): Promise<Maze> {
  try {
    return parseMaze(await readText(file));
  } catch (error) {
    if (!(error instanceof MazeError)) throw error;
    fail(error.problems.map((problem) => `${file}: ${describeProblem(problem)}`).join("\n"));
  }
}

function generate(seed: string): Maze {
  if (!/^\d+$/.test(seed) || !isSeed(Number(seed))) {
    fail(`The seed must be a whole number from 0 to 4294967295, not "${seed}".`);
  }
  return generateMaze(Number(seed));
}

const [command, argument] = Deno.args;
if (Deno.args.length !== 2 || (command !== "check" && command !== "generate")) {
  fail("Usage: deno task maze check FILE\n       deno task maze generate SEED");
}
const maze = command === "check" ? await check(argument) : generate(argument);
// Not trimEnd: the last row may end in spaces that belong to the grid.
console.log(formatMaze(maze).slice(0, -1));
