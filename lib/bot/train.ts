/**
 * The bot for Rush with a train. Among the cells that it can reach before any hunter, and after the train has left
 * them, it wants room to run and then the best prize. It goes round a pellet until it has chosen to cash in.
 */
import {
  ASLEEP,
  cellAtStep,
  cellOfPixel,
  DIRECTIONS,
  DOT,
  FOLLOWING,
  type Game,
  isEyes,
  OFF_TRAIL,
  PELLET,
  ROAMING,
  type Stick,
  tailStepOf,
  trainOf,
  WAITING,
  wakingCellOf,
} from "../mod.ts";
import { FAR, linksOf, Search } from "./seats/search.ts";

/** What the bot knows when it decides about a pellet. */
export interface Outlook {
  /** The ghosts that it sees behind it. */
  train: number;
  /** In tiles, to the nearest hunter. */
  hunterTiles: number;
  ticksLeft: number;
}

/** Whether to go for the pellet now. */
export type CashIn = (outlook: Outlook) => boolean;

/** What each thing is worth. The bot divides it by the distance. */
const WORTH = { dot: 4, sleeper: 100, fruit: 250, pellet: 2000, follower: 4000, hunter: 150 };
/** How many tiles ahead of every hunter the hero must be for a cell to count as safe. */
const HEAD_START = 3;
/** A way with fewer safe tiles than this ahead may be a trap. */
const ENOUGH_ROOM = 12;
/** Hunters can lead him round a safe loop for good. So when a fruit is overdue, this much room will do. */
const OVERDUE = { ticks: 1200, room: 3 };
/** Turning back has to be clearly better, or the hero would shake between two equal choices. */
const TURNING_BACK = { room: 0.7, prize: 0.2 };
/** Fright with less than this left is not to be relied on. */
const LAST_PASSES = 90;
/** Ghosts that it still sees on this many of its last steps have been eaten. */
const STEPS_JUST_TAKEN = 64;
/** A hero never crosses a tile in fewer ticks than this. */
const TICKS_BETWEEN_THOUGHTS = 4;
const STRAIGHT_EXITS = [0b0101, 0b1010];
/** Time enough to reach a pellet and eat the train. */
export const LAST_CALL_TICKS = 600;

/** It cashes in a long train, a fair one when a hunter is near, and whatever it has as the clock runs out. */
const choosesItsMoment: CashIn = ({ train, hunterTiles, ticksLeft }) =>
  train >= 19 || (train >= 14 && hunterTiles <= 8) || (train > 0 && ticksLeft < LAST_CALL_TICKS);

const hunters = new Search();
/** The `steps` of a cell are the tiles that the hero will have gone before the train has left it. */
const tail = new Search();
/** The `steps` of a prize are its worth. */
const prizes = new Search();
const eaten = new Search();
const ways = new Search();

/** Notes where the hunters, the train and the prizes are. Returns the length of the train. */
function survey(game: Game, links: Int16Array): number {
  const { maze } = game;
  const { lastStep, firstStep } = trainOf(game);
  for (const search of [hunters, tail, prizes, eaten]) search.clear();
  const justTaken = game.chain > 0 ? Math.max(firstStep, lastStep - STEPS_JUST_TAKEN) : lastStep;
  for (let step = lastStep; step > justTaken; step -= 2) eaten.reach(cellAtStep(game, step), 0);

  let train = 0;
  const fronts: number[] = [];
  for (const ghost of game.ghosts) {
    const { heading, state, frightened, cell } = ghost;
    if (isEyes(ghost) || state === WAITING) continue;
    if (state === ASLEEP) {
      prizes.reach(wakingCellOf(game, ghost), WORTH.sleeper);
    } else if (frightened && (state === FOLLOWING || game.frightPasses > LAST_PASSES)) {
      if (eaten.steps[cell] === FAR) prizes.reach(cell, state === FOLLOWING ? WORTH.follower : WORTH.hunter);
    } else if (ghost.trailStep !== OFF_TRAIL) train++;
    else if (state === ROAMING && cell >= 0) {
      // Hunters seldom turn back, so the way behind one is left open.
      hunters.reach(cell, 0);
      for (let way = 0; way < 4; way++) if (way !== (heading ^ 2)) fronts.push(links[4 * cell + way]);
    } else fronts.push(cellOfPixel(maze, maze.house!.exit.x, maze.house!.exit.y));
  }
  const standing = hunters.count;
  for (const cell of fronts) hunters.reach(cell, 1);
  hunters.spread(links, standing, FAR);

  if (game.fruitTicks > 0) prizes.reach(cellOfPixel(maze, maze.fruit.x, maze.fruit.y), WORTH.fruit);
  const tailStep = tailStepOf(game, train);
  for (let step = lastStep; step > Math.max(tailStep, firstStep); step -= 2) {
    tail.reach(cellAtStep(game, step), 2 + (step - tailStep >> 3));
  }
  return train;
}

