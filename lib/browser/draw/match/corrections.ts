/** An actor that a rollback has moved glides to its true place instead of jumping there. */
import { offsetTo } from "../../../rules/modes/contact.ts";
import { LONGEST_STEP, type Smoothing } from "../tracker.ts";

/** In pixels: the furthest correction that is worth gliding over, and the least that is worth drawing. */
const LONGEST_GLIDE = 48, SHORTEST_GLIDE = 0.1;
/** The share of a correction that is still to go after each tick. */
const GLIDE = 0.72;

export const smoothCorrections: Smoothing = (trail, next, { maze, phase }, continues) => {
  const { from, to } = trail, back = offsetTo(maze, next, trail), moved = Math.max(Math.abs(back.x), Math.abs(back.y));
  if (!continues || phase === "ready" || moved > LONGEST_GLIDE) {
    from.x =
      from.y =
      to.x =
      to.y =
        0;
    return 0;
  }
  from.x = back.x + to.x;
  from.y = back.y + to.y;
  const { x, y } = moved > LONGEST_STEP ? from : to, share = Math.abs(x) + Math.abs(y) < SHORTEST_GLIDE ? 0 : GLIDE;
  to.x = x * share;
  to.y = y * share;
  return Math.min(moved, LONGEST_STEP);
};
