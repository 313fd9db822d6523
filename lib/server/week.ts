const DAY_MS = 24 * 60 * 60 * 1000;

/** The ISO week in UTC, such as `2026-W53`. A week belongs to the year that its Thursday is in. */
export function isoWeek(time: number): string {
  const daysSinceMonday = (new Date(time).getUTCDay() + 6) % 7;
  const thursday = time + (3 - daysSinceMonday) * DAY_MS;
  const year = new Date(thursday).getUTCFullYear();
  const week = Math.floor((thursday - Date.UTC(year, 0)) / (7 * DAY_MS)) + 1;
  return `${year}-W${String(week).padStart(2, "0")}`;
}
