import type { JSX } from "preact";
import { FIRST_MAZE_LINK } from "../../lib/ear/first-maze.ts";
import { chosenAssist } from "../../lib/plumbing/browser/settings.ts";
import { t } from "../../lib/plumbing/messages/mod.ts";
import { CloseButton, Dialog } from "../plumbing/dialog.tsx";
import { AssistSettings } from "./assist-settings.tsx";

export default function AssistsDialog({ onClose }: { onClose(): void }): JSX.Element {
  const isByEar = chosenAssist.value === "ear";
  return (
    <Dialog title={t("assists:title")} kind="settings" onClose={onClose}>
      <div class="scrolls">
        <AssistSettings />
      </div>
      {isByEar && <a class="button primary" href={FIRST_MAZE_LINK}>{t("assists:startByEar")}</a>}
      <CloseButton kind={isByEar ? "" : "primary"}>{t("assists:done")}</CloseButton>
    </Dialog>
  );
}
