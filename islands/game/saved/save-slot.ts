/** What the browser keeps of the playthrough on screen: its saved game, and its place in the player's history. */
import { rememberGame } from "../../../lib/browser/storage/history.ts";
import { own, type Owner, type Ownership } from "../../../lib/browser/storage/ownership.ts";
import {
  dropGame,
  isSubmitted,
  keepGame,
  readSavedGame,
  type SavedGame,
  savedGameKey,
} from "../../../lib/browser/storage/saved-games.ts";
import { REPLAY_FORMAT } from "../../../lib/mod.ts";
import { type CourseSetup, isFair } from "../setup.ts";
import type { SoloPlaythrough } from "../solo.ts";

/** This page's hold on one saved game. Once another page has taken the game, nothing here writes. */
export class SaveSlot {
  #ownership: Ownership;

  constructor(readonly setup: CourseSetup, readonly playthrough: SoloPlaythrough, owner: Owner) {
    this.#ownership = own(savedGameKey(playthrough.at), owner);
  }

  snapshot(state: SavedGame["state"]): SavedGame {
    const { course, title, difficulty, mazeText: maze, board: firstBoard, page } = this.setup;
    const { game, recordings: [{ ticks, inputs }], seed, ticket, ticketAt, at } = this.playthrough;
    return {
      summary: { course, title, difficulty, score: game.score, board: game.board, at, ranked: false },
      replay: { format: REPLAY_FORMAT, rules: game.ruleset.rules, course, difficulty, seed, ticks, inputs, maze },
      firstBoard,
      page,
      ticket,
      ticketAt,
      state,
    };
  }

  #mayWrite(): boolean {
    return this.#ownership.isHeld() && !isSubmitted(readSavedGame(this.playthrough.at));
  }

  /** So that it can be continued or submitted after a reload. */
  saveProgress(): void {
    if (this.#mayWrite() && this.playthrough.game.score > 0) keepGame(this.snapshot("unfinished"));
  }

  /** Puts the game in the player's history, and keeps it for submitting if it has a ticket. */
  saveResult(): void {
    if (!this.#mayWrite()) return;
    const saved = this.snapshot("finished");
    if (isFair(this.setup) && saved.summary.score > 0) rememberGame(saved.summary);
    if (saved.ticket) keepGame(saved);
    else dropGame(this.playthrough.at);
  }

  /** Queues the game, which outbox.ts then sends. */
  submit(name: string, player?: string): void {
    if (this.#mayWrite()) keepGame({ ...this.snapshot("queued"), name, player });
  }

  /** The player is done with it. Unless it has been submitted, only its line in the history stays. */
  letGo(): void {
    this.saveResult();
    if (this.#mayWrite()) dropGame(this.playthrough.at);
    this.#ownership.release();
  }
}
