/** The first thing in the menu's header, and so the first that a keyboard or a screen reader meets. */
import type { JSX } from "preact";
import { chosenAssist } from "../../lib/plumbing/browser/settings.ts";
import { t } from "../../lib/plumbing/messages/mod.ts";
import { useHydrated } from "../../lib/plumbing/ui/hydrated.ts";
import { useLateDialog } from "../plumbing/use-late-dialog.tsx";

export default function Assists(): JSX.Element {
  const [dialog, open] = useLateDialog(() => import("./assists-dialog.tsx"), "settings:notFetched");
  const isOn = useHydrated() && !!chosenAssist.value;
  return (
    <>
      <button type="button" class="assists-door" data-on={isOn || undefined} aria-haspopup="dialog" onClick={open}>
        {isOn ? t("assists:titleWhenOn") : t("assists:title")} <span class="sr-only">{t("assists:whichThereAre")}</span>
      </button>
      {dialog}
    </>
  );
}
