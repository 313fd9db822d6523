// A player's days of Rush. They are read from the player's rows, so a streak needs nothing stored of its own and
// follows every merge and removal.
import type { RushRecord } from "../../protocol/rush.ts";
import { dateOf } from "../../rules/course.ts";
import { keys } from "../store/keys.ts";
import { standingOfRow } from "../store/leaderboards.ts";
import { heldPlayers } from "../store/players.ts";
import type { Run } from "../store/records.ts";
import type { Store } from "../store/store.ts";

/** The most that one read gives, and so the longest streak that another device can learn of. */
const MOST_DAYS = 1000;

/** `id` chooses among the browser's players. If it is none of them, the record is the first one's. */
export async function readRushRecord(store: Store, browser: string | null, id?: string): Promise<RushRecord> {
  const held = await heldPlayers(store, browser);
  const player = held.find((each) => each.id === id) ?? held[0];
  if (!player) return { days: [], latest: null };

  const bests = keys.bests(player.id, "all");
  const entries = await store.list<Run>({ start: [...bests, "rush-0"], end: [...bests, "rush-:"] }, MOST_DAYS, true);
  const rows = entries.map(({ value }) => value).filter(({ league }) => league === "people");
  const days = [...new Set(rows.map(({ course }) => dateOf(course)!))];
  const [row] = rows;
  return { days, latest: row ? { date: days[0], score: row.score, ...await standingOfRow(store, row) } : null };
}
