/** What there is to see in a drawing, from the bottom up. */
import type { Analysis } from "../../lib/editor/analysis.ts";
import type { Rows } from "../../lib/editor/rows.ts";
import { LEFT, type Point, RIGHT } from "../../lib/engine/maze/grid.ts";
import { HOUSE_GHOSTS } from "../../lib/engine/maze/maze.ts";
import { RIPPLES } from "../../lib/engine/maze/outline.ts";
import type { Mark } from "../../lib/engine/maze/places.ts";
import { paintFruit } from "../../lib/plumbing/drawing/fruit.ts";
import { type Painter, type Pen, stroke } from "../../lib/plumbing/drawing/pen.ts";
import type { Theme } from "../../lib/plumbing/themes/theme.ts";

/** One more kind of tile, beside the format's: a dot that the game will add. */
const AUTOMATIC = "a";

export interface Subject {
  rows: Rows;
  colour: string;
  analysis: Analysis;
}

export function paintTile(pen: Pen, theme: Theme, tile: string): void {
  if (tile === AUTOMATIC) pen.globalAlpha = 0.4;
  if (tile === "o") theme.pellet(pen);
  if (tile === "=") stroke(pen, "#6fc7ff", 0.5, `M0 0${RIPPLES}`);
  if ("^+".includes(tile)) stroke(pen, "#ff8fdc", 0.5, "M-2.5-3.4h5M-2.2-.8 0-2.7 2.2-.8");
  if (`.+${AUTOMATIC}`.includes(tile)) theme.dot(pen, 0);
}

function floorOf({ rows, analysis }: Subject): Rows {
  return rows.map((row, y) => {
    const dotted = analysis.automaticDots
      ? row.replace(/ /g, (tile, x) => analysis.reaches(x, y) ? AUTOMATIC : tile)
      : row;
    return dotted.replace(/[#GPF-]/g, " ");
  });
}

/** The walls, and what lies on the floor: each a grid with spaces where it shows nothing. */
export function layersOf(subject: Subject): { walls: Rows; floor: Rows } {
  return { walls: subject.rows.map((row) => row.replace(/[^#-]/g, " ")), floor: floorOf(subject) };
}

/** The house's four stand in a zigzag on its floor, and come before the loose ones in the order of colours. */
function ghostPlaces({ houseFloor: floor, looseGhosts }: Analysis): Point[] {
  if (!floor) return looseGhosts;
  const gap = Math.min(1.4, (floor.width - 1) / (HOUSE_GHOSTS - 1));
  const rise = Math.min(0.7, (floor.height - 1) / 2);
  const housed = Array.from({ length: HOUSE_GHOSTS }, (_, i) => ({
    x: floor.x + (floor.width - 1) / 2 + (i - (HOUSE_GHOSTS - 1) / 2) * gap,
    y: floor.y + (floor.height - 1) / 2 + (i % 2 ? rise : -rise),
  }));
  return [...housed, ...looseGhosts];
}

/** A character, and the tile that its middle is over. */
interface Figure extends Point {
  key: string;
  paint: Painter;
}

export function figuresOf(theme: Theme, analysis: Analysis): Figure[] {
  const marked = (mark: Mark | null, key: string, paint: Painter): Figure[] =>
    mark ? [{ x: mark.x + (mark.span - 1) / 2, y: mark.y, key, paint }] : [];
  const ghosts = ghostPlaces(analysis).map((place, i): Figure => {
    const pose = { kind: i % HOUSE_GHOSTS, mood: "scatter", heading: RIGHT, frame: 0 } as const;
    return { ...place, key: `ghost${pose.kind}`, paint: (pen) => theme.ghost(pen, pose) };
  });
  return [
    ...marked(analysis.fruit, "fruit", (pen) => paintFruit(pen, 0)),
    ...ghosts,
    ...marked(analysis.hero, "hero", (pen) => theme.hero(pen, LEFT, 0.6)),
  ];
}
