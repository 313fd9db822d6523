/** Courses: which maze is played on which board. */
import { generateMaze } from "../maze/generator/mod.ts";
import { builtInLevel, CAMPAIGN, CLASSIC, levelMaze } from "../maze/levels/mod.ts";
import type { Maze } from "../maze/maze.ts";
import { GOLDEN, mix } from "../maze/random.ts";
import { LAST_BOARD } from "./tuning.ts";

export type Course =
  | { kind: "classic" }
  | { kind: "campaign" }
  | { kind: "daily"; date: string }
  | { kind: "random"; seed: number }
  | { kind: "level"; id: string };

const DAY_MS = 86_400_000;

export function isSeed(seed: number): boolean {
  return seed === seed >>> 0;
}

export function dailyCourse(date: Date): string {
  return `daily-${date.toISOString().slice(0, 10)}`;
}

/** Null for an id that names no course. Each course has one spelling, so that it has one leaderboard. */
export function parseCourse(id: string): Course | null {
  if (id === "classic" || id === "campaign") return { kind: id };
  const [, date, seed, level] = id.match(/^(?:daily-(\d{4}-\d\d-\d\d)|random-(0|[1-9]\d*)|level-([\w-]{1,64}))$/) ?? [];
  if (date) return new Date(date).toJSON()?.startsWith(date) ? { kind: "daily", date } : null;
  if (seed) return isSeed(Number(seed)) ? { kind: "random", seed: Number(seed) } : null;
  return level ? { kind: "level", id: level } : null;
}

function builtInCourse(id: string): Course {
  const course = parseCourse(id);
  if (!course) throw new RangeError(`There is no course called "${id}".`);
  if (course.kind === "level" && !builtInLevel(course.id)) {
    throw new RangeError(`"${id}" is not a built-in level. To play a published one, pass [maze] as the course.`);
  }
  return course;
}

/** The boards that a course runs from and to. A campaign maze played alone keeps its own board. */
export function courseBoards(course: string | Maze[], board?: number): [first: number, last: number] {
  if (typeof course !== "string") {
    if (course.length === 0) throw new RangeError("A course needs at least one maze.");
    return [board ??= 1, Math.min(LAST_BOARD, board + course.length - 1)];
  }
  const parsed = builtInCourse(course);
  if (parsed.kind !== "level") return [board ?? 1, parsed.kind === "campaign" ? CAMPAIGN.length : LAST_BOARD];
  board ??= Math.max(1, CAMPAIGN.findIndex(({ id }) => id === parsed.id) + 1);
  return [board, Math.min(LAST_BOARD, board)];
}

/** The maze of a built-in course on a board. */
export function courseMaze(id: string, board = 1): Maze {
  const course = builtInCourse(id);
  const generated = (seed: number): Maze =>
    generateMaze(board === 1 ? seed : mix(mix(seed) + Math.imul(board, GOLDEN)));
  switch (course.kind) {
    case "classic":
      return levelMaze(CLASSIC);
    case "campaign":
      return levelMaze(CAMPAIGN[board - 1]);
    case "level":
      return levelMaze(builtInLevel(course.id)!);
    case "random":
      return generated(course.seed);
    case "daily":
      return generated(mix(Date.parse(course.date) / DAY_MS));
  }
}
