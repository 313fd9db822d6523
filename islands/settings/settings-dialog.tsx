import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { changeSettings, settings } from "../../lib/plumbing/browser/settings.ts";
import { t } from "../../lib/plumbing/messages/mod.ts";
import { createSpeaker, type Speaker } from "../../lib/plumbing/sound/speaker.ts";
import { AssistSettings } from "../assists/assist-settings.tsx";
import { CloseButton, Dialog } from "../plumbing/dialog.tsx";
import { KeyBindings } from "./key-bindings.tsx";
import { Switches } from "./switches.tsx";
import { ThemePicker } from "./theme-picker.tsx";

export default function SettingsDialog({ onClose }: { onClose(): void }): JSX.Element {
  const notice = useSignal("");
  const switches = {
    muted: t("settings:muted"),
    haptics: t("settings:haptics"),
    pad: t("settings:pad"),
    rawStick: t("settings:rawStick"),
  };
  return (
    <Dialog title={t("settings:title")} kind="settings" onClose={onClose}>
      <div class="scrolls">
        <ThemePicker />
        <div class="options">
          <Volumes />
          <Switches labels={switches} values={settings.value} onChange={changeSettings} />
        </div>
        <details class="assists">
          <summary>{t("assists:title")}</summary>
          <AssistSettings />
        </details>
        <KeyBindings notice={notice} />
      </div>
      <p role="alert">{notice}</p>
      <CloseButton kind="primary">{t("settings:done")}</CloseButton>
    </Dialog>
  );
}

/** The sliders, each of which plays a sound at each level that it is moved to. */
function Volumes(): JSX.Element {
  const speaker = useRef<Speaker>(null);
  useLayoutEffect(() => {
    const life = new AbortController();
    speaker.current = createSpeaker(life.signal);
    return () => life.abort();
  }, []);
  const change = async (setting: "volume" | "music", level: number): Promise<void> => {
    changeSettings({ [setting]: level });
    await speaker.current!.wake();
    // A drag makes many changes, whose sounds would add up to more than the level chosen.
    speaker.current!.hush();
    speaker.current!.play(setting === "music" ? "win" : "fruit");
  };
  return (
    <>
      {(["volume", "music"] as const).map((setting) => (
        <label key={setting}>
          {setting === "music" ? t("settings:music") : t("settings:volume")}
          <input
            type="range"
            min="0"
            max="1"
            step="0.05"
            value={settings.value[setting]}
            onInput={(event) => change(setting, event.currentTarget.valueAsNumber)}
          />
        </label>
      ))}
      <p class="note silent-switch">{t("settings:silentSwitch")}</p>
    </>
  );
}
