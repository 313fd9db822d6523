/** Saying who is playing, and whose a game is. All of it works offline: the outbox tells the server when it can. */
import {
  addPerson,
  GUEST,
  GUEST_IS_SHARED,
  isHere,
  isSameName,
  type Person,
  readPeople,
  readPersonId,
  switchTo,
} from "../../players/browser/people.ts";
import { load } from "../../plumbing/browser/storage.ts";
import { movePerson, newcomerId } from "./belongings.ts";
import { changeOwner, refusedName } from "./outbox.ts";
import { gamesOf, readSavedGame, writeGame } from "./saved-games.ts";

/** The person of that name at this browser, or else a newcomer. Of two namesakes, the one who is playing comes first. */
export function personNamed(name: string): Person {
  const namesakes = readPeople().filter((person) => isSameName(person.name, name));
  const known = namesakes.find(({ id }) => id === readPersonId()) ?? namesakes.at(-1);
  return known ?? { id: newcomerId(name), name: name.trim() };
}

/**
 * Makes someone the person who is playing. A new name that follows the guest adopts all that the guest has. Someone who
 * was here already may not have been that guest, so they are asked about each of the guest's games instead. So is a
 * new name, if the guest's things are from more than one visitor.
 */
export function playAs(person: Person): void {
  refusedName.value = undefined;
  const adoptsGuest = !isHere(person.id) && !load(GUEST_IS_SHARED, false);
  if (readPersonId() === GUEST) {
    if (adoptsGuest) movePerson(GUEST, person.id);
    else markGuestGamesUndecided();
  }
  switchTo(person.id);
  // Another tab sends the name as soon as it hears of it, and must by then have heard of all the rest.
  addPerson(person);
}

function markGuestGamesUndecided(): void {
  for (const game of gamesOf(GUEST)) {
    if (game.state === "queued") writeGame({ ...game, isUndecided: true });
  }
}

/** Gives a game to someone at this browser, whether or not it has landed. It does not change who is playing. */
export function giveGame(at: number, to: Person): void {
  const game = readSavedGame(at);
  if (!game || game.page || game.owner === to.id) return;
  const isForServer = ["landed", "signedOut", "refused"].includes(game.state);
  refusedName.value = undefined;
  addPerson(to);
  changeOwner(
    { ...game, state: isForServer ? "queued" : game.state, problem: undefined, isUndecided: undefined },
    to.id,
  );
}
