/**
 * Games that are under way, on their way to the server, or lately ended. Each is stored under a key of its own and
 * names its owner, so one write gives it to someone else.
 *
 * While a game is unfinished, only the page that has it open writes it (see tab-lock.ts). From then on any page may
 * send it, which is safe to repeat.
 */
import { computed } from "@preact/signals";
import type { Replay } from "../../engine/replay/format.ts";
import { dateOf, DAY_MS } from "../../engine/rules/course.ts";
import { ticksToMs } from "../../engine/rules/game.ts";
import { personId } from "../../players/browser/people.ts";
import { serverNow } from "../../plumbing/browser/clock.ts";
import { followStorage, forget, isUnstored, keep, keysStarting, load } from "../../plumbing/browser/storage.ts";
import { type MessageKey, t } from "../../plumbing/messages/mod.ts";
import type { ErrorCode } from "../../plumbing/protocol.ts";
import { DAILY_GRACE_MS, type ScoreAnswer, TICKET_LIFE_MS } from "../protocol.ts";
import { type PastGame, rememberGame } from "./history.ts";

const SAVED_GAME = "game.";

/** The reasons that a game can be unranked, by the code that is stored with it. */
export const UNRANKED_REASONS = {
  laterBoard: "runs:unrankedLaterBoard",
  noTicket: "runs:unrankedNoTicket",
  expired: "runs:unrankedExpired",
  dayOver: "runs:unrankedDayOver",
  otherDay: "runs:unrankedOtherDay",
  outOfDate: "runs:unrankedOutOfDate",
  notWaited: "runs:unrankedNotWaited",
  unreachable: "runs:unrankedUnreachable",
} satisfies Record<string, MessageKey>;

export type UnrankedCode = keyof typeof UNRANKED_REASONS;

/** A game as the page that plays it describes it. */
export interface PlayedGame {
  /** The id of the person whose it is. Once the game is saved, the saved owner counts and this is ignored. */
  owner: string;
  summary: PastGame;
  replay: Replay;
  /** The board that it began on, if that was not the course's first. Such a game is left out of the history. */
  firstBoard?: number;
  /** The address of the event's page, if it is a try. A try cannot be given away. */
  page?: string;
  /** Null for an unranked game. */
  ticket: string | null;
  /** When the ticket was asked for. */
  ticketAt?: number;
  /** When a try must have been sent, to count for its event. */
  sendBy?: number;
  /** Why it is unranked, if it is. It is then not sent, even with a ticket. */
  unranked?: UnrankedCode;
}

export interface SavedGame extends PlayedGame {
  /**
   * - `queued`: it is being sent, or waits for its owner to become a player.
   * - `signedOut`: this browser has stopped holding its owner. It is queued again if they sign in.
   * - `removed`: it landed, and has been taken off the server.
   */
  state: "unfinished" | "unranked" | "queued" | "signedOut" | "landed" | "refused" | "removed";
  /** Set once the server has it. A game that is queued with an answer is being moved to its new owner there. */
  answer?: ScoreAnswer;
  /** Why the server refused it, or refused to move it. `describeRefusal` puts it in words. */
  problem?: { code?: ErrorCode };
  /** Whether it is the guest's only because nobody has said whose it is. Whoever is playing is then asked. */
  isUndecided?: boolean;
  /** When it was last written. */
  changedAt?: number;
}

/** `at` is the game's `summary.at`. */
export function savedGameKey(at: number): string {
  return SAVED_GAME + at;
}

function readKey(key: string): SavedGame | undefined {
  const game = load<Partial<SavedGame>>(key, {});
  const texts = [game.owner, game.state, game.replay?.inputs];
  const isWhole = typeof game.summary?.at === "number" && texts.every((text) => typeof text === "string");
  return isWhole ? game as SavedGame : undefined;
}

/** Reads storage itself, since word of another page's write takes a moment to arrive. Use it before acting. */
export function readSavedGame(at: number): SavedGame | undefined {
  return readKey(savedGameKey(at));
}

