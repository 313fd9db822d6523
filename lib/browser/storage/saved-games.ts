/**
 * Games that are on their way to the leaderboard, each stored under a key of its own.
 *
 * A saved game only moves forward: to a later tick, and through the states below in their order. Until it is queued, only
 * the page that owns it writes it (see ownership.ts). From then on any page may send it, which is safe to repeat.
 */
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { ScoreAnswer } from "../../protocol/api.ts";
import type { Replay } from "../../replay/format.ts";
import type { PastGame } from "./history.ts";
import { ownedElsewhere } from "./ownership.ts";
import { followStorage, forget, keysStarting, load, save } from "./storage.ts";

/** A game that has landed moves to a key that no other state is written to, so nothing can take it back. */
const WAITING = "run.", LANDED = "landed.";
const KEEP_LANDED_MS = 24 * 60 * 60 * 1000;

/** A refused game can be queued again under another name, so those two are level. */
const PROGRESS = { unfinished: 0, finished: 1, queued: 2, refused: 2, landed: 3, removed: 4 };

export interface SavedGame {
  summary: PastGame;
  replay: Replay;
  /** The board that it began on, if that was not the course's first. */
  firstBoard?: number;
  /** The address of the page that it was begun on, if that was not /play. */
  page?: string;
  /** Null for an unranked game, which is kept only until it is finished. */
  ticket: string | null;
  /** When the ticket was asked for, by this browser's clock. */
  ticketAt?: number;
  state: keyof typeof PROGRESS;
  name?: string;
  /** The id of the player whom it is for, if they existed when it was queued. */
  player?: string;
  /** Why it was refused. */
  problem?: string;
  answer?: ScoreAnswer;
  /** When it landed. The record stays for a while, without its inputs, so that other pages learn its rank. */
  landedAt?: number;
}

/** `at` is the game's `summary.at`. */
export function savedGameKey(at: number): string {
  return WAITING + at;
}

function readStored(key: string): SavedGame | undefined {
  const game = load<Partial<SavedGame>>(key, {});
  const whole = typeof game.summary?.at === "number" && typeof game.replay?.inputs === "string";
  return whole && game.state! in PROGRESS ? game as SavedGame : undefined;
}

function isBehind(game: SavedGame, other?: SavedGame): boolean {
  return !!other && (PROGRESS[game.state] - PROGRESS[other.state] || game.replay.ticks - other.replay.ticks) < 0;
}

function follow(start: string): ReadonlySignal<SavedGame[]> {
  return followStorage(start, () => keysStarting(start).flatMap((key) => readStored(key) ?? []));
}

const waiting = follow(WAITING), landed = follow(LANDED);

/** Games that the browser would not store, which last only as long as the page. */
export const unstoredGames = signal<Record<number, SavedGame>>({});

/** By `summary.at`, and current whichever page wrote them. */
export const savedGames = computed(() => {
  const games = { ...unstoredGames.value };
  for (const game of [...waiting.value, ...landed.value]) {
    const { at } = game.summary;
    if (!games[at] || isBehind(games[at], game)) games[at] = game;
  }
  return games;
});

/** Reads storage itself, since word of another page's write takes a moment to arrive. Use it before acting. */
export function readSavedGame(at: number): SavedGame | undefined {
  const game = readStored(LANDED + at) ?? readStored(WAITING + at), unstored = unstoredGames.peek()[at];
  return unstored && !isBehind(unstored, game) ? unstored : game;
}

export function isSubmitted(game?: SavedGame): boolean {
  return !!game && game.state !== "refused" && PROGRESS[game.state] >= PROGRESS.queued;
}

function setUnstored(at: number, game?: SavedGame): void {
  const { [at]: old, ...others } = unstoredGames.peek();
  if (old || game) unstoredGames.value = game ? { ...others, [at]: game } : others;
}

/** Saves a game, unless the copy that is saved has got further. */
export function keepGame(game: SavedGame): void {
  const { at } = game.summary;
  if (isBehind(game, readSavedGame(at))) return;
  const kept = save((game.answer ? LANDED : WAITING) + at, game);
  setUnstored(at, kept ? undefined : game);
  if (game.answer) forget(WAITING + at);
}

export function forgetOldLandings(): void {
  for (const { landedAt, summary: { at } } of landed.peek()) {
    const isOnScreen = ownedElsewhere.peek().includes(savedGameKey(at));
    if (isOnScreen || landedAt! > Date.now() - KEEP_LANDED_MS) continue;
    forget(WAITING + at);
    forget(LANDED + at);
  }
}

/** Lets a game go, unless it has been submitted. */
export function dropGame(at: number): void {
  if (isSubmitted(readSavedGame(at))) return;
  setUnstored(at);
  forget(WAITING + at);
}
