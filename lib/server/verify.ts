// Plays replays a slice at a time, so that other requests are served in between. All verifications share one
// queue: however many there are, only one slice runs in each turn of the event loop.
import { setTimeout as sleep } from "node:timers/promises";
import type { Replay } from "../replay/format.ts";
import { advance, openReplay, type Result, resultOf } from "../replay/playback.ts";
import { Refusal } from "./refusal.ts";

/** A request takes a turn for each of its reads, so it waits for several slices and not just one. */
const SLICE_MS = 1.5;
/** Ticks between looks at the clock: about a millisecond's worth of the slowest rules on the largest maze. */
const STRIDE_TICKS = 64;
/** What the queue may hold, counted in characters of input. */
const MAX_BACKLOG = 64 * 1024 * 1024;

interface Job extends PromiseWithResolvers<Result | null> {
  replay: Replay;
  steps: Generator<void, Result | null>;
}

/** Shortest first, so that an ordinary game never waits behind a marathon. */
const queue: Job[] = [];
let draining = false;

function* play(replay: Replay, maxTicks: number): Generator<void, Result | null> {
  const playback = openReplay(replay);
  for (let left = maxTicks; left > 0; left -= STRIDE_TICKS) {
    yield;
    if (advance(playback, Math.min(left, STRIDE_TICKS))) return resultOf(playback);
  }
  return null;
}

/** Says whether the job is over. */
function runSlice(job: Job, deadline: number): boolean {
  try {
    let step = job.steps.next();
    while (!step.done && performance.now() < deadline) step = job.steps.next();
    if (step.done) job.resolve(step.value);
    return step.done ?? false;
  } catch (error) {
    job.reject(error);
    return true;
  }
}

/**
 * Only a timer makes Deno look at its sockets: under setImmediate, dozens of slices go by first. Each timer is set
 * before its slice, so that it is already due when the slice ends and no time is spent idle.
 */
async function drain(): Promise<void> {
  draining = true;
  while (queue.length > 0) {
    const [turn, deadline] = [sleep(0), performance.now() + SLICE_MS];
    if (runSlice(queue[0], deadline)) queue.shift();
    // Reading long inputs cannot be sliced. The time is paid back, so that no request meets two such slices.
    const overrun = performance.now() - deadline;
    await (overrun > 2 * SLICE_MS ? sleep(overrun) : turn);
  }
  draining = false;
}

/** The replay's result, or null if its game is still going after `maxTicks`. Throws ReplayError for a bad one. */
export function verify(replay: Replay, maxTicks: number): Promise<Result | null> {
  if (queue.reduce((sum, job) => sum + job.replay.inputs.length, 0) > MAX_BACKLOG) {
    throw new Refusal("unavailable", "The server has too many runs to verify. Try again shortly.", {
      retryAfterSeconds: 10,
    });
  }
  const job: Job = { replay, steps: play(replay, maxTicks), ...Promise.withResolvers<Result | null>() };
  queue.splice(queue.findLastIndex((other) => other.replay.ticks <= replay.ticks) + 1, 0, job);
  if (!draining) drain();
  return job.promise;
}
