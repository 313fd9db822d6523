// Reading published levels. `browser` is the one that is asking, if it has a cookie.
import { builtInLevel } from "../../maze/levels/mod.ts";
import type { LevelPage, LevelSort, PublishedLevel } from "../../protocol/api.ts";
import { LEVEL_PAGE_SIZE } from "../../protocol/limits.ts";
import { parseCourse } from "../../rules/course.ts";
import { isId } from "../digest.ts";
import { type PageQuery, readPage } from "./cursor.ts";
import { keys } from "./keys.ts";
import { findPlayers, holds } from "./players.ts";
import type { Level, Player } from "./records.ts";
import type { Store } from "./store.ts";

export interface LevelQuery extends PageQuery {
  sort: LevelSort;
}

/** The id of the level that a course plays if that is a published one, which any level that is not built in is. */
export function publishedLevelId(courseId: string): string | null {
  const course = parseCourse(courseId);
  return course?.kind === "level" && !builtInLevel(course.id) ? course.id : null;
}

/** A published level, hidden or not. */
export async function findLevel(store: Store, id: string): Promise<Level | null> {
  return isId(id) ? (await store.get<Level>(keys.level(id))).value : null;
}

/** A published level as anyone may see it, or null if it is missing or hidden. */
export async function readLevel(store: Store, id: string, browser: string | null): Promise<PublishedLevel | null> {
  const level = await findLevel(store, id);
  return level && (await presentLevels(store, [level], browser))[0] || null;
}

export function levelPage(store: Store, query: LevelQuery, browser: string | null): Promise<LevelPage> {
  return readLevelList(store, keys.listings(query.sort), query, browser);
}

/** A page of any list of levels' ids. */
export async function readLevelList(
  store: Store,
  prefix: Deno.KvKey,
  { limit = LEVEL_PAGE_SIZE, cursor }: PageQuery,
  browser: string | null,
): Promise<LevelPage> {
  const page = await readPage<string>(store, prefix, limit, cursor);
  const levels = await store.values<Level>(page.values.map(keys.level));
  return { levels: await presentLevels(store, levels, browser), cursor: page.cursor };
}

/** `maker` is the level's player, if it has one. */
export function isOwnLevel(level: Level, maker: Player | null, browser: string | null): boolean {
  return level.player ? holds(browser, maker) : level.browser === browser;
}

/** Leaves out those that are hidden. */
async function presentLevels(store: Store, levels: Level[], browser: string | null): Promise<PublishedLevel[]> {
  const makers = await findPlayers(store, levels.flatMap(({ player }) => player ?? []));
  return levels.filter(({ hidden }) => !hidden).map((level) => {
    const { id, name, author, text, at, plays, clears } = level;
    const maker = level.player ? makers.get(level.player) ?? null : null;
    const mine = isOwnLevel(level, maker, browser);
    const player = maker && !maker.hidden ? maker.id : null;
    return { id, player, name, author, text, at, plays, clears, listed: !level.withdrawn, mine };
  });
}
