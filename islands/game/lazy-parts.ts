/**
 * The parts of /play that live play can do without. They are fetched soon after play begins, long before they are
 * wanted. If that fails, a game can still be finished and submitted.
 */
import { signal } from "@preact/signals";
import type { Session } from "./session.ts";

export const lazyParts = signal<typeof import("./after-play.ts") | null>(null);

export async function fetchLazyParts(session: Session): Promise<void> {
  lazyParts.value = await import("./after-play.ts").catch(() => null);
  lazyParts.peek()?.startSync();
  lazyParts.peek()?.dropRemovedBests(session);
}
