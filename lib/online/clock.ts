/**
 * Which tick a page should be playing. A player's page runs ahead of the server, by just enough for its sticks to
 * arrive before their ticks. Each answer says which tick the server had reached when a stick arrived, and so gives one
 * sample of how the server's ticks lie against this page's time. The page follows the worst of the recent samples,
 * since an average would be late half the time, but leaves out those that a stall made.
 */
import { TICKS_PER_SECOND } from "../rules/game.ts";

const TICKS_PER_MS = TICKS_PER_SECOND / 1000;
const SAMPLES = 24;
/** A sample this many ticks above the median is a stall's. */
const STALL_TICKS = 7;
/** Further behind than this, the page jumps. Nearer, it changes its speed by too little to notice. */
const JUMP_TICKS = 8;
const SPEED_PER_TICK_OF_ERROR = 0.03, MOST_SPEED_CHANGE = 0.1;
/** Further ahead than this, as when the server has paused, it goes at half speed. */
const BRAKE_TICKS = 30;

export class Clock {
  private readonly samples: number[] = [];
  private offset: number | undefined;
  private lastMs: number | undefined;

  /** `position` is in ticks, with a fraction. `margin` is how many the page keeps beyond its worst sample. */
  constructor(private position: number, private readonly margin: number) {}

  /** Notes that this moment of the page's time went with this tick of the server's. */
  sample(ms: number, tick: number): void {
    if (this.samples.push(tick - ms * TICKS_PER_MS) > SAMPLES) this.samples.shift();
    const sorted = this.samples.toSorted((a, b) => a - b), median = sorted[sorted.length >> 1];
    this.offset = sorted.findLast((sample) => sample <= median + STALL_TICKS)! + this.margin;
  }

  /** Gives the position at this time. It never goes back, and never passes `limit`. */
  advance(ms: number, limit: number): number {
    const elapsed = Math.max(0, ms - (this.lastMs ?? ms)) * TICKS_PER_MS;
    this.lastMs = ms;
    const error = this.offset === undefined ? 0 : ms * TICKS_PER_MS + this.offset - this.position - elapsed;
    const gain = error > JUMP_TICKS ? elapsed + error : elapsed * speedFor(error);
    return this.position = Math.max(this.position, Math.min(this.position + gain, limit));
  }
}

function speedFor(error: number): number {
  if (error < -BRAKE_TICKS) return 0.5;
  return 1 + Math.max(-MOST_SPEED_CHANGE, Math.min(MOST_SPEED_CHANGE, error * SPEED_PER_TICK_OF_ERROR));
}
