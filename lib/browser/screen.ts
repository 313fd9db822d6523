/** Features of the device's screen, which not every browser or origin has. */

let still: boolean | undefined;

/** It is asked several times a frame, so the answer is kept rather than the browser asked again. */
export function prefersStillness(): boolean {
  if (still !== undefined) return still;
  const query = matchMedia("(prefers-reduced-motion: reduce)");
  query.onchange = () => still = query.matches;
  return still = query.matches;
}

export function toggleFullscreen(): void {
  if (!document.fullscreenEnabled) return;
  // A browser refuses without a gesture, and a gamepad's button is not one everywhere.
  (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(
    () => {},
  );
}

/** Keeps the screen on until the returned function is called. A low battery may refuse, which does no harm. */
export function keepAwake(): () => void {
  const lock = navigator.wakeLock?.request().catch(() => null);
  return () => void lock?.then((held) => held?.release());
}
