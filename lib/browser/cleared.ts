/** The levels that have been cleared in this browser, by their ids. */
import { followStorage, load, save } from "./storage.ts";

function readCleared(): string[] {
  return load<string[]>("cleared", []);
}

export const clearedLevels = followStorage("cleared", readCleared);

export function rememberCleared(levelId: string): void {
  save("cleared", [...new Set([...readCleared(), levelId])]);
}

/** The first board of a campaign that has not been cleared, or its last. `campaign` has the ids of its levels. */
export function furthestBoard(campaign: readonly string[]): number {
  return campaign.findIndex((id) => !clearedLevels.value.includes(id)) + 1 || campaign.length;
}
