/** Splits a maze's text into its header and its grid, however the file was saved. */
import type { Wording } from "../wording.ts";
import { MAX_SIDE, MAX_TEXT_BYTES, MazeError, type Problem, problemAt } from "./maze.ts";
import type { Report } from "./places.ts";

const MAX_HEADER_LENGTH = 200;
export const HEADER_LINE = /^(name|author|colou?r)\s*:(.*)$/is;
const FOREIGN = /[^#%.oO PFG=^+-]/gu;

export interface Header {
  name: string;
  author: string;
  colour: string;
}

interface Sheet {
  header: Header;
  /** The grid as typed, without its indentation and trailing spaces. */
  rows: string[];
  /** Where the grid's top left tile is in the text. */
  line: number;
  column: number;
  problems: Problem[];
}

/** Tells a title such as `Level #1` from a row of the grid, even from one that has a slip in it. */
function isProse(line: string, next = ""): boolean {
  // "Go" is all maze characters, but as a row it would be shut out by the wall under it.
  if (/^[PFGOo]{2,}$/.test(line) && /^\s*[#%]+$/.test(next)) return true;
  const foreign = line.match(FOREIGN)?.length ?? 0;
  if (foreign === 0 || /^(.)\1* ?\1{3,}$/u.test(line)) return false;
  return foreign >= (line.match(/[#%.=^+-]/g)?.length ?? 0) || /\p{L}([a-np-z])(?!\1)\p{Ll}/u.test(line);
}

/** Reads the lines above the grid, and returns the index of the grid's first. */
function readHeader(lines: string[], header: Header, problems: Problem[]): number {
  let title = "";
  let index = 0;
  for (; index < lines.length; index++) {
    const text = lines[index].trim();
    if (!text) continue;
    const report = (...wording: Wording): number =>
      problems.push(problemAt(index + 1, lines[index].indexOf(text) + 1, ...wording));
    const [, key, rest = text] = text.match(HEADER_LINE) ?? [];
    const value = rest.trim();
    if (!key && !(isProse(text, lines.slice(index + 1).find(Boolean)) && (!title || /\p{Ll}{2}/u.test(text)))) break;
    if (value.length > MAX_HEADER_LENGTH) report("headerTooLong", { most: MAX_HEADER_LENGTH });
    else if (!key && title) report("secondTitle");
    else if (!key) title = value;
    else if (!/^c/i.test(key)) header[key.toLowerCase() as "name" | "author"] = value;
    else if (/^(#[0-9a-f]{6})?$/i.test(value)) header.colour = value.toLowerCase();
    else report("badColour");
  }
  header.name ||= title;
  return index;
}

/** Throws when there is no grid, or when the text is past the limits and not worth reading further. */
export function readSheet(text: string): Sheet {
  if (text.length > MAX_TEXT_BYTES || new TextEncoder().encode(text).length > MAX_TEXT_BYTES) {
    throw new MazeError([problemAt(1, 1, "textTooLarge")]);
  }
  // Text copied from a web page has no-break spaces for its empty corridors.
  const lines = text.replace(/^\uFEFF/, "").replaceAll("\u00A0", " ").split(/\r\n?|\n/).map((line) => line.trimEnd());
  while (lines.at(-1) === "") lines.pop();
  const header = { name: "", author: "", colour: "" };
  const problems: Problem[] = [];
  const first = readHeader(lines, header, problems);
  const line = first + 1;
  const typed = lines.slice(first);
  if (typed.length === 0) throw new MazeError([...problems, problemAt(1, 1, "noGrid")]);

  const indent = typed.reduce((least, row) => row ? Math.min(least, row.search(/\S/)) : least, Infinity);
  const rows = typed.map((row) => row.slice(indent));
  const column = indent + 1;
  const wide = rows.findIndex((row) => [...row].length > MAX_SIDE);
  const tall = rows.length > MAX_SIDE;
  const limit = { most: MAX_SIDE };
  if (wide >= 0) problems.push(problemAt(line + wide, column + MAX_SIDE, "tooWide", limit));
  if (tall) problems.push(problemAt(line + MAX_SIDE, column, "tooHigh", limit));
  if (wide >= 0 || tall) throw new MazeError(problems);
  return { header, rows, line, column, problems };
}

/** The character is shown in quotes, or by its code point if it would be invisible there. */
function describeUnknown(character: string): Wording {
  if (character === "\t") return ["unknownTab"];
  const code = character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0");
  const shown = /[\p{C}\p{Z}\p{M}]/u.test(character) ? `U+${code}` : `"${character}"`;
  return ["unknownCharacter", { shown }];
}

/** Reports each unknown character, and returns equally long rows in the clean alphabet, with a space in its place. */
export function cleanRows(typed: string[], report: Report): string[] {
  const rows = typed.map((row, y) =>
    row.replace(FOREIGN, (character, offset) => {
      report([...row.slice(0, offset)].length, y, ...describeUnknown(character));
      return " ";
    }).replaceAll("%", "#").replaceAll("O", "o")
  );
  const width = Math.max(...rows.map((row) => row.length));
  return rows.map((row) => row.padEnd(width));
}
