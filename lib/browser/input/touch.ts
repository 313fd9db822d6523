/** Swipes, which act while the finger is still down, and the on-screen pad. */
import type { Point } from "../../maze/grid.ts";
import type { Direction } from "../../rules/game.ts";
import type { Controls } from "./controls.ts";

const SWIPE_PIXELS = 16;
const PAD_DEAD_PIXELS = 8;

/** The way that an offset mostly points, once it is long enough. */
export function directionOf(dx: number, dy: number, threshold: number): Direction | null {
  if (Math.max(Math.abs(dx), Math.abs(dy)) < threshold) return null;
  return Math.abs(dx) > Math.abs(dy) ? (dx < 0 ? "left" : "right") : dy < 0 ? "up" : "down";
}

export function bindTouch(root: HTMLElement, controls: Controls, signal: AbortSignal): void {
  /** Where each finger is measured from: the pad's middle, or the place of its last swipe. */
  const origins = new Map<number, Point & { onPad: boolean }>();
  const move = ({ pointerId, x, y }: PointerEvent): void => {
    const origin = origins.get(pointerId);
    const direction = origin && directionOf(x - origin.x, y - origin.y, origin.onPad ? PAD_DEAD_PIXELS : SWIPE_PIXELS);
    if (!direction) return;
    if (!origin.onPad) Object.assign(origin, { x, y });
    controls.press(`finger ${pointerId}`, direction);
  };
  const lift = ({ pointerId }: PointerEvent): void => {
    origins.delete(pointerId);
    controls.release(`finger ${pointerId}`);
  };
  root.addEventListener("pointerdown", (event) => {
    const target = event.target as Element, pad = target.closest(".pad")?.getBoundingClientRect();
    if (!pad && target.closest("a, button, label, .card, dialog")) return;
    const { x, y } = pad ? { x: pad.x + pad.width / 2, y: pad.y + pad.height / 2 } : event;
    origins.set(event.pointerId, { x, y, onPad: !!pad });
    move(event);
  }, { signal });
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", lift, { signal });
  addEventListener("pointercancel", lift, { signal });
}
