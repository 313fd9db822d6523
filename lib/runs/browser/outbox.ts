/**
 * Tells the server what was decided here, from whichever page is open: it makes a player of each newcomer, sends each
 * queued game, and moves a run whose game has been given away. It keeps trying until the server accepts or refuses.
 *
 * A game is always sent under a player's id, never under a name, so it cannot make a player that nobody asked for.
 */
import { effect, signal, untracked } from "@preact/signals";
import {
  addPerson,
  GUEST,
  GUEST_IS_SHARED,
  isHere,
  isPlayer,
  isPlayerId,
  people,
  type Person,
  readPeople,
  readPersonId,
  removePerson,
} from "../../players/browser/people.ts";
import { peopleInStorage } from "../../players/browser/personal-storage.ts";
import type { PlayerSummary } from "../../players/protocol.ts";
import { type ApiError, keepTrying, type PendingRequest } from "../../plumbing/browser/requests.ts";
import { keep } from "../../plumbing/browser/storage.ts";
import { type MessageKey, t } from "../../plumbing/messages/mod.ts";
import type { ErrorCode } from "../../plumbing/protocol.ts";
import type { ScoreAnswer } from "../protocol.ts";
import { moveLeftovers, movePerson } from "./belongings.ts";
import { forgetGames, forgetServerRecord } from "./history.ts";
import {
  addToHistory,
  gamesOf,
  readSavedGame,
  readSavedGames,
  type SavedGame,
  savedGames,
  writeGame,
} from "./saved-games.ts";

/** This page's requests: for a game by its `summary.at`, and for a newcomer by their id. */
const requests = signal<Record<string, { owner: string; pending: PendingRequest<unknown> }>>({});

/** The request that a queued game is waiting for. A game of the guest's has none. */
export function requestFor({ owner, summary }: SavedGame): PendingRequest<unknown> | undefined {
  return (requests.value[summary.at] ?? requests.value[owner])?.pending;
}

function endRequest(key: string | number): void {
  const { [key]: ended, ...others } = requests.peek();
  ended?.pending.cancel();
  requests.value = others;
}

function startRequest<Answer>(
  key: string | number,
  owner: string,
  pending: PendingRequest<Answer>,
  accept: (answer: Answer) => void,
  refuse: (error: ApiError) => void,
): void {
  requests.value = { ...requests.peek(), [key]: { owner, pending } };
  pending.answer.then(accept, refuse).finally(() => endRequest(key));
}

/** Gives the guest all that a refused newcomer has. The guest may have things already, which are someone else's. */
function returnToGuest(newcomer: string): void {
  const guestHasThings = gamesOf(GUEST).length > 0 || peopleInStorage().includes(GUEST);
  const wasPlaying = isHere(newcomer) && readPersonId() === newcomer;
  // This goes first, so that another tab does not take what has been returned so far for an earlier guest's.
  removePerson(newcomer);
  movePerson(newcomer, GUEST);
  if (wasPlaying && guestHasThings) keep(GUEST_IS_SHARED, true);
}

function register({ id, name }: Person): void {
  // Another page may have heard the answer first.
  function accept(player: PlayerSummary): void {
    if (!isHere(id)) return;
    addPerson(player);
    movePerson(id, player.id);
  }
  // Another page that was refused first gave the guest only those of this page's writes that had reached it.
  function refuse({ message }: ApiError): void {
    refusedName.value = { name, message };
    returnToGuest(id);
  }
  startRequest(id, id, keepTrying("POST /api/players", { body: { name } }), accept, refuse);
}

function land(sent: SavedGame, answer: ScoreAnswer): void {
  const game = readSavedGame(sent.summary.at);
  if (!game || game.state === "removed") return;
  // The game may have been given away meanwhile. And a run that is sent twice stays with the player who got it first.
  const isWithOwner = answer.player === game.owner || (!!sent.answer && sent.owner === game.owner);
  if (isWithOwner && game.state === "landed") return;
  if (sent.answer) [sent.answer.player, answer.player].forEach(forgetServerRecord);
  const next: SavedGame = { ...game, answer, state: isWithOwner ? "landed" : "queued", problem: undefined };
  addToHistory(next);
  writeGame(next);
}

/** What the server said of each game that it refused to this page, by `summary.at`. Only the code is saved. */
const refusalMessages = new Map<number, string>();

