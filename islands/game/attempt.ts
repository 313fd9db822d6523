/** One game from its countdown to its end, with the recording that proves it. */
import { rememberCleared, rememberGame } from "../../lib/browser/history.ts";
import { dropRun, keepRun, type Run } from "../../lib/browser/runs.ts";
import { CAMPAIGN } from "../../lib/maze/levels/mod.ts";
import { advance, type Game, openReplay, type Recording, REPLAY_FORMAT, RULES } from "../../lib/mod.ts";
import { isFair, type Setup } from "./setup.ts";

export interface Attempt {
  game: Game;
  recording: Recording;
  seed: number;
  ticket: string | null;
  /** When it began, which identifies it among saved runs and past games. */
  at: number;
}

export function restoreAttempt({ replay, ticket, summary: { at } }: Run): Attempt {
  const playback = openReplay(replay);
  advance(playback, replay.ticks);
  return { game: playback.game, recording: playback.played, seed: replay.seed, ticket, at };
}

function runOf(setup: Setup, { game, recording, seed, ticket, at }: Attempt, state: Run["state"]): Run {
  const { course, title, difficulty, mazeText: maze } = setup, { ticks, inputs } = recording;
  return {
    summary: { course, title, difficulty, score: game.score, board: game.board, at, ranked: false },
    replay: { format: REPLAY_FORMAT, rules: RULES, course, difficulty, seed, ticks, inputs, maze },
    ticket,
    state,
  };
}

/** Saves a game in progress, so that it can be continued or submitted after a reload. */
export function saveProgress(setup: Setup, attempt: Attempt): void {
  if (isFair(setup) && attempt.game.score > 0) keepRun(runOf(setup, attempt, "unfinished"));
}

/** Puts an ended game in the player's history, and keeps it for submitting if it has a ticket. */
export function saveResult(setup: Setup, attempt: Attempt): void {
  const run = runOf(setup, attempt, "finished");
  if (isFair(setup) && attempt.game.score > 0) rememberGame(run.summary);
  if (run.ticket) keepRun(run);
  else dropRun(attempt.at);
}

export function saveClearedMaze({ course, practice }: Setup, { board }: Game): void {
  if (practice) return;
  if (course === "campaign") rememberCleared(CAMPAIGN[board - 1].id);
  else if (/^(classic|level-)/.test(course)) rememberCleared(course.replace("level-", ""));
}
