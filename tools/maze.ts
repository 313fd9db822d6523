/** `deno task maze check`, `import` and `generate`: each prints a maze in its clean form. */
import { decodeText, EncodingError, MAX_SOURCE_BYTES, TOO_LARGE } from "../lib/editor/import/decode.ts";
import { findGrids } from "../lib/editor/import/find.ts";
import { type FoundGrid, most, symbolOf } from "../lib/editor/import/grid.ts";
import {
  describeGrid,
  type Legend,
  meaningOf,
  possibleWidths,
  symbolsOf,
  tileOf,
  translate,
} from "../lib/editor/import/legend.ts";
import { describeProblem, type Problem } from "../lib/maze/maze.ts";
import { formatMaze, generateMaze, type Maze, MazeError, parseMaze } from "../lib/mod.ts";
import { isSeed } from "../lib/rules/course.ts";
import { fail } from "./cli.ts";

const USAGE = `Usage: deno task maze check FILE
       deno task maze import FILE [SYMBOL=TILE ...] [--rest TILE] [--grid N] [--width N]
       deno task maze generate SEED`;
const MAX_GRIDS_LISTED = 20;
/** With more unknown characters than this, a file is no maze text with a few slips in it. */
const MAX_SLIPS = 5;

/** Reads no more than the limit, so that a huge file or an endless pipe is refused at once. */
async function readSource(file: string): Promise<string> {
  const bytes = new Uint8Array(MAX_SOURCE_BYTES + 1);
  let length = 0;
  try {
    using source = await Deno.open(file);
    for (let count; (count = await source.read(bytes.subarray(length)));) length += count;
    if (length > MAX_SOURCE_BYTES) fail(`${file} is ${TOO_LARGE}.`);
    return decodeText(bytes.subarray(0, length));
  } catch (error) {
    const { message } = error as Error;
    fail(error instanceof EncodingError ? `${file} is ${message}.` : `Cannot read ${file}: ${message}`);
  }
}

function parseOrFail(text: string, explain: (problems: Problem[]) => string[]): Maze {
  try {
    return parseMaze(text);
  } catch (error) {
    if (!(error instanceof MazeError)) throw error;
    fail(explain(error.problems).join("\n"));
  }
}

/** Whether the text holds a grid that is written in another way, and not just maze text with mistakes. */
function isForeign(text: string, problems: Problem[]): boolean {
  const grids = findGrids(text), cells = grids.flatMap(({ rows }) => rows.flatMap(({ cells }) => cells));
  const count = (start: string): number => problems.filter(({ message }) => message.startsWith(start)).length;
  const lines = text.split(/\r\n?|\n/);
  const isWrapped = grids.some(({ rows }) =>
    most(rows, ({ line, cells }) => !lines[line - 1]?.includes(cells.join("").trim()))
  );
  return grids.length > 0 &&
    (isWrapped || !most(cells, (cell) => tileOf(cell) !== undefined) || count("unknown character") > MAX_SLIPS ||
      count("a second") > MAX_SLIPS);
}

async function check(file: string): Promise<Maze> {
  const text = await readSource(file);
  return parseOrFail(text, (problems) =>
    isForeign(text, problems)
      ? [
        `${file} is not maze text, but seems to hold a grid from another program.`,
        `Convert it, saying what its symbols mean: deno task maze import ${file} 1=# 0=. 9=P`,
      ]
      : problems.map((problem) => `${file}: ${describeProblem(problem)}`));
}

interface ImportOptions {
  file: string;
  legend: Legend;
  grid?: number;
  width?: number;
}

function parseTile(text: string, argument: string): string {
  return tileOf(text || " ") ??
    fail(`In ${argument}, "${text}" is no tile. Use one of # . o P G F - = ^ + or a space.`);
}

