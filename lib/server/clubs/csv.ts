import { csvFormatRow } from "d3-dsv";
import type { EventRow } from "../../protocol/clubs.ts";
import { asCellText } from "../../protocol/csv.ts";

/** Tells Excel that the file is UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";

/** `titles` are those of the event's courses. */
export function standingsCsv(titles: string[], standings: EventRow[]): string {
  const heading = ["Rank", "Name", "Tag", "Points", ...titles.map(asCellText)];
  const rows = standings.map(({ rank, name, tag, points, runs }) => {
    return [rank, asCellText(name), `#${tag}`, points, ...runs.map((run) => run?.score ?? "")].map(String);
  });
  return BYTE_ORDER_MARK + [heading, ...rows].map((row) => `${csvFormatRow(row)}\r\n`).join("");
}
