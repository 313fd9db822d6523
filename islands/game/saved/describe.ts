import { sending } from "../../../lib/browser/network/outbox.ts";
import { type SavedGame, unstoredGames } from "../../../lib/browser/storage/saved-games.ts";
import { formatRank } from "../../../lib/ui/format.ts";

/** Where a saved game has got to, in a sentence or two. */
export function describeSavedGame({ state, problem, answer, summary: { at } }: SavedGame): string {
  if (state === "unfinished") return "Unfinished.";
  if (state === "finished") return "Not submitted yet.";
  if (state === "refused") return problem!;
  if (state === "landed") return `Rank ${formatRank(answer!)} on the leaderboard.`;
  if (state === "removed") return "Removed from the leaderboard.";
  const delay = sending.value[at]?.delay.value;
  const promise = unstoredGames.value[at]
    ? "Keep this page open: it will be sent"
    : "It is saved here and will be sent";
  return delay ? `${delay} ${promise} as soon as it can be.` : "Sending…";
}