/** Searches the safe cells along one heading: how far they go, and the best prize among them. */
function explore(game: Game, links: Int16Array, first: number, wantsPellet: boolean): { room: number; prize: number } {
  const { cells, hero } = game;
  const headStart = hero.safeUntil - game.tick > 30 ? -FAR : HEAD_START;
  let room = 0;
  let prize = 0;
  ways.clear();
  ways.reach(hero.cell, 0);
  ways.reach(first, 1);
  for (let i = 1; i < ways.count; i++) {
    const cell = ways.cells[i];
    const steps = ways.steps[cell];
    // Close to the hero, any lead will do: there is no better way to be had.
    if (hunters.steps[cell] < steps + Math.min(steps, headStart)) continue;
    if (tail.steps[cell] !== FAR && tail.steps[cell] >= steps) continue;
    if (cells[cell] & PELLET) {
      // A pellet that is being saved is still a way out of a trap.
      room = Math.max(room, wantsPellet ? 2 * ENOUGH_ROOM : ENOUGH_ROOM - 1);
      if (wantsPellet) prize = Math.max(prize, WORTH.pellet / steps);
      continue;
    }
    room = Math.max(room, steps);
    let worth = prizes.steps[cell] === FAR ? 0 : prizes.steps[cell];
    if (cells[cell] & DOT) worth += WORTH.dot;
    prize = Math.max(prize, worth / (steps + 1));
    for (let way = 0; way < 4; way++) ways.reach(links[4 * cell + way], steps + 1);
  }
  return { room, prize };
}

/** The stick for the next step. It reads the game and changes nothing. */
export function chooseTrainStick(game: Game, cashIn = choosesItsMoment): Stick {
  if (game.phase !== "playing") return null;
  const { hero, ticksLeft } = game;
  const isStraight = STRAIGHT_EXITS.includes(game.cells[hero.cell] & 15);
  if (isStraight && game.tick % TICKS_BETWEEN_THOUGHTS !== 0) return DIRECTIONS[hero.heading];
  const links = linksOf(game);
  const train = survey(game, links);
  const wantsPellet = cashIn({ train, hunterTiles: hunters.steps[hero.cell], ticksLeft });
  const isOverdue = game.fruitTicks > 0 && game.tick - trainOf(game).rebuiltAt > OVERDUE.ticks;
  const enoughRoom = isOverdue ? OVERDUE.room : ENOUGH_ROOM;
  let choice = hero.heading;
  let most = -1;
  for (let heading = 0; heading < 4; heading++) {
    const first = links[4 * hero.cell + heading];
    if (first < 0) continue;
    const { room, prize } = explore(game, links, first, wantsPellet);
    const share = heading === (hero.heading ^ 2) ? TURNING_BACK : { room: 1, prize: 1 };
    const value = Math.min(room * share.room, enoughRoom) * 10_000 + (prize + room / 1000) * share.prize;
    if (value <= most) continue;
    most = value;
    choice = heading;
  }
  return DIRECTIONS[choice];
}
