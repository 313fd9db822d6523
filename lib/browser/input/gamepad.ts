/** Gamepads. In play they press the same actions as keys; anywhere else they move the focus and press buttons. */
import type { Direction } from "../../rules/game.ts";
import type { Action } from "../settings.ts";
import type { Controls } from "./controls.ts";
import { confirmFocused, moveFocus } from "./focus.ts";
import { directionOf } from "./touch.ts";

export interface Player {
  controls: Controls;
  /** Whether the game wants directions now. */
  steering(): boolean;
  /** Any button went down. Returns true if that was all it was needed for. */
  onButton(): boolean;
  onStart(): void;
  onUnplug(): void;
}

/** A stick must go this far to count, and may then sink to the lower figure, so that drift and wobble do nothing. */
const STICK_ON = 0.5, STICK_OFF = 0.35;
const REPEAT_AFTER_MS = 400, REPEAT_EVERY_MS = 110;

// Buttons of the standard mapping.
const CONFIRM = 0, START = 9;
const BUTTON_ACTIONS: Record<number, Action> = { 3: "mute", 4: "rewind", 8: "restart" };
const DPAD: Record<number, Direction> = { 12: "up", 13: "down", 14: "left", 15: "right" };
const HAT: Direction[] = ["up", "right", "down", "left"];

/** The directions and button numbers that one pad holds, by the name of the button or stick that holds each. */
type Held = Map<string, Direction | number>;
const NOTHING: Held = new Map();

export function readGamepad(
  pad: Pick<Gamepad, "axes" | "buttons" | "mapping">,
  before: Held,
): Held {
  const now: Held = new Map();
  pad.buttons.forEach(({ pressed }, index) => pressed && now.set(`button ${index}`, DPAD[index] ?? index));
  // Pads without the standard mapping report their d-pad as axes 6 and 7, or as a hat on axis 9.
  const standard = pad.mapping === "standard";
  for (const axis of standard ? [0] : [0, 6]) {
    const name = `axis ${axis}`, [x = 0, y = 0] = pad.axes.slice(axis);
    const direction = directionOf(x, y, before.has(name) ? STICK_OFF : STICK_ON);
    if (direction) now.set(name, direction);
  }
  // A hat goes from -1 (up) to 1 in eight steps clockwise. It rests above 1, or at 0 until it is first touched.
  const eighth = (pad.axes[9] + 1) * 3.5, step = Math.round(eighth);
  if (!standard && Math.abs(eighth - step) < 0.1 && HAT[step / 2]) now.set("hat", HAT[step / 2]);
  return now;
}

export function bindGamepads(signal: AbortSignal, player?: Player): void {
  const held = new Map<number, Held>();
  let repeatAt = 0;

  const press = (source: string, input: Direction | number, time: number): void => {
    if (typeof input === "string") {
      repeatAt = time + REPEAT_AFTER_MS;
      return player?.steering() ? player.controls.press(source, input) : moveFocus(input);
    }
    if (player?.onButton()) return;
    if (input === START && player) player.onStart();
    else if ((input === CONFIRM || input === START) && !player?.steering()) confirmFocused();
    else if (BUTTON_ACTIONS[input]) player?.controls.press(source, BUTTON_ACTIONS[input]);
  };

  const poll = (time: number): void => {
    if (signal.aborted) return;
    requestAnimationFrame(poll);
    const pads = navigator.getGamepads();
    for (const index of new Set([...pads.keys(), ...held.keys()])) {
      const pad = pads[index], before = held.get(index) ?? NOTHING;
      const now = pad?.connected ? readGamepad(pad, before) : NOTHING;
      held.set(index, now);
      for (const name of before.keys()) if (!now.has(name)) player?.controls.release(`pad ${index} ${name}`);
      for (const [name, input] of now) {
        if (before.get(name) !== input) press(`pad ${index} ${name}`, input, time);
        else if (typeof input === "string" && time > repeatAt && !player?.steering()) {
          repeatAt = time + REPEAT_EVERY_MS;
          moveFocus(input);
        }
      }
    }
  };
  requestAnimationFrame(poll);
  addEventListener("gamepaddisconnected", () => player?.onUnplug(), { signal });
  document.documentElement.classList.add("gamepad");
}
