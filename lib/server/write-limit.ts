import { Refusal } from "./refusal.ts";

const WINDOW_MS = 60_000;

/**
 * Gives a function that counts a write from an address, and refuses it once the address has had its share. Counts
 * live in this process alone, and each is deleted when its minute ends, so no address is ever stored.
 */
export function writeLimiter(writesPerMinute: number, now: () => number): (address: string) => void {
  const windows = new Map<string, { endsAt: number; writes: number }>();

  function openWindow(address: string): { endsAt: number; writes: number } {
    const window = { endsAt: now() + WINDOW_MS, writes: 0 };
    windows.set(address, window);
    Deno.unrefTimer(Number(setTimeout(() => windows.get(address) === window && windows.delete(address), WINDOW_MS)));
    return window;
  }

  return (address) => {
    if (writesPerMinute === 0) return;
    const current = windows.get(address);
    const window = current && current.endsAt > now() ? current : openWindow(address);
    if (++window.writes <= writesPerMinute) return;
    const wait = Math.ceil((window.endsAt - now()) / 1000);
    throw new Refusal("too_many_writes", `Too many writes have come from your address. Try again in ${wait} s.`, {
      retryAfterSeconds: wait,
    });
  };
}
