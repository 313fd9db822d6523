/**
 * The storage that a session reads and writes, which is passed in so that a test can give one in memory, and the rules
 * for continuing a game that another page left unfinished.
 */
import type { ReadonlySignal } from "@preact/signals";
import { isHere, personId, readPersonId } from "../../../lib/players/browser/people.ts";
import { personalChanges } from "../../../lib/players/browser/personal-storage.ts";
import { serverNow } from "../../../lib/plumbing/browser/clock.ts";
import { lockedElsewhere, type LockHolder, takeAway, takeLock } from "../../../lib/plumbing/browser/tab-lock.ts";
import { bestScore } from "../../../lib/runs/browser/history.ts";
import {
  finishGame,
  hasMissedItsDay,
  ownGames,
  type PlayedGame,
  readSavedGame,
  type SavedGame,
  savedGameKey,
  savedGames,
  saveProgress,
  unrankedCodeOf,
} from "../../../lib/runs/browser/saved-games.ts";
import { type CourseSetup, isTestPlay, playLink, type Setup } from "../setup.ts";

/** One page's hold on a saved game. Once another page has taken the game, it writes nothing. */
export interface GameWriter {
  save(game: PlayedGame): void;
  /** Ends the game as it stands, which sends it if it is ranked, and lets go of it. */
  finish(game: PlayedGame): void;
}

export interface GameStorage {
  /** Everyone's, by when they began. */
  games: ReadonlySignal<Record<number, SavedGame>>;
  /** The id of whoever is playing. */
  person: ReadonlySignal<string>;
  /** The same, read afresh, since word of a change on another page takes a moment to arrive. */
  readPerson(): string;
  isHere(person: string): boolean;
  /** A person's best score, leaving out the game that began at `exceptAt`. It reads signals. */
  best(person: string, setup: CourseSetup, exceptAt: number, isAssisted: boolean): number;
  /** The unfinished game that whoever is playing left on a course. It reads signals. */
  leftGame(setup: Setup): SavedGame | undefined;
  finishLeftGame(at: number): void;
  openWriter(at: number, holder: LockHolder): GameWriter;
}

export const BROWSER_STORAGE: GameStorage = {
  games: savedGames,
  person: personId,
  readPerson: readPersonId,
  isHere,
  best(person, { course, difficulty }, exceptAt, isAssisted) {
    personalChanges.value;
    return bestScore(person, course, difficulty, exceptAt, isAssisted);
  },
  leftGame: (setup) =>
    ownGames.value.find((game) => belongsTo(setup, game) && canContinue(game) && !isOpenElsewhere(game)),
  finishLeftGame,
  openWriter(at, holder) {
    const lock = takeLock(savedGameKey(at), holder);
    return {
      save(game) {
        if (lock.isHeld()) saveProgress(game);
      },
      finish(game) {
        if (lock.isHeld()) finishGame(game);
        lock.release();
      },
    };
  },
};

/** The page on which a game can be continued. */
export function addressOf({ page, summary: { course, difficulty }, firstBoard }: SavedGame): string {
  return page ?? playLink({ course, difficulty, board: firstBoard });
}

/** A challenge counts as its course, so that a game can be continued beside its rival. */
export function belongsTo(setup: Setup, game: SavedGame): boolean {
  return !isTestPlay(setup) && !setup.unranked && (setup.page ?? playLink(setup)) === addressOf(game);
}

export function isOpenElsewhere({ summary }: SavedGame): boolean {
  return lockedElsewhere.value.includes(savedGameKey(summary.at));
}

/** A spent try is worth continuing even with no points. A day's game or a try is not, once it is too late to count. */
export function canContinue(game: SavedGame): boolean {
  const { state, page, sendBy = Infinity, summary } = game;
  if (state !== "unfinished" || (summary.score === 0 && !page)) return false;
  return !hasMissedItsDay(game) && serverNow() < sendBy;
}

/** Ends a left game as it stands, which sends it if it can still be ranked. */
export async function finishLeftGame(at: number): Promise<void> {
  // A page in the back/forward cache must not play on with it.
  await takeAway(savedGameKey(at));
  const game = readSavedGame(at);
  if (game) finishGame({ ...game, unranked: unrankedCodeOf(game) });
}
