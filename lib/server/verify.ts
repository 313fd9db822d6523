// Plays a submitted replay in its address's turns.
import type { Replay } from "../replay/format.ts";
import { advance, openReplay, type Result, resultOf } from "../replay/playback.ts";
import type { Cpu } from "./limits/turns.ts";

/** Ticks between looks at the clock: about a millisecond's worth of the slowest rules on the largest maze. */
const STRIDE_TICKS = 64;

function* play(replay: Replay, maxTicks: number): Generator<void, Result | null> {
  const playback = openReplay(replay);
  for (let left = maxTicks; left > 0; left -= STRIDE_TICKS) {
    yield;
    if (advance(playback, Math.min(left, STRIDE_TICKS))) return resultOf(playback);
  }
  return null;
}

/** The replay's result, or null if its game is still going after `maxTicks`. Throws ReplayError for a bad one. */
export function verify(cpu: Cpu, replay: Replay, maxTicks: number): Promise<Result | null> {
  return cpu.runSteps(play(replay, maxTicks), Math.max(0, Math.min(replay.ticks, maxTicks)));
}
