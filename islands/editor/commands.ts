/** What the buttons do, and the keys that do the same. */
import { WHOLE_GRID } from "../../lib/editor/camera.ts";
import type { Fault } from "../../lib/editor/check.ts";
import type { Mirror } from "../../lib/editor/stroke.ts";
import { clearDots, fillDots } from "../../lib/editor/survey.ts";
import { capitalise } from "../../lib/ui/format.ts";
import type { Workbench } from "./workbench.ts";

const ZOOM_STEP = 1.5;
/** In CSS pixels: smaller than this, a marked tile is too hard to find and to hit. */
const LEGIBLE_TILE = 12;

export interface Command {
  label: string;
  /** Its shortcut. */
  key?: string;
  run(bench: Workbench): void;
  /** For a switch. */
  isOn?(bench: Workbench): boolean;
  isDisabled?(bench: Workbench): boolean;
}

/** Goes to the first of the faults' tiles, or to the next if the cursor is on one already. */
export function visitFault(bench: Workbench, faults: Fault[], preface = ""): void {
  const places = faults.flatMap(({ message, tiles }) => tiles.map((tile) => ({ ...tile, message })));
  const cursor = bench.cursor.value, here = places.findLastIndex(({ x, y }) => x === cursor.x && y === cursor.y);
  const { x, y, message } = places[(here + 1) % places.length];
  const { tileSize } = bench.view.value;
  if (tileSize < LEGIBLE_TILE) bench.zoom(2 * LEGIBLE_TILE / tileSize);
  bench.goTo({ x, y });
  bench.board.current!.focus();
  bench.warn(`${preface}${capitalise(message)} (column ${x + 1}, row ${y + 1}).`);
}

function whenPlayable(bench: Workbench, kind: "test" | "publish"): void {
  bench.desk.endStroke();
  const { maze, faults } = bench.desk.verdict.value;
  if (!maze) visitFault(bench, faults, "Mend this first. ");
  else if (kind === "publish" && maze.ghosts === 0) bench.warn("A shared maze needs a ghost. Add one, or a house.");
  else bench.overlay.value = { kind };
}

function mirrorSwitch(label: string, key: string, axis: keyof Mirror, words: string): Command {
  return {
    label,
    key,
    isOn: ({ mirror }) => mirror.value[axis],
    run(bench): void {
      const on = !bench.mirror.value[axis];
      bench.mirror.value = { ...bench.mirror.value, [axis]: on };
      bench.tell(`Mirroring ${words} is ${on ? "on" : "off"}.`);
    },
  };
}

export const COMMANDS = {
  start: { label: "New", run: ({ overlay }) => overlay.value = { kind: "start" } },
  undo: {
    label: "Undo",
    isDisabled: ({ desk }) => !desk.canUndo.value,
    run(bench): void {
      bench.tell(bench.desk.canUndo.value ? "Undone." : "There is nothing to undo.");
      bench.desk.undo();
    },
  },
  redo: {
    label: "Redo",
    isDisabled: ({ desk }) => !desk.canRedo.value,
    run(bench): void {
      bench.tell(bench.desk.canRedo.value ? "Redone." : "There is nothing to redo.");
      bench.desk.redo();
    },
  },
  test: { label: "Test", key: "T", run: (bench) => whenPlayable(bench, "test") },
  publish: { label: "Publish", run: (bench) => whenPlayable(bench, "publish") },
  // The selector after each arrow keeps phones from drawing it as an emoji.
  mirror: mirrorSwitch("Mirror ↔\ufe0e", "M", "leftRight", "left and right"),
  mirrorDown: mirrorSwitch("Mirror ↕\ufe0e", "V", "topBottom", "top and bottom"),
  straight: {
    label: "Line",
    key: "L",
    isOn: ({ straight }) => straight.value,
    run(bench): void {
      bench.straight.value = !bench.straight.value;
      bench.tell(bench.straight.value ? "Strokes are straight lines." : "Strokes are freehand.");
    },
  },
  fill: {
    label: "Fill dots",
    key: "F",
    run(bench): void {
      const { desk } = bench;
      if (!desk.survey.value.hero) return bench.warn("Place the hero's start first: dots go where the hero can reach.");
      desk.change({ rows: fillDots(desk.rows.value) });
      bench.tell("Every corridor that the hero can reach has dots, and no other has.");
    },
  },
  clear: {
    label: "Clear dots",
    key: "C",
    run(bench): void {
      bench.desk.change({ rows: clearDots(bench.desk.rows.value) });
      bench.tell("While you draw no dots, every corridor gets one.");
    },
  },
  problem: {
    label: "Next problem",
    key: "P",
    run(bench): void {
      const { faults } = bench.desk.verdict.value;
      if (faults.length) visitFault(bench, faults);
      else bench.tell("There are no problems.");
    },
  },
  zoomOut: {
    label: "Zoom out",
    key: "-",
    isDisabled: ({ view }) => view.value.zoom === 1,
    run: (bench) => bench.zoom(1 / ZOOM_STEP),
  },
  zoomIn: {
    label: "Zoom in",
    key: "+",
    isDisabled: ({ view }) => view.value.zoom === view.value.maxZoom,
    run: (bench) => bench.zoom(ZOOM_STEP),
  },
  fit: {
    label: "Whole maze",
    isDisabled: ({ view }) => view.value.zoom === 1,
    run: ({ camera }) => camera.value = WHOLE_GRID,
  },
  text: {
    label: "Text",
    key: "X",
    isOn: ({ textShown }) => textShown.value,
    run: ({ textShown }) => textShown.value = !textShown.value,
  },
  keys: { label: "Keys", key: "?", run: ({ overlay }) => overlay.value = { kind: "keys" } },
} satisfies Record<string, Command>;
