/** Who is in a quick match: the player's own name, and strangers' names to hide or report. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../lib/plumbing/messages/mod.ts";
import type { RoomClient } from "../../../lib/together/browser/room-client.ts";
import { Report } from "../../moderation/report.tsx";
import { Button } from "../../plumbing/button.tsx";
import { CloseButton, Dialog } from "../../plumbing/dialog.tsx";
import { PlayAs } from "../room/play-as.tsx";
import { isHidden, setHidden, shownNames } from "./hidden-names.ts";
import { idleWarningOf } from "./quick-play.tsx";
import type { QuickSession } from "./session.ts";

interface StrangerProps {
  player: string;
  name: string;
  shownName: string;
}

/** To report a name also hides it. */
function Stranger({ player, name, shownName }: StrangerProps): JSX.Element {
  const [stage, setStage] = useState<"offered" | "asking" | "reported">("offered");
  function endReport(isDone: boolean): void {
    setStage(isDone ? "reported" : "offered");
    if (isDone) setHidden(name, true);
  }
  return (
    <li>
      <bdi>{shownName}</bdi>
      <Button onClick={() => setHidden(name, !isHidden(name))}>
        {isHidden(name) ? t("together:showName") : t("together:hideName")}
      </Button>
      <Button onClick={() => setStage("asking")}>{t("moderation:report")}</Button>
      <span role="status">{stage === "reported" && t("moderation:reported")}</span>
      {stage === "asking" && <Report kind="player" id={player} name={shownName} onClose={endReport} />}
    </li>
  );
}

export function PlayersDialog({ session, client }: { session: QuickSession; client: RoomClient }): JSX.Element {
  // As they were when it opened, so that leaving is no way to escape a report.
  const [seats] = useState(client.room.value!.seats);
  const names = shownNames(seats);
  const you = client.members.value.find(({ id }) => id === client.you.value);
  return (
    <Dialog
      title={t("together:players")}
      kind="settings quick-players"
      onClose={() => session.isListOpen.value = false}
    >
      <div class="scrolls">
        <ul>
          {seats.map(({ member, name }, seat) =>
            member?.player && member.id !== you?.id && (
              <Stranger key={member.id} player={member.player} name={name as string} shownName={names[seat]} />
            )
          )}
        </ul>
        <PlayAs identity={session.identity} player={session.identity.player.value ?? you?.player ?? null} />
      </div>
      <p role="alert">{idleWarningOf(client)}</p>
      <div class="choices">
        <CloseButton kind="primary">{t("together:done")}</CloseButton>
      </div>
    </Dialog>
  );
}
