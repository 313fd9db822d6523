/** This browser's own games, personal bests and cleared levels. */
import { CAMPAIGN } from "../maze/levels/mod.ts";
import type { Difficulty } from "../rules/tuning.ts";
import { load, save } from "./storage.ts";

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
  ranked: boolean;
}

/** Newest first. */
export function pastGames(): PastGame[] {
  return load<PastGame[]>("games", []).filter((game) =>
    typeof game?.course === "string" && typeof game.title === "string" && typeof game.difficulty === "string" &&
    [game.score, game.board, game.at].every(Number.isFinite)
  );
}

/** The best game on each course and difficulty, best first. */
export function personalBests(games = pastGames()): PastGame[] {
  const bests = new Map<string, PastGame>();
  for (const game of games.toSorted((a, b) => b.score - a.score || a.at - b.at)) {
    const board = `${game.course} ${game.difficulty}`;
    if (!bests.has(board)) bests.set(board, game);
  }
  return [...bests.values()];
}

export function personalBest(course: string, difficulty: Difficulty): number {
  return personalBests().find((game) => game.course === course && game.difficulty === difficulty)?.score ?? 0;
}

/** Adds a game, or updates the one that began at the same time. Old games stay if they are bests or have a replay. */
export function rememberGame(game: PastGame): void {
  const games = [game, ...pastGames().filter(({ at }) => at !== game.at)].sort((a, b) => b.at - a.at);
  const bests = new Set(personalBests(games));
  save("games", games.filter((each, index) => index < RECENT_GAMES || each.id || bests.has(each)));
}

export function clearedLevels(): string[] {
  return load<string[]>("cleared", []);
}

export function rememberCleared(levelId: string): void {
  save("cleared", [...new Set([...clearedLevels(), levelId])]);
}

/** The campaign board after the furthest one that this player has cleared. */
export function furthestCampaignBoard(): number {
  const cleared = clearedLevels();
  return Math.min(CAMPAIGN.length, CAMPAIGN.findLastIndex(({ id }) => cleared.includes(id)) + 2);
}
