import { useLayoutEffect } from "preact/hooks";
import { heldPlayers } from "../../lib/players/browser/people.ts";

/** Calls `onLeave` when the player leaves this browser, by any tab, so that a page can take down what is private. */
export function useDeparture(player: string, onLeave: () => void): void {
  useLayoutEffect(() => {
    let wasHeld = false;
    return heldPlayers.subscribe((players) => {
      const isHeld = players.some(({ id }) => id === player);
      if (wasHeld && !isHeld) onLeave();
      wasHeld = isHeld;
    });
  }, []);
}
