/** What is to be played: the query of /play, which the server and the offline island both read. */
import { createGame, type Difficulty, type GameOptions, parseMaze } from "../../lib/mod.ts";
import { link } from "../../lib/ui/links.ts";

export interface CourseSetup {
  course: string;
  title: string;
  difficulty: Difficulty;
  /** The maze of a published level. */
  mazeText?: string;
  /** Starts further on, unranked. */
  board?: number;
  practice?: boolean;
  /** The id of a replay to race against. */
  race?: string;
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

export function playLink({ course, difficulty, board, practice, race }: Omit<CourseSetup, "title">): string {
  return link("/play", { course, difficulty, board, practice: practice ? 1 : 0, race });
}

/** Today's daily, for a player who is on another day's. */
export function todaysLink({ difficulty }: Setup): string {
  return playLink({ course: "daily", difficulty });
}

export function gameOptions(setup: Setup): GameOptions {
  if (isTestPlay(setup)) return { course: [parseMaze(setup.mazeText)], difficulty: setup.difficulty };
  const { course, mazeText, difficulty, board } = setup;
  return { course: mazeText ? [parseMaze(mazeText)] : course, difficulty, board };
}

/** Throws the engine's `RangeError` for a course, difficulty or board that it cannot play. */
export function checkSetup(setup: CourseSetup): CourseSetup {
  createGame(gameOptions(setup));
  return setup;
}

/** Whether a recording is all that it takes to play the game again. Only such a game can be saved. */
export function isUnaided({ practice, race }: CourseSetup): boolean {
  return !practice && !race;
}

/** Whether it is a whole course, unaided. Only such a game can be ranked or be a personal best. */
export function isFair(setup: Setup): boolean {
  return !isTestPlay(setup) && isUnaided(setup) && setup.board === undefined;
}
