/** Days of today's Rush. A day is a UTC date, written YYYY-MM-DD. */
import { DAY_MS, dayAt } from "../rules/course.ts";

const MINUTE_MS = 60_000;

/** The days in a row that have been played. A streak lives until a whole day has been missed. */
export function streakAt(days: string[], now: number): number {
  const played = new Set(days), last = played.has(dayAt(now)) ? now : now - DAY_MS;
  let streak = 0;
  while (played.has(dayAt(last - streak * DAY_MS))) streak++;
  return streak;
}

/** 5 h 12 min */
export function timeToNextDay(now: number): string {
  const minutes = Math.ceil((DAY_MS - now % DAY_MS) / MINUTE_MS);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
