/**
 * A simulated person, for tuning rules: the demo bot with late sight and slips. It knows where its own hero is, as a
 * person does who plans turns ahead, but it sees the ghosts and the fruit as they were a reaction time ago. Now and then
 * it is late with a turn as well. It was not fitted to any person's play, and it steers better than people do.
 */
import { createRoll, type Game, type Stick, TICKS_PER_SECOND } from "../mod.ts";
import { chooseStick } from "./mod.ts";

export interface Skill {
  reactionMs: number;
  /** Of a hundred changes of the stick, how many come late, by up to the reaction time. */
  slipPercent?: number;
  seed?: number;
}

type Sight = Pick<Game, "ghosts" | "frightPasses" | "fruitTicks">;

/** Returns a source of sticks for one game, to be asked once a tick. */
export function simulatedPlayer({ reactionMs, slipPercent = 20, seed = 0 }: Skill): (game: Game) => Stick {
  const reactionTicks = Math.round(reactionMs * TICKS_PER_SECOND / 1000);
  const roll = createRoll(seed);
  const sights: Sight[] = [];
  let held: Stick = null;
  let slipTicks = 0;

  return (game) => {
    const { ghosts, frightPasses, fruitTicks } = game;
    sights.push({ ghosts: ghosts.map((ghost) => ({ ...ghost })), frightPasses, fruitTicks });
    if (sights.length > reactionTicks + 1) sights.shift();
    if (slipTicks > 1) {
      slipTicks--;
      return held;
    }
    const wanted = chooseStick({ ...game, ...sights[0] });
    const slips = wanted !== held && slipTicks === 0 && reactionTicks > 0 && roll(100) < slipPercent;
    slipTicks = slips ? 1 + roll(reactionTicks) : 0;
    if (!slips) held = wanted;
    return held;
  };
}