/** Everyone's, newest first. */
export function readSavedGames(): SavedGame[] {
  const games = keysStarting(SAVED_GAME).flatMap((key) => readKey(key) ?? []);
  return games.sort((a, b) => b.summary.at - a.summary.at);
}

export function gamesOf(person: string): SavedGame[] {
  return readSavedGames().filter(({ owner }) => owner === person);
}

const allGames = followStorage(SAVED_GAME, readSavedGames);

/** Everyone's, by `summary.at`. A list on screen shows `ownGames` instead. */
export const savedGames = computed<Record<number, SavedGame>>(() =>
  Object.fromEntries(allGames.value.map((game) => [game.summary.at, game]))
);

/** Those of whoever is playing, newest first. */
export const ownGames = computed(() => allGames.value.filter(({ owner }) => owner === personId.value));

/** Whether the browser would not store the game, which then lasts only as long as the page. */
export function isOnlyInMemory(at: number): boolean {
  return isUnstored(savedGameKey(at));
}

/** Why a saved game cannot be ranked, or undefined if it can. */
export function unrankedCodeOf(game: PlayedGame): UnrankedCode | undefined {
  const { ticket, summary, ticketAt = summary.at, replay, firstBoard, unranked } = game;
  if (unranked) return unranked;
  if (!ticket) return firstBoard ? "laterBoard" : "noTicket";
  if (serverNow() > ticketAt + TICKET_LIFE_MS) return "expired";
  const date = dateOf(summary.course);
  if (!date) return undefined;
  const closesAt = Date.parse(date) + DAY_MS + ticksToMs(replay.ticks) + DAILY_GRACE_MS;
  return serverNow() > closesAt ? "dayOver" : undefined;
}

/** The same as a sentence, or "". */
export function whyUnranked(game: PlayedGame): string {
  const code = unrankedCodeOf(game);
  return code ? t(UNRANKED_REASONS[code], { board: game.firstBoard ?? 1 }) : "";
}

/** Whether it began as a ranked game on a dated course, and can be ranked no more. */
export function hasMissedItsDay(game: PlayedGame): boolean {
  return !!game.ticket && !!dateOf(game.summary.course) && !!unrankedCodeOf(game);
}

/** Whether the server has yet to hear of a game that it would take, or of its new owner. */
export function isUnsent({ state, ticket, unranked, summary }: SavedGame): boolean {
  if (state === "unfinished") return !!ticket && !unranked && summary.score > 0;
  return state === "queued" || state === "signedOut";
}

export function writeGame(game: SavedGame): void {
  keep(savedGameKey(game.summary.at), { ...game, changedAt: serverNow() });
}

export function forgetSavedGame(at: number): void {
  forget(savedGameKey(at));
}

/** Brings the owner's history up to date with a game that has ended. */
export function addToHistory({ owner, summary, replay: { rules }, answer, firstBoard }: SavedGame): void {
  if (!firstBoard) rememberGame(owner, { ...summary, ...rules > 1 && { rules }, id: answer?.id });
}

/** What to save of a game. It keeps its saved owner. Gives undefined if the copy that is saved has got further. */
function nextSavedCopy(game: PlayedGame): SavedGame | undefined {
  const saved = readSavedGame(game.summary.at);
  if (saved && (saved.state !== "unfinished" || saved.replay.ticks > game.replay.ticks)) return undefined;
  return { ...game, owner: saved?.owner ?? game.owner, state: "unfinished" };
}

/** Saves a game that is under way. Call it as the game begins, so that it follows its owner from then on. */
export function saveProgress(game: PlayedGame): void {
  const next = nextSavedCopy(game);
  if (next) writeGame(next);
}

/** Ends a game, however it ended. A ranked one is queued, and one with no points is dropped. Safe to repeat. */
export function finishGame(game: PlayedGame): void {
  const last = nextSavedCopy(game);
  if (!last) return;
  if (last.summary.score === 0) return forgetSavedGame(last.summary.at);
  writeGame({ ...last, state: isUnsent(last) ? "queued" : "unranked" });
  addToHistory(last);
}
