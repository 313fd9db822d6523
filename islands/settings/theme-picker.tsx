import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { changeSettings, settings, THEME_NAMES, type ThemeName } from "../../lib/plumbing/browser/settings.ts";
import { type MessageKey, t } from "../../lib/plumbing/messages/mod.ts";
import "../../lib/plumbing/themes/mod.ts";

const LABELS: Record<ThemeName, MessageKey> = {
  neon: "settings:neonTheme",
  cookie: "settings:cookieTheme",
  contrast: "settings:contrastTheme",
};

export function ThemePicker(): JSX.Element {
  const group = useId();
  const chosen = settings.value.theme;
  return (
    <fieldset class="themes">
      <legend>{t("settings:theme")}</legend>
      {THEME_NAMES.map((theme) => (
        <label key={theme} class="button">
          <input type="radio" name={group} checked={theme === chosen} onChange={() => changeSettings({ theme })} />
          {t(LABELS[theme])}
        </label>
      ))}
    </fieldset>
  );
}