const REFUSALS: Partial<Record<ErrorCode, MessageKey>> = {
  bad_ticket: "runs:badTicket",
  ticket_expired: "runs:ticketExpired",
  ticket_used: "runs:ticketUsed",
  course_closed: "runs:dayClosed",
  name_blocked: "players:blocked",
  not_found: "runs:noSuchRun",
  not_givable: "runs:tryCannotBeGiven",
  removed: "runs:refusedAsRemoved",
  copied: "runs:refusedAsCopy",
};

/** A game's `problem` in words: the server's own if this page heard them, or else those for its code. */
export function describeRefusal({ summary, problem }: SavedGame): string {
  const key = problem?.code && REFUSALS[problem.code];
  return refusalMessages.get(summary.at) ?? t(key ?? "runs:refusedByServer");
}

function refuse(sent: SavedGame, { code, message }: ApiError): void {
  const game = readSavedGame(sent.summary.at);
  if (game?.state !== "queued" || game.owner !== sent.owner) return;
  refusalMessages.set(game.summary.at, message);
  const problem = { code };
  if (code === "not_yours") writeGame({ ...game, state: "signedOut", problem });
  else if (!game.answer) writeGame({ ...game, state: "refused", problem });
  else if (code === "removed") noteRemoval(game.answer.id);
  else changeOwner({ ...game, state: "landed", problem }, game.answer.player);
}

function send(game: SavedGame): void {
  const { owner: player, ticket, answer, replay: { ticks, inputs }, summary: { assisted } } = game;
  const pending = answer
    ? keepTrying("PATCH /api/scores/:id", { params: { id: answer.id }, body: { player } })
    : keepTrying("POST /api/scores", { body: { ticket: ticket!, player, ticks, inputs, assisted, rank: "if-best" } });
  startRequest(game.summary.at, player, pending, (answer) => land(game, answer), (error) => refuse(game, error));
}

/** Starts the requests that are missing, and ends those that nothing waits for. */
function updateRequests(): void {
  // The signals say when to look. They may lag behind another page's writes, so storage says what is there.
  people.value;
  savedGames.value;
  const newcomers = readPeople().filter((person) => !isPlayer(person));
  const queued = readSavedGames().filter(({ state, owner }) => state === "queued" && isPlayerId(owner));
  for (const [key, { owner, pending }] of Object.entries(requests.value)) {
    const isWanted = newcomers.some(({ id }) => id === key) ||
      queued.some((game) => `${game.summary.at}` === key && game.owner === owner);
    // One that is in flight gets its answer first, or it could reach the server after the request that replaces it.
    if (!isWanted && pending.delay.value) endRequest(key);
  }
  untracked(() => {
    for (const newcomer of newcomers) if (!requests.value[newcomer.id]) register(newcomer);
    for (const game of queued) if (!requests.value[game.summary.at]) send(game);
  });
}

/** Call once a page. `onSettled` hears of each queued game that lands or is refused, whichever page sent it. */
export function startOutbox(onSettled: (game: SavedGame) => void): void {
  moveLeftovers();
  addEventListener("storage", moveLeftovers);
  effect(updateRequests);
  let before = savedGames.peek();
  savedGames.subscribe((games) => {
    for (const game of Object.values(games)) {
      if (before[game.summary.at]?.state === "queued" && game.state !== "queued") onSettled(game);
    }
    before = games;
  });
}

/** Call when a run of this browser's has been taken off the server. */
export function noteRemoval(runId: string): void {
  const game = readSavedGames().find(({ answer }) => answer?.id === runId);
  if (game) writeGame({ ...game, state: "removed" });
  for (const person of peopleInStorage()) {
    forgetGames(person, ({ id }) => id === runId);
    forgetServerRecord(person);
  }
}

/** The last name that the server refused, and why. What had been given to that name is the guest's. */
export const refusedName = signal<{ name: string; message: string } | undefined>(undefined);

/** Changes a game's owner, and with it whose history and medals it counts for. */
export function changeOwner(game: SavedGame, owner: string): void {
  const changed = { ...game, owner };
  writeGame(changed);
  forgetGames(game.owner, ({ at }) => at === game.summary.at);
  if (game.state !== "unfinished" && game.state !== "removed") addToHistory(changed);
}
