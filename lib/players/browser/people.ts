/**
 * The people at this browser, and which of them is playing. A person is one of three:
 *
 * - a player, whom the server says that this browser holds;
 * - a newcomer, who has given a name that the server has yet to make a player of;
 * - the guest, who has given no name.
 */
import { computed } from "@preact/signals";
import { followStorage, forget, keep, keysStarting, load } from "../../plumbing/browser/storage.ts";
import { foldName } from "../../plumbing/text/folding.ts";
import type { PlayerSummary } from "../protocol.ts";

/** Each person is stored under this and their id, so two tabs that each add one cannot overwrite one another. */
export const PERSON = "person.";
/** The key of the id of whoever is playing. */
export const PLAYING = "playing";

/** Set while the guest is playing with things that an earlier guest left. No new name may adopt those unasked. */
export const GUEST_IS_SHARED = "guestIsShared";

export const GUEST = "guest";

/** A newcomer's id begins with this. */
export const NEWCOMER = "new-";

/** A player or a newcomer. */
export interface Person {
  id: string;
  name: string;
  /** A newcomer has none. */
  tag?: string;
}

export function isPlayer(person?: Person): person is PlayerSummary {
  return person?.tag !== undefined;
}

/** Whether an id came from the server. Its player need not be at this browser. */
export function isPlayerId(id: string): boolean {
  return id !== GUEST && !id.startsWith(NEWCOMER);
}

/** In the order of their names. */
export function readPeople(): Person[] {
  const stored = keysStarting(PERSON).map((key) => load(key, {}) as Person);
  const list = stored.filter(({ id, name }) => typeof id === "string" && typeof name === "string");
  return list.sort((a, b) => a.name.localeCompare(b.name) || a.id.localeCompare(b.id));
}

/** Whether a player or a newcomer is at this browser. */
export function isHere(id: string): boolean {
  return !!load(PERSON + id, null);
}

/** Who is playing, straight from storage. Use it before a write, since `personId` lags behind other tabs. */
export function readPersonId(): string {
  return load(PLAYING, GUEST);
}

/** Everyone but the guest. */
export const people = followStorage(PERSON, readPeople);
export const heldPlayers = computed(() => people.value.filter(isPlayer));

/** The id of the person who is playing, which may be `GUEST`. */
export const personId = followStorage(PLAYING, readPersonId);
/** Undefined while the guest is playing. */
export const currentPerson = computed(() => people.value.find(({ id }) => id === personId.value));
/** Undefined while the guest or a newcomer is playing. */
export const currentPlayer = computed(() => heldPlayers.value.find(({ id }) => id === personId.value));
/** The id by which the server knows whoever is playing, or "". */
export const playerId = computed(() => currentPlayer.value?.id ?? "");

export function isSameName(a: string, b: string): boolean {
  return foldName(a.trim()) === foldName(b.trim());
}

/** A person's name, with their tag where the name alone could mean someone else at this browser. */
export function labelOf({ id, name, tag }: Person): string {
  const hasNamesake = people.value.some((other) => other.id !== id && isSameName(other.name, name));
  return hasNamesake && tag ? `${name} #${tag}` : name;
}

/** Adds a person to the list, or brings their name up to date. */
export function addPerson({ id, name, tag }: Person): void {
  const person = { id, name, tag };
  if (JSON.stringify(load(PERSON + id, null)) !== JSON.stringify(person)) keep(PERSON + id, person);
}

export function removePerson(id: string): void {
  forget(PERSON + id);
}

/** Says who is playing, and moves nothing. `playAs` also lets them adopt the guest. */
export function switchTo(person: string): void {
  if (readPersonId() === person) return;
  keep(PLAYING, person);
  forget(GUEST_IS_SHARED);
}
