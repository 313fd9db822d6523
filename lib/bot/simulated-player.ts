/**
 * A simulated person, for tuning rules: a bot with late sight and slips. It knows where its own hero or ghost is, as a
 * person does who plans turns ahead, but it sees everyone else and the fruit as they were a reaction time ago. Now and
 * then it is late with a turn as well. It was not fitted to any person's play, and it steers better than people do.
 */
import { createRoll, type Game, type Stick, TICKS_PER_SECOND } from "../mod.ts";
import { chooseStick } from "./mod.ts";

export interface Reflexes {
  reactionMs: number;
  /** Of a hundred changes of the stick, how many come late, by up to the reaction time. */
  slipPercent?: number;
  seed?: number;
}

type Sight = Pick<Game, "seats" | "ghosts" | "frightPasses" | "fruitTicks">;
type Choose = (game: Game, seat: number) => Stick;

function sightOf({ seats, ghosts, frightPasses, fruitTicks }: Game, seat: number): Sight {
  return {
    seats: seats.map((other) => ({ ...other, hero: { ...other.hero } })),
    ghosts: ghosts.filter((ghost) => ghost.seat !== seat).map((ghost) => ({ ...ghost })),
    frightPasses,
    fruitTicks,
  };
}

function seenBy(game: Game, seat: number, sight: Sight): Game {
  const ghosts = [...sight.ghosts, ...game.ghosts.filter((ghost) => ghost.seat === seat)];
  return { ...game, ...sight, seats: sight.seats.with(seat, game.seats[seat]), ghosts };
}

/** Returns a source of sticks for one seat of one game, to be asked once a tick. `choose` is the bot behind it. */
export function simulatedPlayer(
  { reactionMs, slipPercent = 20, seed = 0 }: Reflexes,
  choose: Choose = chooseStick,
): (game: Game, seat?: number) => Stick {
  const reactionTicks = Math.round(reactionMs * TICKS_PER_SECOND / 1000);
  const roll = createRoll(seed);
  const sights: Sight[] = [];
  let held: Stick = null;
  let slipTicks = 0;

  return (game, seat = 0) => {
    sights.push(sightOf(game, seat));
    if (sights.length > reactionTicks + 1) sights.shift();
    if (slipTicks > 1) {
      slipTicks--;
      return held;
    }
    const wanted = choose(seenBy(game, seat, sights[0]), seat);
    const slips = wanted !== held && slipTicks === 0 && reactionTicks > 0 && roll(100) < slipPercent;
    slipTicks = slips ? 1 + roll(reactionTicks) : 0;
    if (!slips) held = wanted;
    return held;
  };
}
