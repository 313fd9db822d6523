/** How-to-play's table of keys, as the player has bound them. */
import type { JSX } from "preact";
import { keyLabels } from "../lib/browser/input/bindings.ts";
import { type Action, DEFAULT_SETTINGS, settings } from "../lib/browser/settings.ts";
import { DIRECTIONS } from "../lib/rules/game.ts";
import { Facts } from "../lib/ui/facts.tsx";
import { useHydrated } from "../lib/ui/hydrated.ts";

export default function KeyGuide(): JSX.Element {
  const bindings = useHydrated() ? settings.value : DEFAULT_SETTINGS;
  const key = (action: Action, slot = 0): JSX.Element => <kbd key={action}>{keyLabels(bindings, action)[slot]}</kbd>;
  const steering = (slot: number): JSX.Element[] => DIRECTIONS.map((direction) => key(direction, slot));
  return (
    <Facts
      title="Keyboard"
      rows={[
        ["Steer", [steering(0), " or ", steering(1)]],
        ["Pause", [key("pause"), " or ", <kbd key="escape">Esc</kbd>]],
        ["Restart", key("restart")],
        ["Mute", key("mute")],
        ["Full screen", key("fullscreen")],
        ["Rewind, in practice", ["hold ", key("rewind")]],
      ]}
      note="You can choose your own keys in the settings."
    />
  );
}
