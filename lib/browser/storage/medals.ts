/** The medals won in this browser, by level. Each player has their own; players/medal-sync.ts shares them out. */
import { computed } from "@preact/signals";
import type { Medal, Medals } from "../../protocol/players.ts";
import { settings } from "./settings.ts";
import { followStorage, load, save } from "./storage.ts";

/** Followed by a player's id, or by nothing for what was won before there was a player. */
export const MEDALS_KEY = "medals.";
/** The first release kept only the ids of the levels that had been cleared. */
export const FIRST_RELEASE_KEY = "cleared";

export function joinMedals(...sets: Medals[]): Medals {
  const joined = new Map<string, Medal[]>();
  for (const [level, won] of sets.flatMap(Object.entries)) {
    if (Array.isArray(won)) joined.set(level, [...new Set([...joined.get(level) ?? [], ...won])]);
  }
  return Object.fromEntries(joined);
}

export function readMedals(player: string): Medals {
  const cleared = player ? [] : load<string[]>(FIRST_RELEASE_KEY, []);
  return joinMedals(load(MEDALS_KEY + player, {}), Object.fromEntries(cleared.map((level) => [level, ["cleared"]])));
}

const changes = followStorage(MEDALS_KEY, Object);

/** Those of whoever is playing, who also takes any that have no player yet. */
export const medals = computed(() => {
  changes.value;
  return joinMedals(readMedals(""), readMedals(settings.value.player));
});

export function awardMedals(level: string, won: Medal[]): void {
  const { player } = settings.peek();
  save(MEDALS_KEY + player, joinMedals(readMedals(player), { [level]: won }));
}

export function isCleared(level: string): boolean {
  return !!medals.value[level]?.includes("cleared");
}

/** The first board of a campaign that has not been cleared, or its last. `campaign` has the ids of its levels. */
export function furthestBoard(campaign: readonly string[]): number {
  return campaign.findIndex((id) => !isCleared(id)) + 1 || campaign.length;
}
