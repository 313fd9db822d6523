import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { addPerson, playerId } from "../../lib/players/browser/people.ts";
import type { PlayerSummary } from "../../lib/players/protocol.ts";
import { accountLink, playerLink } from "../../lib/players/ui/links.ts";
import { request } from "../../lib/plumbing/browser/requests.ts";
import { t } from "../../lib/plumbing/messages/mod.ts";
import { useHydrated } from "../../lib/plumbing/ui/hydrated.ts";
import { ShareButton } from "../../lib/plumbing/ui/share-button.tsx";
import { playAs } from "../../lib/runs/browser/choosing.ts";
import { type SavedGame, savedGames } from "../../lib/runs/browser/saved-games.ts";
import { ReportButton } from "../moderation/report.tsx";
import { Button } from "../plumbing/button.tsx";
import { Confirm } from "../plumbing/confirm.tsx";
import { NameField } from "./name-field.tsx";
import { renamePasskeys } from "./passkeys.ts";
import { useDeparture } from "./use-departure.ts";

/** An open dialog may hold something typed, so the reload waits until it closes. */
function reloadWhenIdle(): void {
  const dialog = document.querySelector("dialog[open]");
  if (dialog) dialog.addEventListener("close", () => setTimeout(reloadWhenIdle), { once: true });
  else location.reload();
}

/** Reloads the page when this browser, in any tab, gives the player a run or takes one away. Returns how to stop. */
function followRuns(player: string): () => void {
  const isTheirs = (game?: SavedGame): boolean => game?.answer?.player === player && game.state !== "removed";
  let before = savedGames.peek();
  return savedGames.subscribe((games) => {
    const hasChanged = Object.values(games).some((game) => isTheirs(game) !== isTheirs(before[game.summary.at]));
    before = games;
    if (hasChanged) reloadWhenIdle();
  });
}

/** The buttons beside a player's name. */
export default function PlayerActions({ player, mine }: { player: PlayerSummary; mine: boolean }): JSX.Element | null {
  const [isRenaming, setRenaming] = useState(false);
  const { id, name } = player;
  useLayoutEffect(() => followRuns(id), []);
  useDeparture(id, () => location.reload());
  if (!useHydrated()) return null;

  async function rename(fields: FormData): Promise<void> {
    const renamed = await request("PATCH /api/players/:id", {
      params: { id },
      body: { name: String(fields.get("name")) },
    });
    addPerson(renamed);
    renamePasskeys(renamed);
  }

  const isOtherPlaying = playerId.value !== "" && playerId.value !== id;
  return (
    <div class="actions">
      {mine && isOtherPlaying && (
        <Button kind="primary" onClick={() => playAs(player)}>{t("players:playAsThem")}</Button>
      )}
      {mine && <Button onClick={() => setRenaming(true)}>{t("players:rename")}</Button>}
      <ShareButton path={playerLink(id)} title={name} />
      {mine
        ? <a class="button" href={accountLink(id)}>{t("players:account")}</a>
        : <ReportButton kind="player" id={id} name={name} />}
      {isRenaming && (
        <Confirm
          title={t("players:rename")}
          verb={t("players:saveName")}
          act={rename}
          onClose={(done) => done ? location.reload() : setRenaming(false)}
        >
          <NameField name={name} />
          <p class="note">{t("players:renameNote")}</p>
        </Confirm>
      )}
    </div>
  );
}
