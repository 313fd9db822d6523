/** Runs that are hard work to verify. */
import { chooseStick } from "../../lib/bot/mod.ts";
import {
  copyGame,
  createGame,
  createRecording,
  DIRECTIONS,
  type Game,
  MAX_INPUTS_LENGTH,
  MAX_TICKS,
  type Maze,
  parseMaze,
  record,
  type Recording,
  step,
} from "../../lib/mod.ts";

export interface LongRun {
  ticks: number;
  inputs: string;
}

const STRETCH_TICKS = 60;

/** The bot alone does not last ten minutes, so each death is taken back and played again with a nudge. */
export function surviveClassic(seed: number, ticks: number): LongRun {
  const saves: [Game, Recording][] = [[createGame({ course: "classic", seed }), createRecording()]];
  for (let deaths = 0, nudge = 0;;) {
    const [saved, recorded] = saves[saves.length - 1];
    if (recorded.ticks >= ticks) return { ticks: recorded.ticks, inputs: recorded.inputs };
    const [game, recording] = [copyGame(saved), { ...recorded }];
    for (let i = 0; i < STRETCH_TICKS; i++) {
      const stick = nudge-- > 0 ? DIRECTIONS[deaths % 4] : chooseStick(game);
      record(recording, stick);
      step(game, stick);
    }
    if (game.phase !== "dying") saves.push([game, recording]);
    else {
      deaths++;
      nudge = 5 + deaths % 31;
      saves.length = Math.max(1, saves.length - deaths % 7);
    }
  }
}

/** With no ghost, a hero who only ever pushes at walls lasts as long as a run may. */
export const ENDLESS_MAZE: Maze = parseMaze("#####\n#P .#\n#####");

export const LONGEST_RUN: LongRun = { ticks: MAX_TICKS, inputs: "6U6D".repeat(MAX_INPUTS_LENGTH / 4) };
