/** Works out the width of an array that holds a grid as one long row. */
import { type Group, isMark } from "./brackets.ts";
import type { Line } from "./cells.ts";
import { countEach, type FoundGrid, withWidth } from "./grid.ts";

const WIDTH_NAME = /^(?:map|maze|grid|level|board|layout|world|num|n)?_?(?:w|width|cols|columns)$/i;
const HEIGHT_NAME = /^(?:map|maze|grid|level|board|layout|world|num|n)?_?(?:h|height|rows)$/i;
/** What follows such a name, with a space after each token: perhaps a type, then a number that begins no sum. */
const GIVEN_NUMBER = /^(?:: \w+ )?(?:[:=] )*(\d+(?:\.0)?) (?![*/+-])/;
/** How many brackets out from the array its size is looked for. */
const MAX_DEPTH = 8;

/** What the items of one group say, as in `"width": 28`, `ROWS = 31` or `name = "Walls"`. */
interface Facts {
  widths: number[];
  heights: number[];
  name?: string;
}

/** Many arrays may ask about the same group. */
const knownFacts = new WeakMap<Group, Facts>();

function numbersNamed(pattern: RegExp, { items }: Group): number[] {
  const numbers = items.flatMap((item, i) => {
    if (item.kind !== "word" || !pattern.test(item.text)) return [];
    const following = items.slice(i + 1, i + 5).map((next) => next.kind === "group" ? "( " : `${next.text} `);
    const [, number] = following.join("").match(GIVEN_NUMBER) ?? [];
    return number ? [Number(number)] : [];
  });
  return [...new Set(numbers)];
}

function nameIn({ items }: Group): string | undefined {
  const at = items.findIndex((item, i) =>
    item.kind === "word" && item.text === "name" && isMark(items[i + 1], ":", "=")
  );
  const value = items[at + 2];
  return at >= 0 && value?.kind === "string" ? value.text : undefined;
}

function factsOf(group: Group): Facts {
  const facts = knownFacts.get(group) ??
    { widths: numbersNamed(WIDTH_NAME, group), heights: numbersNamed(HEIGHT_NAME, group), name: nameIn(group) };
  knownFacts.set(group, facts);
  return facts;
}

/** The widths that the nearest code round an array states, and that make whole rows of it. */
function statedWidths(array: Group, count: number): number[] {
  const fits = (width: number): boolean => Number.isInteger(width) && width > 1 && width < count && count % width === 0;
  const declared = Number(array.name?.match(/\[\d+\]\[(\d+)\]$/)?.[1]);
  if (fits(declared)) return [declared];
  for (let around = array.parent, depth = 0; around && depth < MAX_DEPTH; around = around.parent, depth++) {
    const { widths, heights } = factsOf(around);
    const stated = (widths.length > 0 ? widths : heights.map((height) => count / height)).filter(fits);
    if (stated.length > 0) return stated;
  }
  return [];
}

/** Each width that the code states or that the lines show is a reading. With none, the width has to be asked for. */
export function readFlatArray(array: Group, cells: Line[]): FoundGrid[] {
  const flat: FoundGrid = { rows: [{ line: array.line, cells: cells.map(({ text }) => text) }], flat: true };
  const { widths, name } = factsOf(array.parent!);
  // A layer's own width, as Tiled writes it, holds however the lines are wrapped.
  if (array.name === "data" && widths.length === 1 && widths[0] > 1) {
    return [withWidth({ ...flat, label: name }, widths[0])];
  }
  const perLine = [...new Set(countEach(cells.map(({ line }) => line)).values())];
  const shown = perLine.length === 1 ? perLine.filter((width) => width > 1 && width < cells.length) : [];
  const readings = [...new Set([...statedWidths(array, cells.length), ...shown])].map((width) =>
    withWidth(flat, width)
  );
  return readings.length > 0 ? readings : [flat];
}
