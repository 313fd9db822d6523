import { type SavedGame, savedGames } from "../../lib/browser/storage/saved-games.ts";
import { load } from "../../lib/browser/storage/storage.ts";

/** The try that was begun on a page and has not been sent, if there is one. */
export function openTry(page: string): SavedGame | undefined {
  return Object.values(savedGames.value).find((game) => game.page === page && game.state === "unfinished");
}

/** Where a page keeps the key of a request for a try, until the answer has come. */
export function requestKeyName(page: string): string {
  return `try.${page}`;
}

/** Whether Start would go on with a try that may have been spent already. */
export function isTryUnderWay(page: string): boolean {
  return !!openTry(page) || load(requestKeyName(page), "") !== "";
}
