// Each player who has a run on a published level, in the people's league, may like it once.
import type { LikeState } from "../../protocol/api.ts";
import { levelCourse } from "../../rules/course.ts";
import { Refusal } from "../refusal.ts";
import { keys } from "../store/keys.ts";
import { countLikes, findLevel, isOnSite } from "../store/levels.ts";
import { blocked, heldPlayer } from "../store/players.ts";
import type { Level, Like, Run } from "../store/records.ts";
import { SCAN_BATCH, type Store } from "../store/store.ts";
import { stageLikeChange } from "../store/write-likes.ts";
import { actAsPlayer } from "../store/write-players.ts";
import { noSuchLevel } from "./levels.ts";

export interface LikeTarget {
  level: string;
  player: string;
}

async function hasPlayed(store: Store, player: string, levelId: string): Promise<boolean> {
  const bests = await store.list<Run>(keys.bestsOnCourse(player, levelCourse(levelId)), SCAN_BATCH);
  return bests.some(({ value }) => value.league === "people");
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
    store.get<Like>(keys.like(player.id, level.id)),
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
    const level = await stageLikeChange(store, operation, player.id, target.level, (stored, level) => {
      checkOnSite(level);
      if (!liked) return null;
      if (player.hidden) throw blocked();
      if (!stored && !played) {
        throw new Refusal("not_played", "Play this maze yourself and send a score before you like it.");
      }
      return stored ?? { player: player.id, course: levelCourse(level.id), at: store.now() };
    });
    return { played, liked, likes: countLikes(level!) };
  });
}
