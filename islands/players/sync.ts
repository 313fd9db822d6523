/** Keeps this browser in step with the server: whom it holds, who is playing, and their medals and drafts. */
import { computed, signal } from "@preact/signals";
import { type ApiError, request } from "../../lib/browser/network/api.ts";
import { choosePlayer, isSameName, readHeldPlayers, saveHeldPlayers } from "../../lib/browser/players/held.ts";
import { syncMedals } from "../../lib/browser/players/medal-sync.ts";
import { medals } from "../../lib/browser/storage/medals.ts";
import { savedGames } from "../../lib/browser/storage/saved-games.ts";
import { settings } from "../../lib/browser/storage/settings.ts";
import { load, save } from "../../lib/browser/storage/storage.ts";
import type { MeAnswer, PlayerSummary, Profile } from "../../lib/protocol/players.ts";
import { playerLink } from "../../lib/ui/links.ts";
import {
  draftServer,
  draftSync,
  dropAllBelongings,
  dropSyncedBelongings,
  SET_ASIDE,
  transferBelongings,
} from "./belongings.ts";

const BROWSER_KEY = "browser";

export const playerId = computed(() => settings.value.player);
/** Counts the drafts that this page has found to be changed on another device too. */
export const draftConflicts = signal(0);
/** Why the last try to send drafts failed, or "". */
export const draftProblem = signal("");

let lastTurn: Promise<unknown> = Promise.resolve();

/** One thing at a time, so that a slow answer cannot undo a later one. */
export function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const turn = lastTurn.then(work);
  lastTurn = turn.catch(() => {});
  return turn;
}

/** Settles the belongings of a player whom this browser no longer holds. Gives their heir, if they were merged. */
async function followDeparture(id: string, hasSameCookie: boolean): Promise<string | undefined> {
  const profile = await request<Profile>("GET", `/api/players/${id}`).catch((error: ApiError) => {
    if (error.code === "player_erased") dropAllBelongings(id);
    else if (error.code !== "not_found") throw error;
  });
  if (profile?.mine) {
    if (profile.id !== id) transferBelongings(id, profile.id);
    return profile.id;
  }
  // A device that was removed shows no more of theirs. But with the cookie or the player gone, these may be the only
  // copies within reach. Those of a player who has gone are kept from the browser's other players.
  if (profile && hasSameCookie) dropSyncedBelongings(id, profile.medals);
  else transferBelongings(id, hasSameCookie ? SET_ASIDE : "");
}

function chooseAmong(players: PlayerSummary[], heirs: Map<string, string | undefined>): void {
  const { player, name } = settings.peek(), wanted = heirs.get(player) ?? player;
  // The first release stored only a name.
  const known = players.find(({ id }) => id === wanted) ?? players.find((each) => isSameName(each.name, name));
  const isNewcomer = !player && Object.values(savedGames.peek()).some((game) => game.name === name && !game.answer);
  const chosen = known ?? (isNewcomer ? undefined : players.at(-1));
  if (chosen) choosePlayer(chosen);
  else if (player) choosePlayer({ id: "", name: "" });
}

export async function refreshPlayers(): Promise<void> {
  const before = readHeldPlayers(), playing = playerId.peek();
  const { players, browser } = await request<MeAnswer>("GET", "/api/me");
  const heirs = new Map<string, string | undefined>();
  for (const id of new Set([...before.map(({ id }) => id), playing])) {
    if (!id || players.some((player) => player.id === id)) continue;
    heirs.set(id, await followDeparture(id, browser === load(BROWSER_KEY, "")));
  }
  if (players.length > 0) save(BROWSER_KEY, browser);
  if (players.length + before.length > 0) saveHeldPlayers(players);
  // Somebody who was chosen meanwhile may be newer than the answer.
  if (playerId.peek() !== playing) return;
  chooseAmong(players, heirs);
  if (playerId.peek()) transferBelongings("", playerId.peek());
  else if (players.length === 0) transferBelongings(SET_ASIDE, "");
}

/** Sends what has changed here. With `fetchToo`, it first takes in what other devices have changed. */
export function syncDrafts(fetchToo: boolean): Promise<void> {
  return inTurn(async () => {
    const player = playerId.peek(), server = draftServer(player);
    if (!player) return;
    try {
      if (fetchToo) draftConflicts.value += await draftSync.pull(player, server);
      draftConflicts.value += await draftSync.push(player, server);
      draftProblem.value = "";
    } catch (error) {
      draftProblem.value = (error as ApiError).message;
    }
  });
}

let isStarted = false, wantsDrafts = false, isWaiting = false;

/** What fails is left for the next visit, the next change or the return of the network. */
function syncSoon(): void {
  if (isWaiting) return;
  isWaiting = true;
  inTurn(async () => {
    isWaiting = false;
    await refreshPlayers();
    if (playerId.peek()) await syncMedals(playerId.peek());
  }).catch(() => {});
  syncDrafts(wantsDrafts);
}

/** Safe to call again. Only the editor needs other devices' drafts. Settles once the first round is over. */
export function startSync({ drafts = false } = {}): Promise<unknown> {
  wantsDrafts ||= drafts;
  if (isStarted) return drafts ? syncDrafts(true) : lastTurn;
  isStarted = true;
  computed(() => playerId.value + JSON.stringify(medals.value)).subscribe(syncSoon);
  addEventListener("online", syncSoon);
  document.addEventListener("visibilitychange", () => document.hidden || syncSoon());
  playerId.subscribe((id) => document.querySelector("a[data-own-page]")?.setAttribute("href", playerLink(id || "me")));
  return lastTurn;
}
