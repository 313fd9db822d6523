/** What this browser keeps for each player: drafts, medals and past games. An owner of "" means no player yet. */
import { type ApiError, request } from "../../lib/browser/network/api.ts";
import { dropMedals, hasMedals, transferMedals } from "../../lib/browser/players/medal-sync.ts";
import { readGames, saveGames } from "../../lib/browser/storage/history.ts";
import { forget, keysStarting, load, save } from "../../lib/browser/storage/storage.ts";
import { type DraftServer, DraftSync } from "../../lib/editor/draft-sync.ts";
import type { DraftList, Medals } from "../../lib/protocol/players.ts";

/** Owns what is not the work of anyone who is signed in, as when a visitor has left it alone, until nobody is. */
export const SET_ASIDE = "set-aside";

export const draftSync = new DraftSync({ load, save, forget, keysStarting });

export function draftServer(player: string): DraftServer {
  const path = `/api/players/${player}/drafts`;
  function noteChange(error: ApiError): "changed" {
    if (error.code !== "draft_changed") throw error;
    return "changed";
  }
  return {
    list: async () => (await request<DraftList>("GET", path)).drafts,
    put: (id, body) => request<{ version: string }>("PUT", `${path}/${id}`, body).catch(noteChange),
    remove: (id, version) => request("DELETE", `${path}/${id}?version=${version}`).catch(noteChange),
  };
}

export function hasUnownedWork(): boolean {
  return hasMedals("") || draftSync.draftsOf("").length > 0;
}

export function transferBelongings(from: string, to: string): void {
  draftSync.transfer(from, to);
  transferMedals(from, to);
  const games = readGames();
  if (games.some(({ player }) => player === from)) {
    saveGames(games.map((game) => game.player === from ? { ...game, player: to || undefined } : game));
  }
}

function dropGames(player: string): void {
  saveGames(readGames().filter((game) => game.player !== player));
}

/** Takes what the server has off this device. Anything else stays, out of sight until its player comes back. */
export function dropSyncedBelongings(player: string, syncedMedals: Medals): void {
  draftSync.drop(player);
  dropMedals(player, syncedMedals);
  dropGames(player);
}

export function dropAllBelongings(player: string): void {
  draftSync.drop(player, true);
  dropMedals(player);
  dropGames(player);
}
