/** A moment in words. */
import { GHOST_NAMES, type GhostName, TICKS_PER_SECOND, UNTIMED } from "../../lib/engine/rules/game.ts";
import { DIRECTIONS } from "../../lib/mod.ts";
import { type MessageKey, t } from "../../lib/plumbing/messages/mod.ts";
import { formatTicks } from "../../lib/plumbing/ui/format.ts";
import type { Fork } from "../../lib/review/fork.ts";
import type { Cause } from "../../lib/review/mistakes.ts";
import type { Moment } from "../../lib/review/mod.ts";

const GHOSTS: Record<GhostName, MessageKey> = {
  red: "review:red",
  pink: "review:pink",
  cyan: "review:cyan",
  orange: "review:orange",
};

const CAUSES: Record<Cause, MessageKey> = {
  side: "review:side",
  ahead: "review:ahead",
  behind: "review:behind",
  standing: "review:standing",
  train: "review:train",
  recovered: "review:recovered",
};

const MOVES: Record<Fork["move"], MessageKey> = {
  turn: "review:turn",
  back: "review:back",
  straight: "review:straight",
  sooner: "review:sooner",
};

/** When it happened. In a game against a clock, that is what the clock showed. */
export function timeOf({ tick, ticksLeft }: Moment["mistake"]): string {
  return formatTicks(ticksLeft === UNTIMED ? tick : Math.ceil(ticksLeft / TICKS_PER_SECOND) * TICKS_PER_SECOND);
}

/** "Pink cut you off at 0:54." It fits one line of a phone's result card. One who only watches is not called "you". */
export function describeMistake({ mistake }: Moment, isWatched: boolean): string {
  const time = timeOf(mistake);
  if (mistake.kind === "caught") {
    const watched = mistake.cause === "train" ? "review:caughtByTrain" : "review:caughtByGhost";
    return t(isWatched ? watched : CAUSES[mistake.cause], { ghost: t(GHOSTS[GHOST_NAMES[mistake.ghost]]), time });
  }
  return t(mistake.kind === "ghosts" ? "review:ghosts" : "review:fruit", { time });
}

/** "Left was safe." */
export function describeBetter({ mistake, fork, eats }: Moment): string {
  if (mistake.kind === "ghosts") return t("review:moreGhosts", { eaten: mistake.eaten.count, possible: eats });
  if (mistake.kind === "fruit") return t("review:fruitInReach");
  if (!fork) return t("review:timing");
  // To a hero who stands still, no way is back or straight on.
  const move = mistake.kind === "caught" && mistake.cause === "standing" ? "turn" : fork.move;
  return t(MOVES[move], { way: DIRECTIONS[fork.heading] });
}
