/** Joins a room from a page. This is the only file here that knows of tabs. */
import { loadRuleset } from "../rules/catalogue.ts";
import { type ConnectOptions, connectToRoom } from "./connect.ts";
import type { RoomClient } from "./room-client.ts";

/** Kept for the tab, so a reload has the same token, and so has a duplicate. A new tab is somebody else. */
function tabToken(code: string): string {
  const key = `mazechomp:room:${code}`, fresh = crypto.getRandomValues(new Uint32Array(4)).join("-");
  try {
    if (!sessionStorage.getItem(key)) sessionStorage.setItem(key, fresh);
    return sessionStorage.getItem(key)!;
  } catch {
    // With storage forbidden, the room still knows a reloaded page by its cookie.
    return fresh;
  }
}

export function enterRoom(
  options: Pick<ConnectOptions, "code" | "build" | "player" | "signal">,
): RoomClient {
  const { code, signal } = options;
  const client = connectToRoom({
    ...options,
    origin: location.origin,
    token: tabToken(code),
    prepare: loadRuleset,
    now: () => performance.now(),
  });
  const followVisibility = (): void => client.setAway(document.hidden);
  followVisibility();
  document.addEventListener("visibilitychange", followVisibility, { signal });
  addEventListener("online", () => client.status.value === "reconnecting" && client.rejoin(), { signal });
  return client;
}
