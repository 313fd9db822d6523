// The limits of clubs and their events, and the types of their endpoints.
import { MAX_TICKS } from "../engine/replay/format.ts";
import { ticksToMs } from "../engine/rules/game.ts";
import type { EventSummary } from "./api.ts";

export type * from "./api.ts";

export const MAX_CLUB_NAME_LENGTH = 40;
export const MAX_MEMBERS = 500;
export const MAX_CLUBS_OF_PLAYER = 20;
export const MAX_EVENTS = 100;
export const MAX_EVENT_COURSES = 10;
export const MAX_TRIES = 100;
/** The latest that an event can begin or end. */
export const LAST_TIME = Date.UTC(9999, 0);
/** How long after an event's end, on top of its own length, a game may arrive. */
export const EVENT_GRACE_MS = 10 * 60 * 1000;
/** What the best score on each of an event's courses is worth. */
export const COURSE_POINTS = 1000;

export function eventStateAt({ from, to }: Pick<EventSummary, "from" | "to">, now: number): EventSummary["state"] {
  if (now < from) return "coming";
  return now < to ? "open" : "ended";
}

/** The last moment at which a game of this length counts for an event. One that begins at the end can be played out. */
export function lastArrival({ to }: Pick<EventSummary, "to">, ticks = MAX_TICKS): number {
  return to + ticksToMs(ticks) + EVENT_GRACE_MS;
}
