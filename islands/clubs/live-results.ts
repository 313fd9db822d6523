import { useEffect, useState } from "preact/hooks";
import { type ApiError, request } from "../../lib/browser/network/api.ts";
import { pollWhileSeen } from "../../lib/browser/network/polling.ts";
import { pastGames } from "../../lib/browser/storage/history.ts";
import type { EventResults } from "../../lib/protocol/clubs.ts";
import { eventLink } from "../../lib/ui/clubs/links.ts";

const REFRESH_MS = 5000;

/** Keeps an event's results fresh while the tab is in view. `stale` says that the last refresh failed. */
export function useLiveResults(rendered: EventResults): { results: EventResults; stale: boolean } {
  const [live, setLive] = useState({ results: rendered, stale: false });
  useEffect(() => {
    let isAsking = false;
    async function refresh(): Promise<void> {
      if (document.hidden || isAsking) return;
      isAsking = true;
      try {
        setLive({ results: await request("GET", `/api${eventLink(rendered.club.id, rendered.id)}`), stale: false });
      } catch (error) {
        // The event has gone, or this browser is no longer in its club. The page will say so.
        if ((error as ApiError).code === "not_found") return location.reload();
        setLive(({ results }) => ({ results, stale: true }));
      }
      isAsking = false;
    }
    const stopPolling = pollWhileSeen(refresh, REFRESH_MS), stopFollowing = pastGames.subscribe(refresh);
    return () => {
      stopPolling();
      stopFollowing();
    };
  }, []);
  return live;
}
