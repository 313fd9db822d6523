/** Addresses of the site's pages. */
import { dailyCourse } from "../rules/course.ts";

const SURPRISE_SEEDS = 1_000_000;

/** A path with a query, leaving out whatever has no value. */
export function link(path: string, query: Record<string, string | number | null | undefined>): string {
  const given = Object.entries(query).filter(([, value]) => value).map(([name, value]) => [name, String(value)]);
  return given.length ? `${path}?${new URLSearchParams(given)}` : path;
}

/**
 * Where `course=daily` and `course=random` lead right now, or null for any other address. The menu asks for those
 * two, so that it still offers today's maze and a new surprise after a night in a tab or a week in the offline cache.
 */
export function resolveCourse(url: URL): string | null {
  const query = new URLSearchParams(url.search), course = query.get("course");
  if (course === "daily") query.set("course", dailyCourse(new Date()));
  else if (course === "random") query.set("course", `random-${Math.floor(Math.random() * SURPRISE_SEEDS)}`);
  else return null;
  return `${url.pathname}?${query}`;
}

export function playerLink(id: string): string {
  return `/players/${id}`;
}

/** A leaderboard, opened at a player's row. */
export function aroundLink(leaderboard: Parameters<typeof link>[1], player: string): string {
  return `${link("/leaderboard", { ...leaderboard, around: player })}#around`;
}

export function pictureLink(course: string): string {
  return `/pictures/${course}.svg`;
}

/** The course that a level's page plays. The classic maze has a page, but is played board after board. */
export function levelCourse(id: string): string {
  return id === "classic" ? id : `level-${id}`;
}
