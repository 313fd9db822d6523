/** Moving all that this browser keeps for a person, their storage and their saved games, to another. */
import {
  GUEST,
  isHere,
  isPlayer,
  NEWCOMER,
  readPeople,
  readPersonId,
  removePerson,
  switchTo,
} from "../../players/browser/people.ts";
import { peopleInStorage, personalKey, storageOf } from "../../players/browser/personal-storage.ts";
import { load, moveValue } from "../../plumbing/browser/storage.ts";
import { foldName } from "../../plumbing/text/folding.ts";
import { forgetServerRecord } from "./history.ts";
import { gamesOf, readSavedGames, writeGame } from "./saved-games.ts";

function isRecord(value: unknown): value is Record<string, unknown> {
  return value?.constructor === Object;
}

/** Joins two stored values: lists item by item, and objects field by field. Otherwise `kept` wins. */
export function joinValues(kept: unknown, added: unknown): unknown {
  if (Array.isArray(kept) && Array.isArray(added)) {
    const known = new Set(kept.map((item) => JSON.stringify(item)));
    return [...kept, ...added.filter((item) => !known.has(JSON.stringify(item)))];
  }
  if (!isRecord(kept) || !isRecord(added)) return kept ?? added;
  const fields = Object.keys({ ...kept, ...added });
  return Object.fromEntries(fields.map((field) => [field, joinValues(kept[field], added[field])]));
}

/** Joins one person's storage to another's. It is safe to repeat if it was cut short. */
export function moveStorage(from: string, to: string): void {
  forgetServerRecord(from);
  forgetServerRecord(to);
  for (const key of storageOf(from).keysStarting("")) {
    const kept = load(personalKey(to, key), null);
    const added = load(personalKey(from, key), null);
    // A key with a dot, such as draft.ID, holds one document. Two copies of it must not be mixed.
    const value = key.includes(".") ? kept ?? added : joinValues(kept, added);
    moveValue(personalKey(from, key), personalKey(to, key), value);
  }
}

/** Makes two people one. `to` gets all that `from` has, and goes on playing in their place. */
export function movePerson(from: string, to: string): void {
  if (from === to) return;
  moveStorage(from, to);
  for (const game of gamesOf(from)) writeGame({ ...game, owner: to, isUndecided: undefined });
  if (readPersonId() === from) switchTo(to);
  removePerson(from);
}

/** The ids of those who have things here, though they are not at this browser. */
export function absentPeople(): string[] {
  const owners = new Set([...peopleInStorage(), ...readSavedGames().map(({ owner }) => owner)]);
  return [...owners].filter((id) => id !== GUEST && !isHere(id));
}

/** A hash of the name, so that two tabs that are given one name make one newcomer. */
export function newcomerId(name: string): string {
  let hash = 0;
  for (const character of foldName(name.trim())) hash = Math.imul(hash ^ character.codePointAt(0)!, 16777619);
  return `${NEWCOMER}${hash >>> 0}`;
}

/** Newcomers whose things would not all move, because storage is full. Two pages would otherwise take turns to try. */
const stuckNewcomers = new Set<string>();

/**
 * A write reaches other pages a moment late, so one page can make a player of a newcomer while another is still giving
 * the newcomer things. This hands those on to the player.
 */
export function moveLeftovers(): void {
  for (const id of absentPeople()) {
    const player = readPeople().find((person) => isPlayer(person) && newcomerId(person.name) === id);
    if (!player || stuckNewcomers.has(id)) continue;
    movePerson(id, player.id);
    if (absentPeople().includes(id)) stuckNewcomers.add(id);
  }
}

/** The ids of the players who were merged into a person. */
const MERGED_IDS = "merged-ids";

function mergedInto(person: string): string[] {
  return storageOf(person).load<string[]>(MERGED_IDS, []);
}

/** Follows a merge of two players, so that a tab which had chosen either can find the one who is left. */
export function followMerge(from: string, into: string): void {
  if (from === into) return;
  storageOf(into).save(MERGED_IDS, [...mergedInto(into), ...mergedInto(from), from]);
  movePerson(from, into);
}

/** The id by which a player is at this browser: their own, or that of whoever they were merged into. */
export function presentIdOf(player: string): string | undefined {
  if (isHere(player)) return player;
  return readPeople().find(({ id }) => mergedInto(id).includes(player))?.id;
}
