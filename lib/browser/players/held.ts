/** The players that this browser holds, as last heard from the server. `settings.player` says which one is playing. */
import { computed } from "@preact/signals";
import { foldName, type PlayerSummary } from "../../protocol/players.ts";
import { changeSettings, settings } from "../storage/settings.ts";
import { followStorage, load, save } from "../storage/storage.ts";

const KEY = "players";

export function readHeldPlayers(): PlayerSummary[] {
  return load<PlayerSummary[]>(KEY, []).filter((player) =>
    [player?.id, player?.name, player?.tag].every((field) => typeof field === "string")
  );
}

export const heldPlayers = followStorage(KEY, readHeldPlayers);

export const currentPlayer = computed(() => heldPlayers.value.find(({ id }) => id === settings.value.player));

export function saveHeldPlayers(players: PlayerSummary[]): void {
  save(KEY, players);
}

export function isSameName(a: string, b: string): boolean {
  return foldName(a.trim()) === foldName(b.trim());
}

export function choosePlayer({ id, name }: Pick<PlayerSummary, "id" | "name">): void {
  if (settings.peek().player !== id || settings.peek().name !== name) changeSettings({ player: id, name });
}
