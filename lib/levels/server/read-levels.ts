// Reading published levels. `browser` is the one that is asking, if it has a cookie.
import { builtInLevel } from "../../engine/maze/levels/mod.ts";
import { parseCourse } from "../../engine/rules/course.ts";
import { findPlayer, findPlayers, holds } from "../../players/server/read-players.ts";
import type { Player } from "../../players/server/records.ts";
import type { PageCursors } from "../../plumbing/protocol.ts";
import { isId } from "../../plumbing/server/digest.ts";
import { formatCursor, type PageQuery, parseCursor, readPage } from "../../plumbing/store/cursor.ts";
import type { Entry, Key } from "../../plumbing/store/key.ts";
import { newestFirst, type Place } from "../../plumbing/store/order.ts";
import type { Store } from "../../plumbing/store/store.ts";
import { LEVEL_PAGE_SIZE, type LevelPage, type LevelSort, MIN_PLAY_TICKS, type PublishedLevel } from "../protocol.ts";
import { readIntersection } from "./intersection.ts";
import { type Level, levelKeys } from "./records.ts";
import { matcherFor, termsToFind } from "./words.ts";

/** Long lists that share little could take any number of reads. After so many, a page ends short, with a cursor. */
const MAX_SEARCH_BATCHES = 10;

export interface LevelQuery extends PageQuery {
  sort: LevelSort;
  show: "all" | "cleared";
  /** Beginnings of words of the title, the author or the maker's name. What they find is newest first, whatever `sort` is. */
  search?: string;
}

export function isOnSite(level: Level): boolean {
  return !level.hidden && !level.retired;
}

export function isCleared(level: Level): boolean {
  return level.clears > 0 || level.proven === true || level.inherited?.cleared === true;
}

/** Whether a game was more than a look at its maze. Only such a game is a play, or lets its player like the maze. */
export function isRealPlay({ won, ticks }: { won: boolean; ticks: number }): boolean {
  return won || ticks >= MIN_PLAY_TICKS;
}

export function searchedText({ name, author, makerName = "" }: Level): string {
  return `${name} ${author} ${makerName}`;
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
export async function findLevelEntry(store: Store, id: string): Promise<Entry<Level> | null> {
  const entry = isId(id) ? await store.get(levelKeys.level(id)) : null;
  return entry?.value ? entry : null;
}

export async function findLevel(store: Store, id: string): Promise<Level | null> {
  return (await findLevelEntry(store, id))?.value ?? null;
}

/** A published level as anyone may see it, or null if it is not on the site. */
export async function readLevel(store: Store, id: string, browser: string | null): Promise<PublishedLevel | null> {
  const level = await findLevel(store, id);
  if (!level) return null;
  const [presented] = await presentLevels(store, [level], browser);
  return presented ?? null;
}

export async function levelPage(store: Store, query: LevelQuery, browser: string | null): Promise<LevelPage> {
  const { sort, show, search } = query;
  const list = show === "all" ? levelKeys.listings(sort) : levelKeys.clearedListings(sort);
  const { levels, cursor } = await (search?.trim() ? searchLevels(store, search, query) : readList(store, list, query));
  const shown = show === "all" ? levels : await Promise.all(levels.map((level) => clearedVersionOf(store, level)));
  return { levels: await presentLevels(store, shown.filter((level) => level !== null), browser), cursor };
}

/** What the lists of cleared levels show in a level's place: itself, or the earlier version that stands in for it. */
async function clearedVersionOf(store: Store, level: Level): Promise<Level | null> {
  if (isCleared(level)) return level;
  const earlier = await findLevel(store, level.inherited?.standIn ?? "");
  // One that has been listed again has a place of its own.
  return earlier?.replacedBy && isCleared(earlier) ? { ...earlier, withdrawn: false } : null;
}

interface RecordPage {
  levels: Level[];
  cursor: string | null;
}

async function readList(store: Store, prefix: Key<string>, query: PageQuery): Promise<RecordPage & PageCursors> {
  const { values, ...cursors } = await readPage(store, prefix, query.limit ?? LEVEL_PAGE_SIZE, query.cursor);
  return { levels: await store.values(values.map(levelKeys.level)), ...cursors };
}

async function searchLevels(store: Store, search: string, query: LevelQuery): Promise<RecordPage> {
  const lists = termsToFind(search).map(levelKeys.levelsWithTerm);
  if (lists.length === 0) return { levels: [], cursor: null };
  if (query.show === "cleared") lists.push(levelKeys.clearedListings("newest"));
  const limit = query.limit ?? LEVEL_PAGE_SIZE;
  const levels: Level[] = [];
  const isMatch = matcherFor(search);
  const pageEndingAt = (place?: Place): RecordPage => ({
    levels: levels.slice(0, limit),
    cursor: place ? formatCursor({ place, backwards: false }) : null,
  });
  const after = query.cursor ? parseCursor(query.cursor).place : undefined;
  let batches = 0;
  for await (const { ids, readUpTo } of readIntersection(store, lists, after)) {
    // A term is only the beginning of a word, so each level that the lists share is checked against the whole search.
    while (ids.length > 0) {
      const candidates = await store.values(ids.splice(0, limit + 1).map(levelKeys.level));
      levels.push(...candidates.filter((level) => isMatch(searchedText(level))));
      if (levels.length > limit) return pageEndingAt(newestFirst(levels[limit - 1]));
    }
    if (++batches === MAX_SEARCH_BATCHES) return pageEndingAt(readUpTo);
  }
  return pageEndingAt();
}

/** A page of any list of levels' ids. */
export async function readLevelList(
  store: Store,
  prefix: Key<string>,
  query: PageQuery,
  browser: string | null,
): Promise<LevelPage & PageCursors> {
  const page = await readList(store, prefix, query);
  return { ...page, levels: await presentLevels(store, page.levels, browser) };
}

/** The levels that a browser published with no player, and that no player has claimed. Newest first. */
export async function readUnclaimedLevels(store: Store, query: PageQuery, browser: string | null): Promise<LevelPage> {
  if (!browser) return { levels: [], cursor: null };
  const { levels, cursor } = await readLevelList(store, levelKeys.levelsOfBrowser(browser), query, browser);
  return { levels, cursor };
}

/** `maker` is the level's player, if it has one. */
function isOwnLevel(level: Level, maker: Player | null, browser: string | null): boolean {
  return level.player ? holds(browser, maker) : level.browser === browser;
}

/** Whether a browser holds a level's player or, if it has none, published it. */
export async function isMadeBy(store: Store, level: Level, browser: string | null): Promise<boolean> {
  return isOwnLevel(level, level.player ? await findPlayer(store, level.player) : null, browser);
}

/** Leaves out those that are not on the site. */
export async function presentLevels(store: Store, levels: Level[], browser: string | null): Promise<PublishedLevel[]> {
  const makers = await findPlayers(store, levels.flatMap(({ player }) => player ?? []));
  // An erased maker's levels go from sight at once, though retiring them takes a moment longer.
  const shown = levels.filter((level) => isOnSite(level) && (!level.player || makers.has(level.player)));
  return shown.map((level) => {
    const { id, name, author, text, at, plays, clears, replacedBy = null } = level;
    const maker = level.player ? makers.get(level.player) ?? null : null;
    const mine = isOwnLevel(level, maker, browser);
    const credit = maker && !maker.hidden
      ? { player: maker.id, playerName: maker.name }
      : { player: null, playerName: null };
    const record = { plays, clears, cleared: isCleared(level), likes: countLikes(level) };
    return { id, ...credit, name, author, text, at, ...record, replacedBy, listed: !level.withdrawn, mine };
  });
}
