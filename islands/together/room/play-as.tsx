/** Giving a name in a room, or playing as another of the browser's players. Styled by lobby.css. */
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { heldPlayers } from "../../../lib/players/browser/people.ts";
import { t } from "../../../lib/plumbing/messages/mod.ts";
import { NameField } from "../../players/name-field.tsx";
import { useAction } from "../../plumbing/use-action.tsx";
import type { RoomIdentity } from "./join.ts";

const SOMEONE_ELSE = "new";

export function NameForm({ identity, onDone }: { identity: RoomIdentity; onDone?(): void }): JSX.Element {
  const { run, busy, problem } = useAction();
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const name = String(new FormData(event.target as HTMLFormElement).get("name"));
    run(() => identity.takeName(name).then(onDone));
  }
  return (
    <form class="room-name" onSubmit={submit}>
      <NameField label={t("together:yourName")} />
      <button type="submit" class="button" aria-busy={busy}>{t("together:saveName")}</button>
      {problem}
    </form>
  );
}

/** Chooses one of the browser's players, or takes a new name. `player` is the present one, or null for a guest. */
export function PlayAs({ identity, player }: { identity: RoomIdentity; player: string | null }): JSX.Element | null {
  const isNaming = useSignal(false);
  const form = <NameForm identity={identity} onDone={() => isNaming.value = false} />;
  if (heldPlayers.value.length === 0) return player === null ? form : null;

  function choose(value: string): void {
    isNaming.value = value === SOMEONE_ELSE;
    if (!isNaming.value) identity.choose(value || null);
  }
  return (
    <>
      <label>
        {t("together:playAs")}{" "}
        <select
          value={isNaming.value ? SOMEONE_ELSE : player ?? ""}
          onChange={({ currentTarget }) => choose(currentTarget.value)}
        >
          {heldPlayers.value.map(({ id, name }) => <option key={id} value={id}>{name}</option>)}
          <option value="">{t("together:aGuest")}</option>
          <option value={SOMEONE_ELSE}>{t("together:someoneElse")}</option>
        </select>
      </label>
      {isNaming.value && form}
    </>
  );
}
