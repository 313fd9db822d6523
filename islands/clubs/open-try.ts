import { type SavedGame, savedGames } from "../../lib/browser/saved-games.ts";

/** The try that was begun on a page and has not been sent, if there is one. */
export function openTry(page: string): SavedGame | undefined {
  return Object.values(savedGames.value).find((game) => game.page === page && game.state === "unfinished");
}
