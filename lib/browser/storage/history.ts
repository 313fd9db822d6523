/** This browser's own games and personal bests. */
import type { Difficulty } from "../../rules/tuning.ts";
import { settings } from "./settings.ts";
import { followStorage, load, save } from "./storage.ts";

const RECENT_GAMES = 50;

export interface PastGame {
  course: string;
  title: string;
  difficulty: Difficulty;
  score: number;
  board: number;
  /** When it began, in milliseconds since 1970, which also identifies it. */
  at: number;
  /** Its replay's id, once it is on the leaderboard. */
  id?: string;
  /** The id of the player whom it landed on. */
  player?: string;
  ranked: boolean;
}

export function readGames(): PastGame[] {
  return load<PastGame[]>("games", []).filter((game) =>
    typeof game?.course === "string" && typeof game.title === "string" && typeof game.difficulty === "string" &&
    [game.score, game.board, game.at].every(Number.isFinite)
  );
}

export function saveGames(games: PastGame[]): void {
  save("games", games);
}

/** Newest first. */
export const pastGames = followStorage("games", readGames);

/** The best game on each course and difficulty, best first. */
function personalBests(games: PastGame[]): PastGame[] {
  const bests = new Map<string, PastGame>();
  for (const game of games.toSorted((a, b) => b.score - a.score || a.at - b.at)) {
    const leaderboard = `${game.course} ${game.difficulty}`;
    if (!bests.has(leaderboard)) bests.set(leaderboard, game);
  }
  return [...bests.values()];
}

/** Leaves out other players' games, and the one that began at `except`, so that a game is never measured against itself. */
export function bestGame(course: string, difficulty: Difficulty, except?: number): PastGame | undefined {
  const isOwn = ({ player }: PastGame): boolean => !player || player === settings.peek().player;
  const bests = personalBests(readGames().filter((game) => game.at !== except && isOwn(game)));
  return bests.find((game) => game.course === course && game.difficulty === difficulty);
}

/** Adds a game, or improves on the one that began at the same time. Old games stay if they are bests or have a replay. */
export function rememberGame(game: PastGame): void {
  const before = readGames(), earlier = before.find(({ at }) => at === game.at);
  if (earlier && !game.id && (earlier.id || earlier.score > game.score)) return;
  const games = [game, ...before.filter((each) => each !== earlier)].sort((a, b) => b.at - a.at);
  const bests = new Set(personalBests(games));
  saveGames(games.filter((each, index) => index < RECENT_GAMES || each.id || bests.has(each)));
}

export function forgetRun(id: string): void {
  saveGames(readGames().filter((game) => game.id !== id));
}
