/** A party's people and its cup, in words and in order. */
import { t } from "../plumbing/messages/mod.ts";
import { formatNames } from "../plumbing/ui/format.ts";
import { nameInWords } from "./names.ts";
import type { Entrant, PartyView } from "./party-protocol.ts";
import type { Name } from "./room-protocol.ts";

export function entrantName({ name, namesake, device }: Pick<Entrant, "name" | "namesake" | "device">): string {
  if (namesake) return t("together:nameWithSeat", { name: nameInWords(name), seat: namesake });
  if (!device) return nameInWords(name);
  const number = device.index + 1;
  return device.kind === "keys" ? t("together:numberedKeys", { number }) : t("together:gamepad", { number });
}

/** The name of whoever has or had a seat. `member` is null for a bot. */
export function seatName({ entrants }: PartyView, name: Name, member: number | null): string {
  return entrantName({ ...entrants.find((entrant) => entrant.member === member), name });
}

/** From 1. Equals share a place. */
export function placeOf({ points }: Entrant, { entrants }: PartyView): number {
  return 1 + entrants.filter((other) => other.points > points).length;
}

export function rankEntrants({ entrants }: PartyView): Entrant[] {
  return entrants.toSorted((a, b) => b.points - a.points);
}

export function cupTitle(party: PartyView): string {
  const winners = party.entrants.filter((entrant) => placeOf(entrant, party) === 1);
  return t("together:winners", { names: formatNames(winners.map(entrantName)), count: winners.length });
}

/** Such as "Match 2 of 3": the one that is coming or on, or that has just ended. */
export function matchCount({ stage, played, modes }: PartyView): string {
  return t("together:matchCount", { match: stage === "tally" ? played : played + 1, count: modes.length });
}
