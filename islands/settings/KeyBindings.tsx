import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { bindingOf, keyLabel } from "../../lib/browser/input/keyboard.ts";
import { type Action, ACTIONS, changeSettings, DEFAULT_KEYS, settings } from "../../lib/browser/settings.ts";
import { capitalise } from "../../lib/ui/format.ts";

/** These work the page itself. */
const RESERVED = /^(Enter|NumpadEnter|Control|Alt|Meta|F\d)/;

/** Gives a key to one slot. Whichever slot had it takes the key that it replaces, so nothing is left unbound. */
export function rebind(keys: Record<Action, string[]>, action: Action, slot: number, key: string): typeof keys {
  const replaced = keys[action][slot];
  const swap = (each: string): string => each === key ? replaced : each === replaced ? key : each;
  return Object.fromEntries(ACTIONS.map((each) => [each, keys[each].map(swap)])) as typeof keys;
}

export function KeyBindings(): JSX.Element {
  const { keys } = settings.value, listening = useSignal(""), problem = useSignal("");
  const listen = (event: KeyboardEvent, action: Action, slot: number): void => {
    if (listening.value !== action + slot || event.key === "Tab") return;
    event.preventDefault();
    problem.value = RESERVED.test(event.code) ? `${event.key} is kept for the page and the browser.` : "";
    if (problem.value) return;
    if (event.key !== "Escape") changeSettings({ keys: rebind(keys, action, slot, bindingOf(event, action)) });
    listening.value = "";
  };
  return (
    <details class="bindings">
      <summary>Keys</summary>
      <ul>
        {ACTIONS.map((action) => (
          <li key={action}>
            <span>{action === "fullscreen" ? "Full screen" : capitalise(action)}</span>
            {keys[action].map((key, slot) => (
              <button
                key={slot}
                type="button"
                class="button"
                aria-label={`Change the ${action} key, now ${keyLabel(key)}`}
                aria-pressed={listening.value === action + slot}
                onClick={({ currentTarget }) => (currentTarget.focus(), listening.value = action + slot)}
                onKeyDown={(event) => listen(event, action, slot)}
                onBlur={() => listening.value = ""}
              >
                {listening.value === action + slot ? "Press a key" : keyLabel(key)}
              </button>
            ))}
          </li>
        ))}
      </ul>
      <p role="alert">{problem}</p>
      <button type="button" class="button" onClick={() => changeSettings({ keys: DEFAULT_KEYS })}>Reset keys</button>
    </details>
  );
}
