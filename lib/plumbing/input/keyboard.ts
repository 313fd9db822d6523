/** Keys in the game. Only a fresh press acts: a repeat never does. */
import { settings } from "../browser/settings.ts";
import { actionOf } from "./bindings.ts";
import { holdActionOf, type InputTarget, isDirection } from "./controls.ts";
import { openDialog, PAGE_CONTROLS } from "./presses.ts";

export function isBrowserShortcut(event: KeyboardEvent): boolean {
  return event.ctrlKey || event.metaKey || event.altKey;
}

/** A form takes no commands, even on its buttons: whoever types there means to write. */
function isInForm({ target }: KeyboardEvent): boolean {
  return !!(target as Element).closest?.("form, textarea, input[type=text]");
}

/** Whether a key belongs to the browser, to a text box or to an open dialog rather than to the page. */
export function isSpokenFor(event: KeyboardEvent): boolean {
  return isBrowserShortcut(event) || !!(event.target as Element).closest?.("dialog, textarea, input[type=text]");
}

export function bindKeyboard(target: InputTarget, signal: AbortSignal): void {
  const { controls } = target;
  const down = new Set<string>();
  const release = (code: string): void => {
    down.delete(code);
    controls.release(code);
  };
  const releaseAll = (): void => down.forEach(release);

  addEventListener("keydown", (event) => {
    const { code, key } = event;
    const steering = target.isSteering();
    // A Mac sends no keyup for a key that is let go while Cmd is down.
    if (event.metaKey) releaseAll();
    if (event.repeat) return down.has(code) && event.preventDefault();
    // If it seems to be down already, its keyup was lost.
    release(code);
    if (isBrowserShortcut(event) || openDialog()) return;

    const held = (key === " " || key === "Enter") && holdActionOf(event.target);
    const action = held || actionOf(event, settings.peek().keys);
    const steers = !!action && isDirection(action);
    const isCommand = action ? !steers : key === "Escape" || key === "Tab";
    if (steering && target.skip(isCommand) && !steers && action !== "pause") return;
    if (key === "Escape") return target.back();
    if (key === "Enter" && !steering && !(event.target as Element).closest?.(PAGE_CONTROLS)) {
      // The focus is about to move, and this same press must not land on it.
      event.preventDefault();
      return target.proceed();
    }
    if (!action || (!steering && (steers || isInForm(event)))) return;
    event.preventDefault();
    down.add(code);
    controls.press(code, action);
  }, { signal });
  addEventListener("keyup", ({ code, key }) => key === "Meta" ? releaseAll() : release(code), { signal });
  // An open menu takes the keyups too.
  addEventListener("contextmenu", releaseAll, { signal });
}
