// A player who has really played a published level, and not as a bot, may like it. Players cost nothing to make,
// so a browser gives a level one like between all of its players, and none to a level of its own.
// A like is kept under its player and listed under its level, whose record counts it in the week when it was given.
import { levelCourse } from "../../engine/rules/course.ts";
import { noSuchLevel } from "../../levels/server/levels.ts";
import {
  countLikes,
  findLevel,
  isMadeBy,
  isOnSite,
  isRealPlay,
  publishedLevelId,
} from "../../levels/server/read-levels.ts";
import { type Level, levelKeys } from "../../levels/server/records.ts";
import { stageLevel } from "../../levels/server/write-levels.ts";
import { blocked, heldPlayer, heldPlayerIds } from "../../players/server/read-players.ts";
import { actAsPlayer } from "../../players/server/write-players.ts";
import { t } from "../../plumbing/messages/mod.ts";
import { Refusal } from "../../plumbing/server/refusal.ts";
import { isoWeek } from "../../plumbing/server/week.ts";
import type { Key } from "../../plumbing/store/key.ts";
import type { Operation } from "../../plumbing/store/operation.ts";
import { SCAN_BATCH, type Store } from "../../plumbing/store/store.ts";
import { runKeys } from "../../runs/server/records.ts";
import type { LikeState } from "../api.ts";
import { type Like, likeKeys } from "./records.ts";

export interface LikeTarget {
  level: string;
  player: string;
}

async function hasPlayed(store: Store, player: string, levelId: string): Promise<boolean> {
  const bests = await store.list(runKeys.bestsOnCourse(player, levelCourse(levelId)), SCAN_BATCH);
  return bests.some(({ value }) => value.league !== "bots" && isRealPlay(value));
}

/** Whether this browser has sent a like of the level, or any of its players has from anywhere. */
async function isLikedBy(store: Store, browser: string, levelId: string): Promise<boolean> {
  const players = await heldPlayerIds(store, browser);
  const [sent, held] = await Promise.all([
    store.list({ prefix: likeKeys.likesFromBrowser(levelId, browser) }, 1),
    store.values(players.map((player) => likeKeys.like(player, levelId))),
  ]);
  return sent.length > 0 || held.length > 0;
}

async function checkMayLike(store: Store, level: Level, played: boolean, browser: string): Promise<void> {
  if (await isMadeBy(store, level, browser)) {
    throw new Refusal("own_level", t("likes:ownMaze"));
  }
  if (!played) {
    throw new Refusal("not_played", t("likes:notPlayed"));
  }
  if (await isLikedBy(store, browser, level.id)) {
    throw new Refusal("already_liked", t("likes:alreadyLiked"));
  }
}

function checkOnSite(level: Level | null): asserts level is Level {
  if (!level || !isOnSite(level)) throw noSuchLevel();
}

export async function readLike(store: Store, target: LikeTarget, browser: string | null): Promise<LikeState> {
  const [player, level] = await Promise.all([
    heldPlayer(store, target.player, browser),
    findLevel(store, target.level),
  ]);
  checkOnSite(level);
  const [like, played] = await Promise.all([
    store.get(likeKeys.like(player.id, level.id)),
    hasPlayed(store, player.id, level.id),
  ]);
  return { played, liked: like.value !== null, likes: countLikes(level) };
}

/** Liking a second time changes nothing, so a like stays in the week when it was first given. */
export async function setLike(
  store: Store,
  target: LikeTarget,
  liked: boolean,
  browser: string | null,
): Promise<LikeState> {
  checkOnSite(await findLevel(store, target.level));
  return actAsPlayer(store, target.player, browser, async (operation, player) => {
    const played = await hasPlayed(store, player.id, target.level);
    const level = await stageLikeChange(store, operation, player.id, target.level, async (stored, level) => {
      checkOnSite(level);
      if (!liked) return null;
      if (player.hidden) throw blocked();
      if (stored) return stored;
      await checkMayLike(store, level, played, browser!);
      return { player: player.id, browser: browser!, course: levelCourse(level.id), at: store.now() };
    });
    return { played, liked, likes: countLikes(level!) };
  });
}

export function levelIdOf(like: Like): string {
  return publishedLevelId(like.course)!;
}

/** The level with its count for the like's week changed by `change`, which is 1 or -1. */
export function withLike({ likesByWeek, ...level }: Level, like: Like, change: number): Level {
  const week = isoWeek(like.at);
  const counts = Object.entries({ ...likesByWeek, [week]: (likesByWeek?.[week] ?? 0) + change });
  const left = counts.filter(([, count]) => count > 0);
  return left.length > 0 ? { ...level, likesByWeek: Object.fromEntries(left) } : level;
}

function listsOfLike(like: Like): Key<string>[] {
  const level = levelIdOf(like);
  return [
    levelKeys.liker(level, like.player),
    ...like.browser ? [likeKeys.likeFromBrowser(level, like.browser, like.player)] : [],
  ];
}

export function stageLike(operation: Operation, like: Like): void {
  operation.set(likeKeys.like(like.player, levelIdOf(like)), like);
  for (const key of listsOfLike(like)) operation.set(key, like.player);
}

/**
 * Replaces a player's like of a level, or its absence, with what `decide` gives, and returns the level as it will be.
 * Every change to a level's likes rewrites the level, so the commit needs to check only that.
 */
async function stageLikeChange(
  store: Store,
  operation: Operation,
  player: string,
  levelId: string,
  decide: (stored: Like | null, level: Level | null) => Like | null | Promise<Like | null>,
): Promise<Level | null> {
  const [entry, { value: before }] = await store.getMany([
    levelKeys.level(levelId),
    likeKeys.like(player, levelId),
  ]);
  const after = await decide(before, entry.value);
  let level = entry.value;
  if (after === before) return level;
  if (after) stageLike(operation, after);
  else for (const key of [likeKeys.like(player, levelId), ...listsOfLike(before!)]) operation.delete(key);
  if (level && before) level = withLike(level, before, -1);
  if (level && after) level = withLike(level, after, 1);
  stageLevel(operation, entry, level);
  return level;
}

export function removeLike(store: Store, player: string, levelId: string): Promise<unknown> {
  return store.transact((operation) => stageLikeChange(store, operation, player, levelId, () => null), levelId);
}

export async function removeLikesOfLevel(store: Store, levelId: string): Promise<void> {
  for await (const { value: player } of store.scan(levelKeys.likers(levelId))) {
    await removeLike(store, player, levelId);
  }
}

/** A maker may not like their own level, but a merge can make one player of its maker and someone who liked it. */
export async function removeLikesOfOwnLevels(store: Store, player: string): Promise<void> {
  for await (const { value: levelId } of store.scan(levelKeys.levelsOfPlayer(player))) {
    const like = await store.get(likeKeys.like(player, levelId));
    if (like.value) await removeLike(store, player, levelId);
  }
}
