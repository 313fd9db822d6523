import { DIRECTIONS } from "../../rules/game.ts";
import { type Action, ACTIONS, settings } from "../settings.ts";
import { type Controls, isDirection } from "./controls.ts";

/**
 * The name that a key is bound under. Steering goes by position, so that WASD keeps its shape on AZERTY. Commands go by
 * the letter on the key, where it has a Latin one, so that M mutes wherever M is.
 */
export function bindingOf(event: KeyboardEvent, action: Action): string {
  return !isDirection(action) && /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
}

export function keyLabel(binding: string): string {
  const arrow = DIRECTIONS.indexOf(binding.slice(5).toLowerCase() as "up");
  return binding.startsWith("Arrow") ? "↑←↓→"[arrow] : binding.replace(/^(Key|Digit)/, "");
}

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
    const action = ACTIONS.find((action) => settings.peek().keys[action].includes(bindingOf(event, action)));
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
