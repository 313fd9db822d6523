/** Taking things off this browser: a person's, when they leave, and games that are done with. */
import { DAY_MS } from "../../engine/rules/course.ts";
import { GUEST, isHere, readPeople, readPersonId, removePerson, switchTo } from "../../players/browser/people.ts";
import { personalKey, storageOf } from "../../players/browser/personal-storage.ts";
import { serverNow } from "../../plumbing/browser/clock.ts";
import { forgetMarks, lockedElsewhere, takeAway } from "../../plumbing/browser/tab-lock.ts";
import {
  finishGame,
  forgetSavedGame,
  gamesOf,
  hasMissedItsDay,
  readSavedGames,
  type SavedGame,
  savedGameKey,
  unrankedCodeOf,
  writeGame,
} from "./saved-games.ts";

/** How many games stay saved, for a day at most, once nothing more is to be done with them. */
const SETTLED_GAMES = 10;

/** Takes a person off the list. If they were playing, another person at this browser goes on, or else the guest. */
export function dismissPerson(person: string): void {
  const others = readPeople().filter(({ id }) => id !== person);
  if (readPersonId() === person) switchTo(others.at(-1)?.id ?? GUEST);
  removePerson(person);
}

/** Stops a person's games in every tab, so that none of them is written again. */
export async function stopGames(person: string): Promise<void> {
  const unfinished = gamesOf(person).filter(({ state }) => state === "unfinished");
  await Promise.all(unfinished.map(({ summary }) => takeAway(savedGameKey(summary.at))));
}

/** Removes a person's things, except for the keys and games that are named. */
export function forgetBelongings(person: string, keptKeys: string[] = [], keptGames: SavedGame[] = []): void {
  const storage = storageOf(person);
  for (const key of storage.keysStarting("")) if (!keptKeys.includes(key)) storage.forget(key);
  for (const { summary: { at } } of gamesOf(person)) {
    if (!keptGames.some(({ summary }) => summary.at === at)) forgetSavedGame(at);
  }
  forgetMarks(personalKey(person, ""));
}

/** A player's game is queued though it is late: the server may have its score so far, and then answers with that run. */
async function finishGameOfPastDay(game: SavedGame): Promise<void> {
  // A page in the back/forward cache must not play on with it.
  await takeAway(savedGameKey(game.summary.at));
  finishGame(game.owner === GUEST ? { ...game, unranked: unrankedCodeOf(game) } : game);
}

/**
 * Ends the games that nobody can continue: one whose day or event is over, or whose player has left. Gives up on a game
 * that has waited too long to be ranked, and lets an old game go once `keepEarnings` has stored what must outlast it.
 */
export function tidySavedGames(keepEarnings: (game: SavedGame) => boolean): void {
  const now = serverNow();
  let settled = 0;
  for (const game of readSavedGames()) {
    const { owner, state, summary, sendBy = Infinity, changedAt = 0 } = game;
    if (lockedElsewhere.peek().includes(savedGameKey(summary.at))) continue;
    if (state === "unfinished") {
      const isAbandoned = !game.page && owner !== GUEST && !isHere(owner);
      if (isAbandoned || sendBy < now) finishGame(game);
      else if (hasMissedItsDay(game)) finishGameOfPastDay(game);
    } else if (state === "queued" || state === "signedOut") {
      const isWaitingForPerson = owner === GUEST || state === "signedOut";
      if (isWaitingForPerson && unrankedCodeOf(game)) writeGame({ ...game, state: "unranked" });
    } else if (++settled > SETTLED_GAMES || changedAt < now - DAY_MS) {
      if (keepEarnings(game)) forgetSavedGame(summary.at);
    }
  }
}
