import { columnOf, MIDDLE, STRIDE } from "./plan.ts";

/** A shape laid on particular cells. The higher its weight, the sooner it tends to be tried. */
interface Placement {
  cells: number[];
  weight: number;
  isBox: boolean;
}

/** Each shape, row by row. A box fits almost anywhere, so it weighs little. */
const SHAPES: [picture: string, weight: number][] = [
  ["##", 2],
  ["###", 2],
  ["##/##", 1],
  ["##/#", 4],
  ["###/#", 4],
  ["#/###", 4],
  ["###/ #", 7],
  ["###/ #/ #", 4],
  [" #/###/ #", 9],
  ["##/ ##", 3],
  [" ##/##", 3],
];
const MAX_MIRRORED_CELLS = 7;

/** Every distinct turn of every shape, as steps from its first cell in reading order. */
const TURNS = SHAPES.flatMap(([picture, weight]) => {
  let points = picture.split("/").flatMap((row, y) => [...row].flatMap((mark, x) => mark === "#" ? [[x, y]] : []));
  const isBox = new Set(picture.split("/")).size === 1;
  const turns = new Map<string, number[][]>();
  for (let turn = 0; turn < 4; turn++) {
    points = points.map(([x, y]) => [-y, x]).sort(([ax, ay], [bx, by]) => ay - by || ax - bx);
    const steps = points.map(([x, y]) => [x - points[0][0], y - points[0][1]]);
    turns.set(steps.join(), steps);
  }
  return [...turns.values()].map((steps) => ({ steps, weight, isBox }));
});

const known: Placement[][][] = [];

/** The good pieces that begin at a cell, whatever else is in the plan. */
export function placementsAt(first: number, narrowColumn: number): Placement[] {
  const column = columnOf(first);
  return (known[narrowColumn] ??= [])[first] ??= TURNS
    .filter(({ steps }) => steps.every(([x]) => column + x >= 0 && column + x <= MIDDLE))
    .map(({ steps, weight, isBox }) => ({ cells: steps.map(([x, y]) => first + x + y * STRIDE), weight, isBox }))
    .filter(({ cells }) => mirroredSize(cells) <= MAX_MIRRORED_CELLS && isThick(cells, narrowColumn));
}

function mirroredSize(cells: number[]): number {
  const middle = cells.filter((cell) => columnOf(cell) === MIDDLE).length;
  return middle ? 2 * cells.length - middle : cells.length;
}

/** A narrow cell is one tile of wall, so it needs a neighbour at its side, and so does its join with the cell below. */
function isThick(cells: number[], narrowColumn: number): boolean {
  const has = (cell: number) => cells.includes(cell);
  return cells.every((cell) =>
    columnOf(cell) !== narrowColumn ||
    [-1, 1].some((side) => has(cell + side) && (!has(cell + STRIDE) || has(cell + STRIDE + side)))
  );
}
