/** Reading the address of /play, which the server does, and the offline copy of the page when there is no server. */
import { createGame, type Difficulty } from "../../lib/mod.ts";
import { aboutCourse } from "../../lib/ui/about.ts";
import { type CourseSetup, gameOptions } from "./setup.ts";

export function readQuery(query: URLSearchParams): Omit<CourseSetup, "title"> {
  const difficulty = (query.get("difficulty") || "arcade") as Difficulty, board = Number(query.get("board") || 1);
  return {
    course: query.get("course") || "classic",
    difficulty,
    board: board === 1 ? undefined : board,
    practice: query.get("practice") === "1" || undefined,
    race: query.get("race") || undefined,
  };
}

/** Adds what the title screen says. Throws the engine's `RangeError` for a course, difficulty or board that it cannot play. */
export function completeSetup(setup: CourseSetup): CourseSetup {
  createGame(gameOptions(setup));
  return { ...setup, about: aboutCourse(setup.course, setup.difficulty) };
}
