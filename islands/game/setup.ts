/** What is to be played: a course, as address.ts reads it from the query of /play, or the editor's draft. */
import { type Difficulty, type GameOptions, parseMaze } from "../../lib/mod.ts";
import { parseCourse } from "../../lib/rules/course.ts";
import { link, TODAYS_RUSH } from "../../lib/ui/links.ts";

/** The run that a challenge is to beat. */
export interface Rival {
  id: string;
  name: string;
  score: number;
}

export interface CourseSetup {
  course: string;
  title: string;
  /** What the course is, for its title screen. */
  about?: string;
  difficulty: Difficulty;
  /** The maze of a published level. */
  mazeText?: string;
  /** Starts further on, unranked. */
  board?: number;
  practice?: boolean;
  /** The run, and the tick of it, at which practice takes over. */
  from?: { id: string; name: string; tick: number };
  rival?: Rival;
  /** The address of the page, where that is not /play. Its games are continued there. */
  page?: string;
}

/** The editor's test play. A draft is no course, so nothing of it is ranked, saved or linked to. */
export interface TestSetup {
  testPlay: true;
  title: string;
  difficulty: Difficulty;
  mazeText: string;
}

export type Setup = CourseSetup | TestSetup;

export function isTestPlay(setup: Setup): setup is TestSetup {
  return "testPlay" in setup;
}

/** The address of a course by itself, with no rival and no run to take over. */
export function playLink({ course, difficulty, board, practice }: Omit<CourseSetup, "title">): string {
  return link("/play", { course, difficulty, board, practice: practice ? 1 : 0 });
}

/** Today's Rush or daily maze, for a player who is on another day's. */
export function todaysLink(setup: Setup): string {
  const isRush = !isTestPlay(setup) && parseCourse(setup.course)?.kind === "rush";
  return playLink({ course: isRush ? TODAYS_RUSH : "daily", difficulty: setup.difficulty });
}

export function gameOptions(setup: Setup): GameOptions {
  if (isTestPlay(setup)) return { course: [parseMaze(setup.mazeText)], difficulty: setup.difficulty };
  const { course, mazeText, difficulty, board } = setup;
  return { course: mazeText ? [parseMaze(mazeText)] : course, difficulty, board };
}

/** Whether it is a whole course, unaided. Only such a game can be ranked or be a personal best. */
export function isFair(setup: Setup): boolean {
  return !isTestPlay(setup) && !setup.practice && setup.board === undefined;
}
