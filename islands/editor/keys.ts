/** The keyboard: steering and painting while the grid has the focus, and shortcuts anywhere but in a field. */
import { batch } from "@preact/signals";
import { TOOLS } from "../../lib/editor/tools.ts";
import { DOWN, DX, DY, LEFT, RIGHT, UP } from "../../lib/maze/grid.ts";
import { type Command, COMMANDS } from "./commands.ts";
import type { Workbench } from "./workbench.ts";

const HEADINGS: Record<string, number> = {
  ArrowUp: UP,
  ArrowLeft: LEFT,
  ArrowDown: DOWN,
  ArrowRight: RIGHT,
  KeyW: UP,
  KeyA: LEFT,
  KeyS: DOWN,
  KeyD: RIGHT,
};
const JUMPS: Record<string, number> = { PageUp: UP, Home: LEFT, PageDown: DOWN, End: RIGHT };
const PAINTING = [" ", "Enter"], ERASING = ["Delete", "Backspace"];

export function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.matches("textarea, select, input:not([type=radio], [type=color])");
}

/**
 * The top row counts by position, since AZERTY has its digits behind Shift. Letters go by what is printed on them, as
 * they are initials, unless the layout has no Latin ones.
 */
function shortcutOf({ code, key, shiftKey }: KeyboardEvent): string {
  if (code.startsWith("Digit") && !shiftKey) return code.at(-1)!;
  if (key === "=") return "+";
  return /^[^ -~]$/.test(key) && code.startsWith("Key") ? code.at(-1)! : key.toUpperCase();
}

function runShortcut(bench: Workbench, event: KeyboardEvent): boolean {
  const shortcut = shortcutOf(event);
  const tool = Object.values(TOOLS).find(({ key }) => key === shortcut);
  const command = Object.values<Command>(COMMANDS).find(({ key }) => key === shortcut);
  if (tool) bench.choose(tool);
  else if (!event.repeat || "+-P".includes(shortcut)) command?.run(bench);
  return Boolean(tool ?? command);
}

function runUndo(bench: Workbench, event: KeyboardEvent): boolean {
  const shortcut = shortcutOf(event);
  if (shortcut !== "Z" && shortcut !== "Y") return false;
  COMMANDS[shortcut === "Z" && !event.shiftKey ? "undo" : "redo"].run(bench);
  return true;
}

export function bindKeys(bench: Workbench, signal: AbortSignal): void {
  const { desk } = bench, board = bench.board.current!;
  /** The key whose release ends the stroke. */
  let held: string | null = null;

  function hold(key: string): void {
    if (held) return;
    held = key;
    bench.beginStroke(bench.cursor.value, ERASING.includes(key) ? TOOLS.erase : bench.tool.value);
  }

  function release(): void {
    if (held) desk.endStroke();
    held = null;
  }

  function steer(event: KeyboardEvent): boolean {
    const heading = HEADINGS[event.code] ?? HEADINGS[event.key] ?? JUMPS[event.key];
    const { x, y } = bench.cursor.value;
    if (heading !== undefined) {
      if (event.shiftKey) hold("Shift");
      const { width, height } = bench.size.value, steps = event.key in JUMPS ? Math.max(width, height) : 1;
      bench.goTo({ x: x + DX[heading] * steps, y: y + DY[heading] * steps });
      if (held) desk.extendStroke(bench.cursor.value, false);
    } else if (PAINTING.includes(event.key) || ERASING.includes(event.key)) {
      // The Enter that chose a problem from the list may still be down.
      if (!event.repeat) hold(event.key);
      bench.goTo({ x, y });
    } else return false;
    bench.describeCursor();
    return true;
  }

  function handle(event: KeyboardEvent): boolean {
    if (bench.overlay.value || event.altKey || isTyping(event)) return false;
    if (event.ctrlKey || event.metaKey) return runUndo(bench, event);
    if (event.key === "Escape") desk.cancelStroke();
    return (event.target === board && steer(event)) || runShortcut(bench, event);
  }

  document.addEventListener("keydown", (event) => {
    if (!event.defaultPrevented && batch(() => handle(event))) event.preventDefault();
  }, { signal });
  board.addEventListener("keyup", ({ key }) => key === held && release(), { signal });
  board.addEventListener("focus", () => {
    if (board.matches(":focus-visible")) bench.goTo(bench.cursor.value);
  }, { signal });
  board.addEventListener("blur", () => {
    release();
    bench.cursorShown.value = false;
  }, { signal });
}
