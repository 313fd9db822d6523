import { DAY_MS } from "../../engine/rules/course.ts";

export interface Week {
  /** Such as `2026-W52`. */
  id: string;
  /** When it begins, and when the next one does. */
  from: number;
  to: number;
  /** The ids of the weeks on either side. */
  before: string;
  after: string;
}

const WEEK_MS = 7 * DAY_MS;

function daysSinceMonday(time: number): number {
  return (new Date(time).getUTCDay() + 6) % 7;
}

/** The ISO week in UTC, such as `2026-W53`. A week belongs to the year that its Thursday is in. */
export function isoWeek(time: number): string {
  const thursday = time + (3 - daysSinceMonday(time)) * DAY_MS;
  const year = new Date(thursday).getUTCFullYear();
  const week = Math.floor((thursday - Date.UTC(year, 0)) / WEEK_MS) + 1;
  return `${year}-W${String(week).padStart(2, "0")}`;
}

/** When a week begins and ends, or null if there is no week of that name. */
export function weekDates(id: string): Week | null {
  const [, year, week] = id.match(/^(\d{4})-W(\d\d)$/) ?? [];
  if (!year) return null;
  // The fourth of January is always in the first week.
  const fourth = Date.UTC(Number(year), 0, 4);
  const from = fourth - daysSinceMonday(fourth) * DAY_MS + (Number(week) - 1) * WEEK_MS;
  if (isoWeek(from) !== id) return null;
  return { id, from, to: from + WEEK_MS, before: isoWeek(from - WEEK_MS), after: isoWeek(from + WEEK_MS) };
}
