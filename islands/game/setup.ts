/** What is to be played: the query of /play, which the server and the offline island both read. */
import { createGame, type Difficulty, type GameOptions, parseMaze } from "../../lib/mod.ts";
import { link } from "../../lib/ui/links.ts";

export interface Setup {
  course: string;
  title: string;
  difficulty: Difficulty;
  /** The maze of a published level, or of the editor's draft. */
  mazeText?: string;
  /** Starts further on, unranked. */
  board?: number;
  practice?: boolean;
  /** The id of a replay to race against. */
  race?: string;
}

export function readQuery(query: URLSearchParams): Omit<Setup, "title"> {
  const difficulty = (query.get("difficulty") || "arcade") as Difficulty, board = Number(query.get("board") || 1);
  return {
    course: query.get("course") || "classic",
    difficulty,
    board: board === 1 ? undefined : board,
    practice: query.get("practice") === "1" || undefined,
    race: query.get("race") || undefined,
  };
}

export function playLink({ course, difficulty, board, practice, race }: Omit<Setup, "title">): string {
  return link("/play", { course, difficulty, board, practice: practice ? 1 : 0, race });
}

export function gameOptions({ course, mazeText, difficulty, board }: Setup): GameOptions {
  return { course: mazeText ? [parseMaze(mazeText)] : course, difficulty, board };
}

/** Throws the engine's `RangeError` for a course, difficulty or board that it cannot play. */
export function checkSetup(setup: Setup): Setup {
  createGame(gameOptions(setup));
  return setup;
}

/** Whether it is the whole course, unaided. Only such a game can be ranked or be a personal best. */
export function isFair({ course, board, practice, race }: Setup): boolean {
  return !!course && board === undefined && !practice && !race;
}
