/** Grids from other programs: `X` for walls, rows of digits, spreadsheet cells, arrays in source code. */
import { MAX_SIDE } from "../maze/maze.ts";
import { type Drawing, readDrawing } from "./drawing.ts";
import { makeRows } from "./rows.ts";

/** More kinds of tile than this is prose, not a maze. */
const MAX_SYMBOLS = 24;

export interface ForeignGrid {
  /** The lines above the grid. */
  header: string[];
  cells: string[][];
  /** The commonest first. `tile` is what the symbol means in maze text, if it means anything there. */
  symbols: { symbol: string; count: number; tile?: string }[];
}

/** A title is written mostly in characters that the lines under it do not use. */
function isTitle(line: string, below: string[]): boolean {
  const used = new Set(below.join("")), own = [...new Set(line.replace(/\s/g, ""))];
  return /\p{L}/u.test(line) && own.length > 1 &&
    own.filter((character) => !used.has(character)).length > own.length / 2;
}

/** Takes the brackets or quotes off the rows of an array, and drops the lines that open and close it. */
function unwrap(lines: string[]): string[] {
  const rows = lines.filter((line) => !/[[{]$|^\s*[\]}][;,]?$/.test(line));
  if (!rows.every((row) => /^\s*[[{"']/.test(row))) return rows;
  return rows.map((row) => row.replace(/^\s*[[{]*["']?|["']?[\]}]*[,;]?$/g, ""));
}

function splitCells(rows: string[]): string[][] {
  const separator = [",", ";", "\t"].find((separator) => rows.every((row) => row.includes(separator)));
  if (separator) {
    return rows.map((row) => row.replace(/[,;]$/, "").split(separator).map((cell) => cell.trim() || " "));
  }
  const words = rows.map((row) => row.trim().split(/ +/));
  const spaced = words[0].length > 1 &&
    words.every((row) => row.length === words[0].length && row.every((word) => /^(.|-?\d\d?)$/u.test(word)));
  if (spaced) return words;
  const indent = Math.min(...rows.filter((row) => row).map((row) => row.search(/\S/)));
  return rows.map((row) => [...row.slice(indent)]);
}

function tileFor(symbol: string): string | undefined {
  const tile = symbol === " " ? symbol : readDrawing(symbol).drawing?.rows[0];
  return tile?.length === 1 ? tile : undefined;
}

/** Null where naming the text's symbols would not make a maze of it. */
export function findForeignGrid(text: string): ForeignGrid | null {
  // Only spaces are trimmed, since a tab at the end of a spreadsheet's row stands before an empty cell.
  const lines = text.replace(/^\uFEFF/, "").split(/\r\n?|\n/).map((line) => line.replace(/(?<! ) +$/, ""));
  while (lines.at(-1) === "") lines.pop();
  if (lines.length > 2 * MAX_SIDE) return null;
  const first = lines.findIndex((line, i) =>
    line && !/^\s*\w{4,6}\s*:/.test(line) && !isTitle(line, lines.slice(i + 1))
  );
  const rows = first < 0 ? [] : unwrap(lines.slice(first));
  if (rows.length < 2 || rows.length > MAX_SIDE) return null;
  const cells = splitCells(rows);
  const groups = Map.groupBy(cells.flat(), (symbol) => symbol);
  if (groups.size > MAX_SYMBOLS || cells.some((row) => row.length > MAX_SIDE)) return null;
  const symbols = [...groups].map(([symbol, { length }]) => ({ symbol, count: length, tile: tileFor(symbol) }));
  const header = lines.slice(0, first).filter((line) => /[^[{]$/.test(line));
  const separated = cells.some((row, y) => row.join("") !== rows[y].slice(-row.join("").length));
  if (groups.size === 0 || !separated && symbols.every(({ tile }) => tile)) return null;
  return { header, cells, symbols: symbols.sort((a, b) => b.count - a.count) };
}

/** The grid's tiles, given what its symbols mean. Those with no meaning yet are left empty. */
export function translateRows({ cells }: ForeignGrid, meanings: Map<string, string>): Drawing["rows"] {
  const size = { width: Math.max(...cells.map((row) => row.length)), height: cells.length };
  return makeRows(size, (x, y) => meanings.get(cells[y][x]) ?? " ");
}

export function translate(grid: ForeignGrid, meanings: Map<string, string>): string {
  return [...grid.header, ...translateRows(grid, meanings), ""].join("\n");
}
