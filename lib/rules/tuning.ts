/** The level table: what each board is like on each difficulty. */

export const DIFFICULTIES = ["easy", "arcade", "hunter"] as const;
export type Difficulty = typeof DIFFICULTIES[number];

export const LAST_BOARD = 255;

export const FRUITS = ["cherry", "strawberry", "orange", "apple", "melon", "star", "bell", "key"] as const;
export const FRUIT_POINTS: readonly number[] = [100, 300, 500, 700, 1000, 2000, 3000, 5000];

/** The speeds that an actor can have. */
export const NORMAL = 0, FRIGHT = 1, TUNNEL = 2, ELROY_1 = 3, ELROY_2 = 4;

export interface Tuning {
  /** Speed masks, by the constants above. */
  heroMasks: number[];
  ghostMasks: number[];
  /** The ghosts' speeds as percentages, for hunters to weigh a slow tile by. */
  ghostPercents: number[];
  /** Dots left at which red speeds up, for the first and second time. */
  elroyDots: number[];
  frightPasses: number;
  /** The lengths of scatter, chase, scatter and so on. The last chase has no end. */
  waveTicks: number[];
  fruit: number;
  /** Dots eaten at which fruit appears. */
  fruitDots: number[];
  /** Dots that let each kind of ghost out of the house: on a fresh board, and after a death. */
  houseDots: number[];
  houseDotsAfterDeath: number[];
  idleTicks: number;
}

/** A pass reads the next bit of a mask, top bit first, and a 1 is a step. 80% is one pixel a tick. */
const MASKS: Record<number, number> = {
  40: 0x22222222,
  45: 0x24489122,
  50: 0x24922492,
  55: 0x24924925,
  60: 0x25252525,
  75: 0x2aaa5555,
  80: 0x55555555,
  85: 0x6aaad555,
  90: 0x6ad56ad5,
  95: 0x5ad6b5ad,
  100: 0x6d6d6d6d,
  105: 0x6db6db6d,
};

// deno-fmt-ignore
const PERCENTS = [
  { from: 1,  hero: [80, 90],   ghost: [75, 50, 40, 80, 85],   easyGhost: [60, 40, 40] },
  { from: 2,  hero: [90, 95],   ghost: [85, 55, 45, 90, 95],   easyGhost: [75, 45, 40] },
  { from: 5,  hero: [100, 100], ghost: [95, 60, 50, 100, 105], easyGhost: [80, 50, 45] },
  { from: 21, hero: [90, 90],   ghost: [95, 45, 50, 100, 105], easyGhost: [80, 40, 45] },
];

// One column a board. The last repeats for ever.
// deno-fmt-ignore
const BOARDS = {
  frightSeconds: [6,  5,  4,  3,  2,  5,  2,  2,  1,  5,  2,  1,  1,  3,  1,   1,   0,   1,   0],
  elroyDots:     [20, 30, 40, 40, 40, 50, 50, 50, 60, 60, 60, 80, 80, 80, 100, 100, 100, 100, 120],
  fruit:         [0,  1,  2,  2,  3,  3,  4,  4,  5,  5,  6,  6,  7],
  cyanDots:      [30, 0],
  orangeDots:    [60, 50, 0],
};

const WAVES = [
  { from: 1, ticks: [420, 1200, 420, 1200, 300, 1200, 300], idleTicks: 240 },
  { from: 2, ticks: [420, 1200, 420, 1200, 300, 61994, 1], idleTicks: 240 },
  { from: 5, ticks: [300, 1200, 300, 1200, 300, 62234, 1], idleTicks: 180 },
];

/** The table's dot counts are for a maze of this many, and scale with the maze. Times never do. */
const TABLE_DOTS = 244;
const EASY_FRIGHT_SECONDS = 8;

export function tuningFor(board: number, difficulty: Difficulty, dots: number): Tuning {
  const column = (values: number[]): number => values[Math.min(board, values.length) - 1];
  const scaled = (counts: number[]): number[] => counts.map((count) => Math.ceil(count * dots / TABLE_DOTS));
  const easy = difficulty === "easy";
  const percents = PERCENTS.findLast(({ from }) => from <= board)!;
  const waves = WAVES.findLast(({ from }) => from <= board)!;
  const ghostPercents = easy ? percents.easyGhost : percents.ghost;
  const elroyDots = easy ? 0 : column(BOARDS.elroyDots);
  return {
    heroMasks: percents.hero.map((percent) => MASKS[percent]),
    ghostMasks: ghostPercents.map((percent) => MASKS[percent]),
    ghostPercents,
    elroyDots: scaled([elroyDots, elroyDots / 2]),
    // With no seconds of fright the cabinet still runs one pass of it, which shifts the ghosts' timing.
    frightPasses: (easy ? EASY_FRIGHT_SECONDS : column(BOARDS.frightSeconds)) * 120 || 1,
    waveTicks: waves.ticks,
    fruit: column(BOARDS.fruit),
    fruitDots: scaled([70, 170]),
    houseDots: scaled([0, 0, column(BOARDS.cyanDots), column(BOARDS.orangeDots)]),
    houseDotsAfterDeath: scaled([0, 7, 17, 32]),
    idleTicks: waves.idleTicks,
  };
}
