/** Taking up, or discarding, a game that another page saved. It is fetched only if there is one. */
import { askForHandOver, own } from "../../lib/browser/ownership.ts";
import { dropGame, isSubmitted, readSavedGame, type SavedGame, savedGameKey } from "../../lib/browser/saved-games.ts";
import { resumeMatch } from "../../lib/match/recorded.ts";
import { createGame } from "../../lib/mod.ts";
import { TICKET_LIFE_MS } from "../../lib/protocol/limits.ts";
import type { Session } from "./session.ts";
import { gameOptions } from "./setup.ts";

/** Why a saved game can no longer be ranked, or "" if it can. */
export function whyUnranked({ ticket, ticketAt, summary, firstBoard }: SavedGame): string {
  if (!ticket) return firstBoard ? `It began on board ${firstBoard}.` : "It began without a ticket from the server.";
  return Date.now() - (ticketAt ?? summary.at) > TICKET_LIFE_MS ? "It began over 7 days ago." : "";
}

function show(session: Session, saved: SavedGame, playOn: boolean): void {
  const { replay, ticket, ticketAt, summary: { at } } = saved, { seed } = replay;
  const match = resumeMatch(createGame({ ...gameOptions(session.setup), seed }), replay, session.sticks);
  session.takeUp({ ...match, seed, ticket, ticketAt, at }, isSubmitted(saved) ? "" : whyUnranked(saved), playOn);
}

/** Goes by what is saved now, which another page may have changed since the player saw it listed. */
export async function restore(session: Session, at: number, playOn: boolean): Promise<void> {
  await askForHandOver(savedGameKey(at));
  const saved = readSavedGame(at);
  if (!saved || isSubmitted(saved) || !session.screens.isOn("title")) return;
  show(session, saved, playOn && saved.state === "unfinished");
}

/** Brings back the result card that this page showed before the player followed a link. */
export function restoreResult(session: Session, shown: SavedGame): Promise<void> | void {
  const saved = readSavedGame(shown.summary.at);
  if (saved && !isSubmitted(saved)) return restore(session, shown.summary.at, false);
  if ((saved || !shown.ticket) && session.screens.isOn("title")) {
    show(session, { ...shown, ...saved, replay: shown.replay }, false);
  }
}

/** Discards the copy that the player was shown, and no other. */
export async function discard(shown: SavedGame): Promise<void> {
  const { at } = shown.summary;
  await askForHandOver(savedGameKey(at));
  const saved = readSavedGame(at);
  if (saved?.state !== shown.state || saved.replay.ticks !== shown.replay.ticks) return;
  // Taken first, so that a page in the back/forward cache does not bring it back.
  own(savedGameKey(at), { save() {}, lost() {} }).release();
  dropGame(at);
}
