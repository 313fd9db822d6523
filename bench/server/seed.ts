/** Fills a store far faster than submissions could. */
import { formatMaze, type Maze } from "../../lib/mod.ts";
import { contentId } from "../../lib/server/digest.ts";
import { type Board, keys, runPlace } from "../../lib/server/store/keys.ts";
import type { Operation } from "../../lib/server/store/operation.ts";
import { stageCount } from "../../lib/server/store/ranks.ts";
import type { Run, SharedLevel } from "../../lib/server/store/records.ts";
import type { Store } from "../../lib/server/store/store.ts";
import { stageLevel } from "../../lib/server/store/write-levels.ts";

const BOARD: Board = ["classic", "arcade", "all"];
const MEAN_SCORE = 12_000;

async function inBatches(
  store: Store,
  count: number,
  size: number,
  stage: (operation: Operation, i: number) => void,
): Promise<void> {
  for (let start = 0; start < count; start += size) {
    await store.transact((operation) => {
      for (let i = start; i < Math.min(count, start + size); i++) stage(operation, i);
    });
  }
}

/** Writes each player's row on classic's all-time board, and the counters. Their replays are left out. */
export async function seedPlayers(store: Store, count: number): Promise<void> {
  const ties = new Map<number, number>();
  await inBatches(store, count, 500, (operation, i) => {
    // Scores thin out towards the top, as real ones do.
    const score = 10 * Math.round(-Math.log((i + 1) / count) * MEAN_SCORE / 10);
    const id = i.toString(16).padStart(16, "0");
    const run: Run = {
      ...{ id, owner: id.padStart(24, "0"), name: `Player ${i}`, course: "classic", difficulty: "arcade" },
      ...{ seed: i, rules: 1, score, ticks: 600 + score, board: 1, won: false, at: i, hidden: null },
    };
    operation.set(keys.row(BOARD, runPlace(run)), run).set(keys.best(BOARD, run), run);
    ties.set(score, (ties.get(score) ?? 0) + 1);
  });
  const counts = [...ties];
  await inBatches(store, counts.length, 200, (operation, i) => stageCount(operation, BOARD, ...counts[i]));
}

/** Gives their ids. Unlike publishing, it takes a maze with no ghost. */
export async function seedLevels(store: Store, mazes: Maze[]): Promise<string[]> {
  const ids: string[] = [];
  await inBatches(store, mazes.length, 100, (operation, i) => {
    const [name, author] = [`Maze ${i}`, `Author ${i}`];
    const text = formatMaze({ ...mazes[i], name, author });
    const id = contentId(text);
    const state = { at: i, withdrawn: false, hidden: false, plays: i * 7919 % 500, clears: 0 };
    const level: SharedLevel = { id, owner: "", name, author, text, ...state };
    stageLevel(operation, { key: keys.level(id), value: null, versionstamp: null }, level);
    ids.push(id);
  });
  return ids;
}
