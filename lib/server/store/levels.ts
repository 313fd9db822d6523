// Reading published levels. `browser` is the one that is asking, if it has a cookie.
import { builtInLevel } from "../../maze/levels/mod.ts";
import type { LevelPage, LevelSort, PublishedLevel } from "../../protocol/api.ts";
import { LEVEL_PAGE_SIZE } from "../../protocol/limits.ts";
import { parseCourse } from "../../rules/course.ts";
import { isId } from "../digest.ts";
import { type PageQuery, readPage } from "./cursor.ts";
import { readIntersection } from "./intersection.ts";
import { keys } from "./keys.ts";
import { findPlayers, holds } from "./players.ts";
import type { Level, Player } from "./records.ts";
import type { Store } from "./store.ts";
import { termsToFind } from "./words.ts";

export interface LevelQuery extends PageQuery {
  sort: LevelSort;
  show: "all" | "cleared";
  /** Words of the title or author. What they find is newest first, whatever `sort` is. */
  search?: string;
}

export function isOnSite(level: Level): boolean {
  return !level.hidden && !level.retired;
}

export function isCleared(level: Level): boolean {
  return level.clears > 0 || level.proven === true;
}

export function countLikes({ likesByWeek = {} }: Level): number {
  return Object.values(likesByWeek).reduce((sum, count) => sum + count, 0);
}

/** The id of the level that a course plays if that is a published one, which any level that is not built in is. */
export function publishedLevelId(courseId: string): string | null {
  const course = parseCourse(courseId);
  return course?.kind === "level" && !builtInLevel(course.id) ? course.id : null;
}

/** A published level, even one that is hidden or retired. */
export async function findLevel(store: Store, id: string): Promise<Level | null> {
  return isId(id) ? (await store.get<Level>(keys.level(id))).value : null;
}

/** A published level as anyone may see it, or null if it is not on the site. */
export async function readLevel(store: Store, id: string, browser: string | null): Promise<PublishedLevel | null> {
  const level = await findLevel(store, id);
  if (!level) return null;
  const [presented] = await presentLevels(store, [level], browser);
  return presented ?? null;
}

export async function levelPage(store: Store, query: LevelQuery, browser: string | null): Promise<LevelPage> {
  const { sort, show, search, limit = LEVEL_PAGE_SIZE, cursor } = query;
  if (!search?.trim()) {
    return readLevelList(store, show === "all" ? keys.listings(sort) : keys.clearedListings(sort), query, browser);
  }
  const lists = termsToFind(search, show === "cleared").map(keys.levelsWithTerm);
  if (lists.length === 0) return { levels: [], cursor: null };
  return presentPage(store, await readIntersection(store, lists, limit, cursor), browser);
}

/** A page of any list of levels' ids. */
export async function readLevelList(
  store: Store,
  prefix: Deno.KvKey,
  { limit = LEVEL_PAGE_SIZE, cursor }: PageQuery,
  browser: string | null,
): Promise<LevelPage> {
  return presentPage(store, await readPage<string>(store, prefix, limit, cursor), browser);
}

async function presentPage(
  store: Store,
  page: { values: string[]; cursor: string | null },
  browser: string | null,
): Promise<LevelPage> {
  const levels = await store.values<Level>(page.values.map(keys.level));
  return { levels: await presentLevels(store, levels, browser), cursor: page.cursor };
}

/** `maker` is the level's player, if it has one. */
export function isOwnLevel(level: Level, maker: Player | null, browser: string | null): boolean {
  return level.player ? holds(browser, maker) : level.browser === browser;
}

/** Leaves out those that are not on the site. */
async function presentLevels(store: Store, levels: Level[], browser: string | null): Promise<PublishedLevel[]> {
  const makers = await findPlayers(store, levels.flatMap(({ player }) => player ?? []));
  return levels.filter(isOnSite).map((level) => {
    const { id, name, author, text, at, plays, clears, replacedBy = null } = level;
    const maker = level.player ? makers.get(level.player) ?? null : null;
    const mine = isOwnLevel(level, maker, browser);
    const player = maker && !maker.hidden ? maker.id : null;
    const record = { plays, clears, cleared: isCleared(level), likes: countLikes(level) };
    return { id, player, name, author, text, at, ...record, replacedBy, listed: !level.withdrawn, mine };
  });
}
