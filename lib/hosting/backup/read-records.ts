// A long read is not one snapshot, so only source records are written. Each is whole in itself, and import works
// out the rows and counts afresh: an export that misses a submission in flight is still consistent.
import { levelRecord } from "../../levels/server/feature.ts";
import { publishedLevelId } from "../../levels/server/read-levels.ts";
import { levelKeys } from "../../levels/server/records.ts";
import { bareGridOf } from "../../levels/server/retire-levels.ts";
import { playerKeys } from "../../players/server/records.ts";
import type { RecordLine } from "../../plumbing/store/record-types.ts";
import type { Store } from "../../plumbing/store/store.ts";
import { exportedTypes } from "./format.ts";

type Needed = "player" | "level";

/** The players and levels that must come before a record. */
function needsOf({ player, mergedInto, course, type }: RecordLine): [Needed, string][] {
  // A block stays behind when the player whom it names has gone.
  if (type === "block") return [];
  // Tries stay spent when their maze has gone, since it can be published again.
  const level = typeof course === "string" && type !== "tries" ? publishedLevelId(course) : null;
  const needs: [Needed, unknown][] = [["player", player], ["player", mergedInto], ["level", level]];
  return needs.filter((need): need is [Needed, string] => typeof need[1] === "string");
}

/** The lines that could meet a need, the best first. */
async function findLines(store: Store, type: Needed, id: string): Promise<RecordLine[]> {
  if (type === "player") {
    const { value: player } = await store.get(playerKeys.player(id));
    return player ? [{ type, ...player }] : [];
  }
  const { value: level } = await store.get(levelKeys.level(id));
  // If its maker turns out to have gone, other players' runs still need its grid.
  return level ? [level, bareGridOf(level)].map((version) => ({ type, ...levelRecord(version) })) : [];
}

/** The records of a store that is in `format`. */
export async function* readRecords(store: Store, format: number): AsyncGenerator<RecordLine> {
  const written = { player: new Set<string>(), level: new Set<string>() };

  /** A record, after whatever it needs that was made since the export passed by. It is left out if that has gone. */
  async function linesFor(line: RecordLine): Promise<RecordLine[]> {
    const writtenOfType = line.type === "player" || line.type === "level" ? written[line.type] : null;
    if (writtenOfType?.has(line.id as string)) return [];
    const lines: RecordLine[] = [];
    for (const [type, id] of needsOf(line)) {
      if (written[type].has(id)) continue;
      for (const needed of await findLines(store, type, id)) lines.push(...await linesFor(needed));
      if (!written[type].has(id)) return lines;
    }
    writtenOfType?.add(line.id as string);
    return [...lines, line];
  }

  for (const { type, read } of exportedTypes(format)) {
    for await (const record of read(store)) yield* await linesFor({ type, ...record });
  }
}
