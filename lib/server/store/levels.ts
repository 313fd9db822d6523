// Reading published levels. `viewer` is the key of the asking browser, if it has one.
import type { LevelPage, LevelSort, PublishedLevel } from "../../protocol/api.ts";
import { LEVEL_PAGE_SIZE } from "../../protocol/limits.ts";
import { isId } from "../digest.ts";
import { afterCursor, formatCursor } from "./cursor.ts";
import { keys, type Place } from "./keys.ts";
import type { SharedLevel } from "./records.ts";
import type { Store } from "./store.ts";

export interface LevelQuery {
  sort: LevelSort;
  limit?: number;
  cursor?: string;
}

/** The id of the published level that a course plays, or null for a built-in course. */
export function publishedLevelId(course: string): string | null {
  const id = course.slice("level-".length);
  return course.startsWith("level-") && isId(id) ? id : null;
}

/** A published level, hidden or not. */
export async function findLevel(store: Store, id: string): Promise<SharedLevel | null> {
  return isId(id) ? (await store.get<SharedLevel>(keys.level(id))).value : null;
}

/** A published level as anyone may see it, or null if it is missing or hidden. */
export async function readLevel(store: Store, id: string, viewer: string | null): Promise<PublishedLevel | null> {
  const level = await findLevel(store, id);
  return level && !level.hidden ? present(level, viewer) : null;
}

export async function levelPage(store: Store, query: LevelQuery, viewer: string | null): Promise<LevelPage> {
  const { sort, limit = LEVEL_PAGE_SIZE, cursor } = query;
  const prefix = keys.listings(sort);
  const listings = await store.list<string>(afterCursor(prefix, cursor), limit + 1);
  const levels = await store.values<SharedLevel>(listings.slice(0, limit).map(({ value }) => keys.level(value)));
  return {
    levels: levels.map((level) => present(level, viewer)),
    cursor: listings.length > limit
      ? formatCursor(listings[limit - 1].key.slice(prefix.length) as unknown as Place)
      : null,
  };
}

function present(level: SharedLevel, viewer: string | null): PublishedLevel {
  const { id, name, author, text, at, plays, clears } = level;
  return { id, name, author, text, at, plays, clears, listed: !level.withdrawn, mine: level.owner === viewer };
}
