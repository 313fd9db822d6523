/** Playing a replay back through the engine. */
import { builtInLevel } from "../maze/levels/mod.ts";
import { MazeError } from "../maze/maze.ts";
import { parseMaze } from "../maze/parse.ts";
import { parseCourse } from "../rules/course.ts";
import { type Game, isFinished, type Phase, RULES } from "../rules/game.ts";
import { copyGame, createGame } from "../rules/setup.ts";
import { step } from "../rules/step.ts";
import {
  MAX_INPUTS_LENGTH,
  MAX_TICKS,
  type Replay,
  REPLAY_FORMAT,
  ReplayError,
  STICK_LETTERS,
  STICKS,
} from "./format.ts";
import { createRecording, record, type Recording } from "./recording.ts";

export interface Playback {
  game: Game;
  ticks: number;
  /** Each change of the stick, as `step * 8 + index into STICKS`, with steps counted from 0. */
  changes: number[];
  nextChange: number;
  stick: number;
  /** What has been played so far, written afresh, so that equal runs have equal text. */
  played: Recording;
}

export interface Result {
  score: number;
  board: number;
  phase: Phase;
  /** The run in its clean form: ticks after the game's end, and changes that change nothing, are dropped. */
  ticks: number;
  inputs: string;
}

export function readChanges(inputs: string): number[] {
  if (typeof inputs !== "string") throw new ReplayError("The inputs must be text, such as 0L300U12N.");
  if (inputs.length > MAX_INPUTS_LENGTH) throw new ReplayError("The inputs are over the limit of 512 KiB.");
  const changes: number[] = [];
  let at = 0, gap = -1;
  for (let i = 0; i <= inputs.length; i++) {
    const digit = inputs.charCodeAt(i) - 48;
    if (digit >= 0 && digit <= 9) gap = Math.min(Math.max(gap, 0) * 10 + digit, MAX_TICKS + 1);
    else if (i < inputs.length || gap >= 0) {
      const stick = STICK_LETTERS.indexOf(inputs[i] ?? "?");
      if (gap < 0 || stick < 0) {
        const wanted = gap < 0 ? "a number of steps" : "one of U, L, D, R or N";
        throw new ReplayError(`The inputs need ${wanted} at character ${i + 1}.`);
      }
      if ((at += gap) > MAX_TICKS) throw new ReplayError(`The inputs pass the limit of 8 hours at character ${i + 1}.`);
      changes.push(at * 8 + stick);
      gap = -1;
    }
  }
  return changes;
}

function gameOf({ course, difficulty, seed, maze }: Replay): Game {
  const parsed = typeof course === "string" ? parseCourse(course) : null;
  if (!parsed) throw new ReplayError("The replay's course is not one that this game knows.");
  const published = parsed.kind === "level" && !builtInLevel(parsed.id);
  if (published && typeof maze !== "string") throw new ReplayError("The replay of a published level needs its maze.");
  if (difficulty === undefined || seed === undefined) {
    throw new ReplayError("The replay needs a difficulty and a seed.");
  }
  try {
    return createGame({ course: published ? [parseMaze(maze!)] : course, difficulty, seed });
  } catch (error) {
    if (error instanceof MazeError) throw new ReplayError(`The replay's maze is faulty at ${error.message}.`);
    throw error instanceof RangeError ? new ReplayError(error.message) : error;
  }
}

/** A replay at its first tick. It may come straight from `JSON.parse`: a `ReplayError` names what is wrong with it. */
export function openReplay(replay: Replay): Playback {
  if (replay?.format !== REPLAY_FORMAT) throw new ReplayError(`This is not a replay in format ${REPLAY_FORMAT}.`);
  if (replay.rules !== RULES) {
    throw new ReplayError(`The replay was not played under rules ${RULES}, which this game has.`);
  }
  const { ticks } = replay;
  if (!Number.isInteger(ticks) || ticks < 0 || ticks > MAX_TICKS) {
    throw new ReplayError(`The ticks must be a whole number from 0 to ${MAX_TICKS}, which is 8 hours.`);
  }
  const changes = readChanges(replay.inputs);
  return {
    game: gameOf(replay),
    ticks,
    changes,
    nextChange: 0,
    stick: STICKS.indexOf(null),
    played: createRecording(),
  };
}

export function hasEnded({ game, ticks }: Playback): boolean {
  return game.tick >= ticks || isFinished(game);
}

/** Plays up to so many more ticks, and returns whether the replay has ended. */
export function advance(playback: Playback, ticks: number): boolean {
  const { game, changes, played } = playback;
  for (; ticks > 0 && !hasEnded(playback); ticks--) {
    while (playback.nextChange < changes.length && changes[playback.nextChange] >> 3 === game.tick) {
      playback.stick = changes[playback.nextChange++] & 7;
    }
    record(played, STICKS[playback.stick]);
    step(game, STICKS[playback.stick]);
  }
  return hasEnded(playback);
}

export function copyPlayback(playback: Playback): Playback {
  return { ...playback, game: copyGame(playback.game), played: { ...playback.played } };
}

export function resultOf({ game: { score, board, phase }, played: { ticks, inputs } }: Playback): Result {
  return { score, board, phase, ticks, inputs };
}

export function playReplay(replay: Replay): Result {
  const playback = openReplay(replay);
  advance(playback, replay.ticks);
  return resultOf(playback);
}
