import { csvFormatRow } from "d3-dsv";
import type { EventRow } from "../../protocol/clubs.ts";

/** Tells Excel that the file is UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";

/** Where a formula could begin. In some countries a spreadsheet splits cells at semicolons. */
const FORMULA = /(?<=^|;)(?=[ "]*[=+@＝＋＠－-])/g;

const MONTH = "(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|" +
  "(nov|dec)(ember)?)";

/** What a spreadsheet takes for a number, a date, a truth value or an error, even in quotes. */
const VALUE = new RegExp(String.raw`^(\P{L}*\p{N}|#\p{L}+[/!?]|(true|false)$|${MONTH}[ .,/-]*\d)`, "iu");

function asText(typed: string): string {
  const text = typed.replace(FORMULA, "'");
  return VALUE.test(text) && !text.startsWith("'") ? `'${text}` : text;
}

/** `titles` are those of the event's courses. */
export function standingsCsv(titles: string[], standings: EventRow[]): string {
  const heading = ["Rank", "Name", "Tag", "Points", ...titles.map(asText)];
  const rows = standings.map(({ rank, name, tag, points, runs }) => {
    return [rank, asText(name), `#${tag}`, points, ...runs.map((run) => run?.score ?? "")].map(String);
  });
  return BYTE_ORDER_MARK + [heading, ...rows].map((row) => `${csvFormatRow(row)}\r\n`).join("");
}
