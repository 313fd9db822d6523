import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { changeSettings, settings } from "../../lib/browser/settings.ts";
import { KeyBindings } from "./KeyBindings.tsx";
import { Switches } from "./Switches.tsx";
import { ThemePicker } from "./ThemePicker.tsx";

const SWITCHES = {
  muted: "Mute",
  pad: "On-screen pad",
  rawStick: "Forget a turn when its key is released, as the cabinet does",
};

export function SettingsDialog({ onClose }: { onClose(): void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current!.showModal(), []);
  return (
    <dialog ref={dialog} class="settings" aria-label="Settings" onClose={onClose}>
      <h2>Settings</h2>
      <ThemePicker />
      <div class="options">
        <label>
          Volume
          <input
            type="range"
            min="0"
            max="1"
            step="0.05"
            value={settings.value.volume}
            onInput={(event) => changeSettings({ volume: event.currentTarget.valueAsNumber })}
          />
        </label>
        <Switches labels={SWITCHES} values={settings.value} onChange={changeSettings} />
      </div>
      <KeyBindings />
      <button type="button" class="button primary" onClick={() => dialog.current!.close()}>Done</button>
    </dialog>
  );
}
