/** Sends every queued game, from whichever page is open, until the server takes it or refuses it for good. */
import { signal } from "@preact/signals";
import type { ScoreAnswer } from "../../protocol/api.ts";
import { forgetRun, rememberGame } from "../storage/history.ts";
import { forgetOldLandings, keepGame, readSavedGame, type SavedGame, savedGames } from "../storage/saved-games.ts";
import { changeSettings, settings } from "../storage/settings.ts";
import { type ApiError, keepTrying, type PendingRequest } from "./api.ts";

/** This page's requests for the games that are queued, by `summary.at`. */
export const sending = signal<Record<number, PendingRequest<ScoreAnswer>>>({});

function land(game: SavedGame, answer: ScoreAnswer): void {
  if (readSavedGame(game.summary.at)?.answer) return;
  rememberGame({ ...game.summary, id: answer.id, player: answer.player, ranked: true });
  if (!settings.peek().player && settings.peek().name === game.name) changeSettings({ player: answer.player });
  keepGame({ ...game, replay: { ...game.replay, inputs: "" }, state: "landed", answer, landedAt: Date.now() });
}

function refuse(game: SavedGame, { code, message }: ApiError): void {
  const isBadName = code === "bad_name" || code === "name_blocked";
  if (isBadName && settings.peek().name === game.name) changeSettings({ name: "" });
  const now = readSavedGame(game.summary.at);
  // Another page may have heard the same refusal first, and the player there given a new name.
  if (now?.state === "queued" && now.name === game.name) keepGame({ ...game, state: "refused", problem: message });
}

function send(game: SavedGame): PendingRequest<ScoreAnswer> {
  const { ticket, name, player, replay: { ticks, inputs } } = game;
  const pending = keepTrying<ScoreAnswer>("POST", "/api/scores", { ticket, name, player, ticks, inputs });
  pending.answer.then((answer) => land(game, answer), (error) => refuse(game, error));
  return pending;
}

/** Call once a page. `onSettled` hears of each queued game that lands or is refused, whichever page sent it. */
export function startOutbox(onSettled: (game: SavedGame) => void): void {
  forgetOldLandings();
  let before: Record<number, SavedGame> = {};
  savedGames.subscribe((games) => {
    const requests = { ...sending.peek() };
    for (const at in requests) {
      if (games[at]?.state === "queued" && games[at].name === before[at].name) continue;
      requests[at].cancel();
      delete requests[at];
      if (games[at] && games[at].state !== "queued") onSettled(games[at]);
    }
    for (const at in games) if (games[at].state === "queued") requests[at] ??= send(games[at]);
    before = games;
    sending.value = requests;
  });
}

/** Call when a run of this browser's has been taken off the server. */
export function noteRemoval(runId: string): void {
  const game = Object.values(savedGames.peek()).find(({ answer }) => answer?.id === runId);
  if (game) keepGame({ ...game, state: "removed" });
  forgetRun(runId);
}
