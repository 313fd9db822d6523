/** Runs that are hard work to verify. */
import { createGame, MAX_INPUTS_LENGTH, MAX_TICKS, type Maze, parseMaze } from "../../lib/mod.ts";
import { playWithRetries } from "../../tools/record/retrying-bot.ts";

export interface LongRun {
  ticks: number;
  inputs: string;
}

export function surviveClassic(seed: number, ticks: number): LongRun {
  const { inputs } = playWithRetries(createGame({ course: "classic", seed }), { ticks });
  return { ticks, inputs };
}

/** With no ghost, a hero who only ever pushes at walls lasts as long as a run may. */
export const ENDLESS_MAZE: Maze = parseMaze("#####\n#P .#\n#####");

export const LONGEST_RUN: LongRun = { ticks: MAX_TICKS, inputs: "6U6D".repeat(MAX_INPUTS_LENGTH / 4) };
