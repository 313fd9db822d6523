/**
 * A game on a dated course counts only if it arrives on its day, and a tab that is closed may never be opened again. So
 * an unfinished one is sent as it stands. It can still be continued, and the rest of it then takes that run's place.
 */
import { dateOf } from "../../engine/rules/course.ts";
import { heldPlayers, isHere } from "../../players/browser/people.ts";
import { storageOf } from "../../players/browser/personal-storage.ts";
import { optional } from "../../plumbing/browser/optional.ts";
import { request } from "../../plumbing/browser/requests.ts";
import { lockedElsewhere, takeAway } from "../../plumbing/browser/tab-lock.ts";
import {
  forgetSavedGame,
  gamesOf,
  type PlayedGame,
  readSavedGames,
  type SavedGame,
  savedGameKey,
  unrankedCodeOf,
} from "./saved-games.ts";

/** The games that the server is known to have, each as its time and its score. */
const SENT = "sent-so-far";
const SENT_KEPT = 8;
/** Those that this page is sending. A tab that closes is both hidden and left, and one request is enough. */
const sending = new Set<string>();

/** Sends a game that is not over, by a request that outlives the page. Gives whether the server took it. */
export async function sendScoreSoFar({ ticket, owner, summary, replay }: PlayedGame): Promise<boolean> {
  const { score, assisted } = summary;
  if (!ticket || score === 0) return false;
  const { ticks, inputs } = replay;
  const body = { ticket, player: owner, ticks, inputs, assisted, unfinished: true, rank: "if-best" as const };
  return await request("POST /api/scores", { body, keepalive: true }).then(() => true, () => false);
}

async function sendOnce(game: SavedGame, onTaken: () => void): Promise<void> {
  const storage = storageOf(game.owner);
  const readSent = (): string[] => storage.load<string[]>(SENT, []);
  const mark = `${game.summary.at} ${game.summary.score}`;
  if (sending.has(mark) || readSent().includes(mark)) return;
  sending.add(mark);
  const wasTaken = await sendScoreSoFar(game);
  sending.delete(mark);
  if (!wasTaken || !isHere(game.owner)) return;
  storage.save(SENT, [mark, ...readSent()].slice(0, SENT_KEPT));
  onTaken();
}

/** It leaves a try to its event's pages, and a game that is open in another tab to that tab. */
export function sendLeftDailyGames(onTaken: () => void): void {
  for (const game of heldPlayers.peek().flatMap(({ id }) => gamesOf(id))) {
    const { state, page, summary: { course, at } } = game;
    const isLeft = state === "unfinished" && !lockedElsewhere.peek().includes(savedGameKey(at));
    if (isLeft && !page && dateOf(course) && !unrankedCodeOf(game)) sendOnce(game, onTaken);
  }
}

/** A page that has closed never hears the server's answer, but its ticket says which id the run got. */
function runIdOf({ ticket }: PlayedGame): string | undefined {
  return optional(() => JSON.parse(atob(ticket!.split(".")[0].replaceAll("-", "+").replaceAll("_", "/"))).id);
}

/** Call when a run has been removed. If it was a score so far, the rest would be refused, so its game goes too. */
export async function dropGameOfRun(runId: string): Promise<void> {
  const game = readSavedGames().find((each) => each.state === "unfinished" && !each.page && runIdOf(each) === runId);
  if (!game) return;
  await takeAway(savedGameKey(game.summary.at));
  forgetSavedGame(game.summary.at);
}
