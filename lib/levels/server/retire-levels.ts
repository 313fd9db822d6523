// When a maker is erased their levels leave the site, but other players' runs and matches on them must still open.
// Such a level is retired: it keeps its bare grid, until the last of those has gone.
import { formatMaze } from "../../engine/maze/format.ts";
import { parseMaze } from "../../engine/maze/parse.ts";
import { dismissReports } from "../../moderation/server/reports.ts";
import type { Entry } from "../../plumbing/store/key.ts";
import type { Operation } from "../../plumbing/store/operation.ts";
import type { Store } from "../../plumbing/store/store.ts";
import { RETIRED_NAME } from "../protocol.ts";
import { beforeLevelRetirement } from "./hooks.ts";
import { type Level, levelKeys } from "./records.ts";
import { stageLevel } from "./write-levels.ts";

async function isNeeded(store: Store, levelId: string, leaving?: string): Promise<boolean> {
  const lists = await Promise.all(
    [levelKeys.levelRuns(levelId), levelKeys.levelMatches(levelId)].map((prefix) => store.list({ prefix }, 2)),
  );
  return lists.flat().some(({ value: id }) => id !== leaving);
}

/** What is left of a level once one of its runs or matches has gone. The commit must check and rewrite the level. */
export async function levelWithout(store: Store, level: Level, leaving: string): Promise<Level | null> {
  return level.retired && !await isNeeded(store, level.id, leaving) ? null : level;
}

export function bareGridOf({ id, text, hidden, plays, clears }: Level): Level {
  const grid = formatMaze({ name: "", author: "", colour: "", rows: parseMaze(text).rows });
  const nobody = { player: null, browser: null, name: RETIRED_NAME, author: "", at: 0 };
  return { id, ...nobody, text: grid, withdrawn: true, hidden, retired: true, plays, clears };
}

async function stageRetirement(store: Store, operation: Operation, level: Entry<Level>): Promise<void> {
  const { id, hidden } = level.value;
  stageLevel(operation, level, await isNeeded(store, id) ? bareGridOf(level.value) : null);
  // What a moderator has hidden must not come back by being erased and published again.
  if (hidden) operation.set(levelKeys.erasedLevel(id), true);
}

/** Takes a level of an erased maker off the site, and leaves other players' runs on it. */
export async function retireLevel(store: Store, id: string, maker: string): Promise<void> {
  for (let isDone = false; !isDone;) {
    await Promise.all([beforeLevelRetirement.tell(store, id), dismissReports(store, "level", id)]);
    isDone = await store.transact(async (operation) => {
      const level = await store.get(levelKeys.level(id));
      if (!level.value || level.value.player !== maker) return true;
      // Someone has liked it meanwhile.
      if (level.value.likesByWeek && (await store.list({ prefix: levelKeys.likers(id) }, 1)).length > 0) return false;
      await stageRetirement(store, operation, level);
      return true;
    }, id);
  }
}
