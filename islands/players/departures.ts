/**
 * What becomes of a player's things when this browser stops holding them, other than by their signing out here:
 *
 * - Merged into a player who is here: that player gets them.
 * - Erased: they all go.
 * - This device was removed: they go, except for what the server lacks. That stays, with no name and out of sight,
 *   until the player signs in again.
 * - The cookie was lost: these may be the only copies within reach, so they stay, for their owner to claim.
 */
import { onBuiltInLevels } from "../../lib/campaign/browser/medal-sync.ts";
import {
  awardMedals,
  EARNED_MEDALS,
  joinMedals,
  medalsEarnedHere,
  readMedals,
  SENT_MEDALS,
  SERVER_MEDALS,
  withoutMedals,
} from "../../lib/campaign/browser/medals.ts";
import type { Medals } from "../../lib/campaign/protocol.ts";
import { GUEST, isPlayerId, readPersonId, removePerson, switchTo } from "../../lib/players/browser/people.ts";
import { storageOf } from "../../lib/players/browser/personal-storage.ts";
import { type ApiError, request } from "../../lib/plumbing/browser/requests.ts";
import { followMerge, movePerson, moveStorage } from "../../lib/runs/browser/belongings.ts";
import { readGames } from "../../lib/runs/browser/history.ts";
import { dismissPerson, forgetBelongings, stopGames } from "../../lib/runs/browser/removal.ts";
import { gamesOf, isUnsent, writeGame } from "../../lib/runs/browser/saved-games.ts";
import { syncedDraftKeys, unsentDrafts } from "./drafts.ts";

/** Marks the storage of a player who may be unable to sign in again, so that anyone here may claim it. */
const CLAIMABLE = "claimable";
const DRAFT_LINKS = "linked-draft.";

/** Whether a person has anything here that would be missed. */
export function hasWork(person: string): boolean {
  const lists = [readGames(person), Object.keys(readMedals(person)), unsentDrafts(person)];
  return lists.some((list) => list.length > 0) || gamesOf(person).some(({ summary }) => summary.score > 0);
}

/** Whether someone at this browser may say that an absent person's things are theirs. A removed player's are private. */
export function isClaimable(person: string): boolean {
  return !isPlayerId(person) || storageOf(person).load(CLAIMABLE, false);
}

/** Gives someone the things of the guest or of an absent person, without what ties them to a player on the server. */
export function claim(from: string, to: string): void {
  const storage = storageOf(from);
  awardMedals(from, readMedals(from));
  for (const key of [SERVER_MEDALS, SENT_MEDALS, CLAIMABLE, ...storage.keysStarting(DRAFT_LINKS)]) storage.forget(key);
  // A game's ticket is good only for a player of the cookie that took it, so a former player's games stay theirs.
  if (isPlayerId(from)) moveStorage(from, to);
  else movePerson(from, to);
}

export async function forgetPerson(person: string): Promise<void> {
  await stopGames(person);
  dismissPerson(person);
  forgetBelongings(person);
}

/** Keeps the games that are under way or unsent, and the drafts and medals that the server lacks. */
function keepOnlyUnsent(person: string, medalsOnServer: Medals): void {
  const games = gamesOf(person).filter((game) => game.state === "unfinished" || isUnsent(game));
  const carried = joinMedals(medalsOnServer, ...games.map((game) => game.medals ?? {}));
  const medals = withoutMedals(onBuiltInLevels(medalsEarnedHere(person)), carried);
  const hasMedals = Object.keys(medals).length > 0;
  const storage = storageOf(person);
  if (hasMedals) storage.save(EARNED_MEDALS, medals);
  syncedDraftKeys(person).forEach(storage.forget);
  const keys = [...storage.keysStarting("draft."), ...storage.keysStarting(DRAFT_LINKS)];
  forgetBelongings(person, hasMedals ? [...keys, EARNED_MEDALS] : keys, games);
}

/** Finds out why the server has stopped listing one of this browser's players, and treats their things as above. */
export async function followDeparture(id: string, hasLostCookie: boolean): Promise<void> {
  const profile = await request("GET /api/players/:id", { params: { id } }).catch((error: ApiError) => {
    if (error.code !== "player_erased" && error.code !== "not_found") throw error;
    return error.code;
  });
  if (typeof profile !== "string" && profile.mine) return followMerge(id, profile.id);

  // Whoever is at the screen may not have noticed, so their next game must not go to another player.
  const wasPlaying = readPersonId() === id;
  if (wasPlaying) switchTo(GUEST);
  if (profile === "player_erased") return forgetPerson(id);
  removePerson(id);
  if (hasLostCookie && wasPlaying) return claim(id, GUEST);
  const isRemoved = profile !== "not_found" && !hasLostCookie && !isClaimable(id);
  if (isRemoved) keepOnlyUnsent(id, profile.medals);
  else if (storageOf(id).keysStarting("").length > 0) storageOf(id).save(CLAIMABLE, true);
}

/** The games that this page has queued again, as their time and their owner. */
const retried = new Set<string>();

/**
 * Queues the games that wait for a player who is held. A game can be refused all the same, if its ticket was taken under
 * another cookie, so a page tries each only once, unless the player `hasJustArrived`.
 */
export function resumeSignedOutGames(player: string, hasJustArrived: boolean): void {
  storageOf(player).forget(CLAIMABLE);
  for (const game of gamesOf(player)) {
    const key = `${game.summary.at} ${player}`;
    if (game.state !== "signedOut" || (retried.has(key) && !hasJustArrived)) continue;
    retried.add(key);
    writeGame({ ...game, state: "queued", problem: undefined });
  }
}
