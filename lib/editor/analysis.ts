/**
 * What a drawing means. `check` asks the game's parser whether it is playable. `analyse` finds its start, house and
 * tunnels, even while it has problems and the parser will not.
 */
import { buildGrid, cellAt, distancesTo, DX, DY, type Point } from "../engine/maze/grid.ts";
import { type Maze, MazeError, type Problem } from "../engine/maze/maze.ts";
import { parseMaze } from "../engine/maze/parse.ts";
import { findHouse, findMark, findTiles, type Mark } from "../engine/maze/places.ts";
import { engineMessage } from "../plumbing/messages/engine.ts";
import { language } from "../plumbing/messages/mod.ts";
import { type Area, contains, mapRows, type Rows, sizeOf } from "./rows.ts";

export interface Analysis {
  /** The part that is played: maze text has no way to keep blank rows and columns at its edges. */
  bounds: Area;
  hero: Mark | null;
  fruit: Mark | null;
  houseFloor: Area | null;
  looseGhosts: Point[];
  /** The edge tiles through which the hero can leave, each with the heading that leads out. */
  tunnels: (Point & { heading: number })[];
  /** True while no dot is drawn, when the game puts one on every empty tile that the hero can reach. */
  automaticDots: boolean;
  reaches(x: number, y: number): boolean;
}

function boundsOf(rows: Rows): Area {
  const used = rows.filter((row) => row.trim());
  if (used.length === 0) return { x: 0, y: 0, ...sizeOf(rows) };
  const x = Math.min(...used.map((row) => row.search(/\S/)));
  const y = rows.indexOf(used[0]);
  const width = Math.max(...used.map((row) => row.trimEnd().length)) - x;
  return { x, y, width, height: rows.lastIndexOf(used.at(-1)!) + 1 - y };
}

/** Problems are for `check` to report. */
function ignore(): void {}

export function findHouseFloor(rows: Rows): Area | null {
  const door = findMark(rows, "-", ignore);
  const house = door && findHouse(rows, door, ignore);
  return house &&
    { x: house.left, y: house.top, width: house.right - house.left + 1, height: house.bottom - house.top + 1 };
}

export function analyse(rows: Rows): Analysis {
  const hero = findMark(rows, "P", ignore);
  const fruit = findMark(rows, "F", ignore);
  const houseFloor = findHouseFloor(rows);
  const isHoused = (x: number, y: number): boolean => houseFloor !== null && contains(houseFloor, x, y);
  const bounds = boundsOf(rows);
  const { x: left, y: top, width, height } = bounds;
  const played = rows.slice(top, top + height).map((row) => row.slice(left, left + width));
  const grid = buildGrid(played, (x, y) => !"#-".includes(played[y][x]) && !isHoused(x + left, y + top));
  const cell = (x: number, y: number): number => cellAt(grid, x - left, y - top);
  const distances = distancesTo(grid, hero ? [cell(hero.x, hero.y)] : []);

  const tunnels: Analysis["tunnels"] = [];
  const tryEdge = (x: number, y: number): void =>
    DX.forEach((dx, heading) => {
      const outX = x + dx;
      const outY = y + DY[heading];
      if (!contains(bounds, outX, outY) && distances[cell(outX, outY)] >= 0) tunnels.push({ x, y, heading });
    });
  for (let y = top; y < top + height; y++) {
    const across = y === top || y === top + height - 1;
    for (let x = left; x < left + width; x += across ? 1 : Math.max(1, width - 1)) tryEdge(x, y);
  }

  return {
    bounds,
    hero,
    fruit,
    houseFloor,
    looseGhosts: findTiles(rows, "G").filter(({ x, y }) => !isHoused(x, y)),
    tunnels,
    automaticDots: !rows.some((row) => /[.+]/.test(row)),
    reaches: (x, y) => contains(bounds, x, y) && distances[cell(x, y)] >= 0,
  };
}

/** A dot on every empty tile that the hero can reach, and nothing to eat anywhere else. */
export function fillDots(rows: Rows): Rows {
  const { reaches } = analyse(rows);
  const uneaten: Record<string, string> = { ".": " ", "o": " ", "+": "^" };
  return mapRows(rows, (tile, x, y) => reaches(x, y) ? tile.replace(" ", ".") : uneaten[tile] ?? tile);
}

export function clearDots(rows: Rows): Rows {
  return rows.map((row) => row.replaceAll(".", " ").replaceAll("+", "^"));
}

/** One cause, and every tile that it applies to, in reading order. */
export interface Fault {
  message: string;
  tiles: Point[];
}

/** `maze` is null exactly when there are faults. */
export interface Verdict {
  maze: Maze | null;
  faults: Fault[];
}

export function groupByCause(problems: Problem[]): Problem[][] {
  const causes = new Map<string, Problem[]>();
  for (const problem of problems) {
    const [code, values] = problem.wording;
    const cause = values ? code + JSON.stringify(values) : code;
    if (!causes.has(cause)) causes.set(cause, []);
    causes.get(cause)!.push(problem);
  }
  return [...causes.values()];
}

/** Parses a drawing as the game would, and finds the tiles that each problem is about. */
export function check(rows: Rows): Verdict {
  try {
    // With no header above them, the text's lines and columns are the grid's, blank edges included.
    return { maze: parseMaze(rows.join("\n")), faults: [] };
  } catch (error) {
    if (!(error instanceof MazeError)) throw error;
    const faults = groupByCause(error.problems).map((problems) => ({
      message: engineMessage(problems[0]),
      tiles: problems.map(({ line, column }) => ({ x: column - 1, y: line - 1 })),
    }));
    return { maze: null, faults };
  }
}

/** For a problem or a tile's name that stands alone. They are written to go inside a sentence. */
export function startWithCapital(text: string): string {
  return text.replace(/^./u, (first) => first.toLocaleUpperCase(language()));
}
