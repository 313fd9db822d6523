/** Starting a game, a board and a life, and copying a game. */
import { cellOfPixel, DOWN, LEFT, type Point, UP } from "../maze/grid.ts";
import { HOUSE_GHOSTS, type Maze } from "../maze/maze.ts";
import { courseBoards, courseMaze, isSeed } from "./course.ts";
import { FIRST_READY_TICKS, NOWHERE, PINK, RED, WAITING } from "./game.ts";
import type { BoardState, Game, Ghost, Hero, LifeState } from "./game.ts";
import { placeInHouse } from "./house.ts";
import { setOut } from "./roaming.ts";
import { DIFFICULTIES, type Difficulty, LAST_BOARD, NORMAL, tuningFor } from "./tuning.ts";

export interface GameOptions {
  /** A built-in course's id, or mazes to clear in order. */
  course: string | Maze[];
  difficulty?: Difficulty;
  /** Unsigned 32 bits. It steers the ghosts' random choices, never the mazes. */
  seed?: number;
  /** The row of the level table that the first maze is played at. A built-in course starts at that board's maze. */
  board?: number;
  /** False leaves the ghosts out, for practice. */
  ghosts?: boolean;
}

function newGhost(index: number, { x, y }: Point, loose: number, masks: number[]): Ghost {
  return {
    x,
    y,
    heading: index === PINK ? DOWN : UP,
    cell: NOWHERE,
    lastCell: NOWHERE,
    speed: NORMAL,
    mask: masks[NORMAL],
    masks: masks.slice(),
    kind: index & 3,
    state: WAITING,
    frightened: false,
    mustReverse: false,
    choiceX: 0,
    choiceY: 0,
    plan: LEFT,
    needsPlan: false,
    loose,
  };
}

function newGhosts({ maze, tuning: { ghostMasks } }: BoardState): Ghost[] {
  const { house } = maze, ghosts: Ghost[] = [];
  for (let kind = 0; house && kind < HOUSE_GHOSTS; kind++) {
    ghosts.push(newGhost(kind, kind === RED ? house.exit : placeInHouse(house, kind), -1, ghostMasks));
  }
  maze.looseGhosts.forEach((start, loose) => ghosts.push(newGhost(ghosts.length, start, loose, ghostMasks)));
  for (const ghost of ghosts) {
    if (ghost.kind === RED || ghost.loose >= 0) setOut(maze, ghost);
  }
  return ghosts;
}

function newBoard(course: string | Maze[], difficulty: Difficulty, firstBoard: number, board: number): BoardState {
  const maze = typeof course === "string" ? courseMaze(course, board) : course[board - firstBoard];
  return {
    board,
    maze,
    tuning: tuningFor(board, difficulty, maze.dots),
    cells: maze.cells.slice(),
    dotsLeft: maze.dots,
    fruitsShown: 0,
    houseDots: [0, 0, 0, 0],
    dotsSinceDeath: -1,
  };
}

function newHero({ maze, tuning: { heroMasks } }: BoardState): Hero {
  const { x, y } = maze.hero, cell = cellOfPixel(maze, x, y);
  return {
    x,
    y,
    heading: LEFT,
    cell,
    lastCell: cell,
    speed: NORMAL,
    mask: heroMasks[NORMAL],
    masks: heroMasks.slice(),
    // As on the cabinet, he sits out the first pass.
    pause: 1,
    chewing: false,
  };
}

function newLife(board: BoardState, withGhosts: boolean): LifeState {
  return {
    hero: newHero(board),
    ghosts: withGhosts ? newGhosts(board) : [],
    wave: 0,
    waveTicks: 0,
    frightPasses: 0,
    chain: 0,
    freeze: 0,
    prey: 0,
    elroy: 0,
    idleTicks: 0,
    houseTicks: 0,
    fruitTicks: 0,
    concerns: ~0,
  };
}

export function startLife(game: Game): void {
  Object.assign(game, newLife(game, game.withGhosts));
}

export function startNextBoard(game: Game): void {
  Object.assign(game, newBoard(game.course, game.difficulty, game.firstBoard, game.board + 1));
  startLife(game);
}

/** A game at the start of its countdown. Throws a `RangeError` that names any bad option. */
export function createGame({ course, difficulty = "arcade", seed = 0, board, ghosts = true }: GameOptions): Game {
  if (!DIFFICULTIES.includes(difficulty)) throw new RangeError(`The difficulty must be easy, arcade or hunter.`);
  if (!isSeed(seed)) throw new RangeError("The seed must be a whole number from 0 to 4294967295.");
  const [firstBoard, lastBoard] = courseBoards(course, board);
  if (!Number.isInteger(firstBoard) || firstBoard < 1 || firstBoard > lastBoard) {
    throw new RangeError(
      `The board must be a whole number from 1 to ${course === "campaign" ? lastBoard : LAST_BOARD}.`,
    );
  }
  const first = newBoard(course, difficulty, firstBoard, firstBoard);
  return {
    course,
    difficulty,
    firstBoard,
    lastBoard,
    withGhosts: ghosts,
    tick: 0,
    phase: "ready",
    wait: FIRST_READY_TICKS,
    events: 0,
    random: seed | 0,
    score: 0,
    lives: difficulty === "easy" ? 5 : 3,
    eaten: { dots: 0, ghosts: 0, fruit: [] },
    ...first,
    ...newLife(first, ghosts),
  };
}

/** A copy that plays on by itself. `structuredClone` gives the same; this shares the mazes, and so is far quicker. */
export function copyGame(game: Game): Game {
  return {
    ...game,
    eaten: { ...game.eaten, fruit: game.eaten.fruit.slice() },
    cells: game.cells.slice(),
    houseDots: game.houseDots.slice(),
    hero: { ...game.hero, masks: game.hero.masks.slice() },
    ghosts: game.ghosts.map((ghost) => ({ ...ghost, masks: ghost.masks.slice() })),
  };
}
