import { useEffect } from "preact/hooks";
import { watchForGamepads } from "../lib/browser/input/gamepad-watch.ts";

/** Lets a gamepad work a page's links and buttons. It is for pages on which no other island reads the gamepad. */
export default function GamepadNavigation(): null {
  useEffect(() => {
    const life = new AbortController();
    watchForGamepads(life.signal);
    return () => life.abort();
  }, []);
  return null;
}
