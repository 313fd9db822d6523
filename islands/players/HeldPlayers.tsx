import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { readMedals } from "../../lib/campaign/browser/medals.ts";
import { isDifficultyKey } from "../../lib/campaign/medals.ts";
import { GUEST, heldPlayers, people, personId, playerId } from "../../lib/players/browser/people.ts";
import { personalChanges } from "../../lib/players/browser/personal-storage.ts";
import type { PlayerSummary } from "../../lib/players/protocol.ts";
import { playerLink } from "../../lib/players/ui/links.ts";
import { PlayerName } from "../../lib/players/ui/player-name.tsx";
import { request } from "../../lib/plumbing/browser/requests.ts";
import { type MessageKey, rich, t } from "../../lib/plumbing/messages/mod.ts";
import { formatList } from "../../lib/plumbing/ui/format.ts";
import { useHydrated } from "../../lib/plumbing/ui/hydrated.ts";
import { absentPeople } from "../../lib/runs/browser/belongings.ts";
import { playAs } from "../../lib/runs/browser/choosing.ts";
import { readGames } from "../../lib/runs/browser/history.ts";
import { gamesOf, isUnsent, savedGames } from "../../lib/runs/browser/saved-games.ts";
import { Button } from "../plumbing/button.tsx";
import { Confirm } from "../plumbing/confirm.tsx";
import { claim, forgetPerson, isClaimable } from "./departures.ts";
import { unsentDrafts } from "./drafts.ts";
import { MergeDialog } from "./merge-dialog.tsx";
import { NameField } from "./name-field.tsx";
import { refreshSoon } from "./sync.ts";

async function makePlayer(fields: FormData): Promise<void> {
  const player = await request("POST /api/players", { body: { name: String(fields.get("name")) } });
  playAs(player);
  location.assign(playerLink(player.id));
}

/** The people who share this browser, and which of them is playing. */
export default function HeldPlayers({ players }: { players: PlayerSummary[] }): JSX.Element {
  const [asking, setAsking] = useState<"new" | "merge">();
  const hydrated = useHydrated();
  // The server rendered this list. If the stored one differs, it is out of date.
  useEffect(() => {
    const idsOf = (list: PlayerSummary[]): string => list.map(({ id }) => id).sort().join();
    if (idsOf(players) !== idsOf(heldPlayers.peek())) refreshSoon();
  }, []);
  const playing = hydrated ? players.find(({ id }) => id === playerId.value) : undefined;
  return (
    <section class="panel">
      <h2>{t("players:inThisBrowser")}</h2>
      {players.length === 0 && <p>{t("players:nobodyYet")}</p>}
      <ul class="access-list">
        {players.map((player) => (
          <li key={player.id}>
            <PlayerName {...player} player={player.id} />
            {hydrated && (
              <button
                type="button"
                class={player === playing ? "button primary" : "button"}
                aria-label={t(player === playing ? "players:playingAsPlayer" : "players:switchToPlayer", player)}
                onClick={() => playAs(player)}
              >
                {player === playing ? t("players:playing") : t("players:switch")}
              </button>
            )}
          </li>
        ))}
      </ul>
      {hydrated && (
        <div class="actions">
          <button type="button" class="button" onClick={() => setAsking("new")}>{t("players:newPlayer")}</button>
          {playing && players.length > 1 && (
            <button type="button" class="button" onClick={() => setAsking("merge")}>{t("players:mergePlayers")}</button>
          )}
        </div>
      )}
      {hydrated && <LeftBehind />}
      {asking === "new" && (
        <Confirm
          title={t("players:newPlayer")}
          verb={t("players:create")}
          act={makePlayer}
          onClose={() => setAsking(undefined)}
        >
          <NameField />
        </Confirm>
      )}
      {asking === "merge" && playing && (
        <MergeDialog
          into={playing}
          others={players.filter((player) => player !== playing)}
          onClose={(done) => done ? location.reload() : setAsking(undefined)}
        />
      )}
    </section>
  );
}

/** "2 games, 1 draft", or "" if there is nothing. */
function countWork(person: string): string {
  const games = [...readGames(person), ...gamesOf(person).filter(isUnsent).map(({ summary }) => summary)];
  const counts: [MessageKey, number][] = [
    ["players:gameCount", new Set(games.map(({ at }) => at)).size],
    ["players:draftCount", unsentDrafts(person).length],
    [
      "players:medalCount",
      Object.entries(readMedals(person)).flatMap(([key, won]) => isDifficultyKey(key) ? [] : won).length,
    ],
  ];
  const amounts = counts.filter(([, count]) => count > 0).map(([key, count]) => t(key, { count }));
  return formatList(amounts, "unit");
}

function ownerMessage(person: string): MessageKey {
  if (person === GUEST) return "players:leftByGuest";
  if (isClaimable(person)) return "players:leftByLostPlayer";
  return "players:leftBySignedOutPlayer";
}

/** How much this browser keeps for people who are not playing and have no name here. The work itself is not shown. */
function LeftBehind(): JSX.Element | null {
  const [deleting, setDeleting] = useState<string>();
  // Reading these signals makes the list render again when one of them changes.
  [personalChanges, savedGames, people].forEach((signal) => signal.value);
  const owners = [GUEST, ...absentPeople()].filter((id) => id !== personId.value && countWork(id));
  if (owners.length === 0) return null;
  return (
    <>
      <h3>{t("players:leftInThisBrowser")}</h3>
      {owners.map((id) => (
        <div key={id + countWork(id)}>
          <p>
            {rich(ownerMessage(id), { work: countWork(id), b: (text) => <b>{text}</b> })}
          </p>
          <div class="actions">
            {isClaimable(id) && <Button onClick={() => claim(id, personId.peek())}>{t("players:thisIsMine")}</Button>}
            <Button onClick={() => setDeleting(id)}>{t("players:delete")}</Button>
          </div>
        </div>
      ))}
      {deleting && (
        <Confirm
          title={t("players:deleteQuestion")}
          verb={t("players:deleteForGood")}
          act={() => forgetPerson(deleting)}
          onClose={() => setDeleting(undefined)}
        >
          <p>{t("players:onlyCopy", { work: countWork(deleting) })}</p>
        </Confirm>
      )}
    </>
  );
}