/** By hand, since an option parser would take `-1=#` and `-=.` for options. */
function parseImportArguments(args: string[]): ImportOptions {
  const options: Omit<ImportOptions, "file"> = { legend: { named: new Map() } }, { legend } = options;
  let file: string | undefined;
  while (args.length > 0) {
    const argument = args.shift()!, [, option, attached] = argument.match(/^--(rest|grid|width)(?:=(.*))?$/s) ?? [];
    if (option) {
      const value = attached ?? args.shift() ?? fail(`--${option} needs a value.`);
      if (option === "rest") legend.rest = parseTile(value, "--rest");
      else if (/^[1-9]\d*$/.test(value)) options[option as "grid" | "width"] = Number(value);
      else fail(`--${option} takes a whole number from 1, not "${value}".`);
    } else if (file === undefined) file = argument;
    else {
      const [, written, meaning] = argument.match(/^(.+?)=(.*)$/s) ??
        fail(`"${argument}" is not SYMBOL=TILE.\n${USAGE}`);
      const symbol = written.length === 1 ? written : symbolOf(written), tile = parseTile(meaning, argument);
      if ((legend.named.get(symbol) ?? tile) !== tile) fail(`"${symbol}" is given two meanings.`);
      legend.named.set(symbol, tile);
    }
  }
  return { file: file ?? fail(USAGE), ...options };
}

function chooseGrid(grids: FoundGrid[], { file, grid: number, width }: ImportOptions): FoundGrid {
  if (grids.length === 0) fail(`${file}: there is no grid in it.`);
  const grid = number || grids.length > 1 ? grids[(number ?? 0) - 1] : grids[0];
  if (!grid) {
    const list = grids.slice(0, MAX_GRIDS_LISTED).map((each, i) => `  --grid ${i + 1}   ${describeGrid(each)}`);
    fail(
      [`${file} can be read as ${grids.length === 1 ? "1 grid" : `${grids.length} grids`}. Choose one:`, ...list].join(
        "\n",
      ),
    );
  }
  if (grid.problem) fail(`${file}: ${grid.problem}.`);
  if (grid.flat) {
    const widths = possibleWidths(grid).join(", ");
    const advice = widths ? `Give it with --width: one of ${widths}` : "No width makes whole rows of them";
    fail(`${file}: the ${describeGrid(grid)} do not say how wide the grid is. ${advice}.`);
  }
  if (width && width !== grid.rows[0].cells.length) {
    fail(`${file}: the grid is ${describeGrid(grid)}, not ${width} wide.`);
  }
  return grid;
}

async function importGrid(options: ImportOptions): Promise<Maze> {
  const { file, legend } = options, grid = chooseGrid(findGrids(await readSource(file), options.width), options);
  const unknown = symbolsOf(grid).filter(([symbol]) => meaningOf(symbol, legend) === undefined);
  if (unknown.length > 0) {
    const list = unknown.map(([symbol, count]) => `${JSON.stringify(symbol)} (${count})`).join(", ");
    fail(
      `${file}: the grid is ${describeGrid(grid)}. These symbols have no meaning yet: ${list}\n` +
        `Name each, as in ${unknown[0][0]}=#, or give all the rest one meaning with --rest '#'.`,
    );
  }
  const headerLines = grid.header?.length ?? 0;
  return parseOrFail(translate(grid, legend), (problems) => [
    `${file}: the grid is ${describeGrid(grid)}, but with these meanings it cannot be played.`,
    ...problems.map(({ line, column, message }) =>
      line > headerLines ? `  row ${line - headerLines}, column ${column}: ${message}` : `  ${message}`
    ),
  ]);
}

function generate(seed: string): Maze {
  if (!/^\d+$/.test(seed) || !isSeed(Number(seed))) {
    fail(`The seed must be a whole number from 0 to 4294967295, not "${seed}".`);
  }
  return generateMaze(Number(seed));
}

async function run([command, ...args]: string[]): Promise<Maze> {
  if (command === "import") return await importGrid(parseImportArguments(args));
  if (command === "check" && args.length === 1) return await check(args[0]);
  if (command === "generate" && args.length === 1) return generate(args[0]);
  fail(USAGE);
}

// Not trimEnd: the last row may end in spaces that belong to the grid.
console.log(formatMaze(await run(Deno.args)).slice(0, -1));
