import type { Player } from "./gamepad.ts";

/** Loads the gamepad code once there is a gamepad. Without a player, a pad works the page's links and buttons. */
export function watchForGamepads(signal: AbortSignal, player?: Player): void {
  const start = (): void => void import("./gamepad.ts").then(({ bindGamepads }) => bindGamepads(signal, player));
  // Some browsers offer gamepads only on HTTPS.
  if (navigator.getGamepads?.().some(Boolean)) start();
  else addEventListener("gamepadconnected", start, { once: true, signal });
}
