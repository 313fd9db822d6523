/** Takes off what a format repeats round each row of plain text, which would otherwise be read as columns of tiles. */
import { most } from "./grid.ts";
import { withPlainTables } from "./numbered-table.ts";

/** Fewer rows than this show no pattern. */
const MIN_ROWS = 3;

const WRAPPINGS = [
  // BASIC and assembler.
  /^(?:\s*\d+|\w+:)?\s*(?:data|d[bw]|defb|dc\.b|[.!](?:byte|db))\s+(?=\S)/gi,
  // A quoted message.
  /^> /g,
  // Quotes that a word processor has curled.
  /^\s*“|”,?\s*$/g,
  // An item of a list, in YAML or Markdown.
  /^\s*- (?=\S{3})/g,
  // The margin of a string in Kotlin or Scala.
  /^\s+\|(?=[^|]+$)/g,
  // The end of a row in LaTeX, and the line above it.
  /^\s*\\hline (?=\S)|(?<=\S\s{0,9})\\\\(?:\s*\\hline)?\s*$/g,
  // A comma or semicolon after a row that has no others.
  /(?<=^[^,;]{3,64})[,;]\s*$/g,
];
/** From a web page, or round a row in XML. */
const TAGS = /<\/?(?:pre|code|br|div|row|line) ?\/?>/gi;
/** Such as `row3=`, `3:`, or a `3` beside characters. Numbers in a column of cells are left to the reader of tables. */
const ROW_LABEL = /^\s*(?:(?:row |[a-z_]*)(\d+) ?[:=] ?|(\d+)[.)]? (?=\S{3}))|(?<=^\S{3,64}) +(\d+)$/i;
const RULER = /^\s+0?123\d*\s*$/;

function withoutRowLabels(lines: string[]): string[] {
  const labels = lines.map((line) => line.match(ROW_LABEL));
  const numbers = labels.flatMap((label) => label ? [Number(label[1] ?? label[2] ?? label[3])] : []);
  const countsUp = numbers.every((number, i) => number === numbers[0] + i);
  // A legend is numbered too, but its lines are words.
  const areWords = most(lines.filter((_, i) => labels[i]), (line) => /\p{Ll}{3}/u.test(line.replace(ROW_LABEL, "")));
  if (numbers.length < MIN_ROWS || !countsUp || areWords) return lines;
  const ruler = labels.findIndex(Boolean) - 1;
  return lines.map((line, i) => i === ruler && RULER.test(line) ? "" : line.replace(ROW_LABEL, ""));
}

/** A grid that is all one comment, with `//` or ` *` down its side. */
function withoutCommentMargin(lines: string[]): string[] {
  const filled = lines.filter((line) => line.trim());
  const isComment = filled.every((line) => /^\s*\/\/ /.test(line)) ||
    /^\s*\/\*+\s*$/.test(filled[0]) && filled.slice(1).every((line) => /^\s*\*/.test(line));
  return isComment ? lines.map((line) => line.replace(/^\s*(\/\/|\*) /, "")) : lines;
}

export function withoutWrapping(text: string): string[] {
  let lines = withoutCommentMargin(text.replace(TAGS, "").split("\n"));
  lines = withoutRowLabels(withPlainTables(lines));
  for (const wrapping of WRAPPINGS) {
    const wrapped = lines.filter((line) => line.search(wrapping) >= 0).length;
    if (wrapped >= MIN_ROWS) lines = lines.map((line) => line.replace(wrapping, ""));
  }
  return lines;
}
