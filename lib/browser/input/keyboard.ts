import { settings } from "../settings.ts";
import { actionOf } from "./bindings.ts";
import { type Controls, isDirection } from "./controls.ts";

/** Whether a key belongs to the browser, to a text box or to an open dialog rather than to the page. */
export function isSpokenFor(event: KeyboardEvent): boolean {
  const typing = (event.target as Element).closest?.("dialog, textarea, input[type=text]");
  return event.ctrlKey || event.metaKey || event.altKey || !!typing;
}

/** `steering` says whether the game wants the steering keys now. When it does not, they work the page as usual. */
export function bindKeyboard(controls: Controls, steering: () => boolean, signal: AbortSignal): void {
  const down = new Set<string>();
  addEventListener("keydown", (event) => {
    // A key held since play must not repeat into the name box.
    if (event.repeat && down.has(event.code)) return event.preventDefault();
    if (isSpokenFor(event)) return;
    const action = actionOf(event, settings.peek().keys);
    if (!action || (isDirection(action) && !steering())) return;
    event.preventDefault();
    down.add(event.code);
    controls.press(event.code, action);
  }, { signal });
  addEventListener("keyup", ({ code }) => {
    down.delete(code);
    controls.release(code);
  }, { signal });
}
