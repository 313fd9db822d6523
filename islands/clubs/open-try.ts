/** Tries that have been begun at this browser and not finished. */
import { type EventResults, lastArrival } from "../../lib/clubs/protocol.ts";
import { eventLink, tryLink } from "../../lib/clubs/ui/links.ts";
import { storageOf } from "../../lib/players/browser/personal-storage.ts";
import { type SavedGame, savedGames } from "../../lib/runs/browser/saved-games.ts";

/** Whose tries, on which course of which event. */
export interface TryPlace {
  club: string;
  event: string;
  course: string;
  player: string;
}

/** The tries at an event that this browser has saved, whoever's they are and in any state. */
export function savedTries(club: string, event: string): SavedGame[] {
  return Object.values(savedGames.value).filter(({ page }) => page?.startsWith(`${eventLink(club, event)}/`));
}

export function openTry({ club, event, course, player }: TryPlace): SavedGame | undefined {
  return savedTries(club, event).find(({ owner, summary, state }) =>
    owner === player && summary.course === course && state === "unfinished"
  );
}

/** The best score that this browser knows to count there, or 0. */
export function bestCountedScore({ club, event, course, player }: TryPlace): number {
  const counted = savedTries(club, event).filter(({ owner, summary, state, answer }) =>
    owner === player && summary.course === course && state === "landed" && answer?.event === event
  );
  return Math.max(0, ...counted.map(({ summary }) => summary.score));
}

/** The unfinished tries that would change an event's standings: they beat the score shown, and are still in time. */
export function triesToSend(results: EventResults, tries: SavedGame[], now: number): SavedGame[] {
  return tries.filter(({ owner, state, summary, replay }) => {
    if (state !== "unfinished" || now > lastArrival(results, replay.ticks)) return false;
    const row = results.standings.find(({ player }) => player === owner);
    const column = results.courses.findIndex(({ course }) => course === summary.course);
    return summary.score > (row?.runs[column]?.score ?? 0);
  });
}

/** Where a player keeps the key of a request for a try, until the answer has come. */
export function requestKeyName({ club, event, course, player }: TryPlace): string {
  return `try.${tryLink(club, event, course, player)}`;
}

/** Whether a try has been asked for, and so may have been spent, with no answer. */
export function isTryRequested(place: TryPlace): boolean {
  return storageOf(place.player).load(requestKeyName(place), "") !== "";
}
