import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { request } from "../lib/browser/network/api.ts";
import { removeFromServer } from "../lib/browser/network/remove.ts";
import { heldPlayers } from "../lib/browser/players/held.ts";
import type { Access, LinkCode, PlayerSummary } from "../lib/protocol/players.ts";
import { formatDate } from "../lib/ui/format.ts";
import { useHydrated } from "../lib/ui/hydrated.ts";
import { Icon } from "../lib/ui/icon.tsx";
import { LiveText } from "../lib/ui/live-text.tsx";
import { Button } from "./common/button.tsx";
import { Confirm } from "./common/confirm.tsx";
import { useAction } from "./common/use-action.tsx";
import { KeepStorage } from "./players/keep-storage.tsx";
import { EraseDialog, SignOutDialog } from "./players/leaving.tsx";
import { LinkDialog } from "./players/link-dialog.tsx";
import { addPasskey, canUsePasskeys } from "./players/passkeys.ts";

type Kind = "device" | "passkey";
type Entry = { id: string; label: string; at: number | null; current?: boolean };

/** The first release kept neither a label nor a date, and a player had only the one browser. */
function labelOf({ label, at }: Entry): string {
  return label || (at === null ? "Your first browser" : "Unknown browser");
}

function Entries(
  { kind, entries, onRemove }: { kind: Kind; entries: Entry[]; onRemove?(entry: Entry): void },
): JSX.Element {
  return (
    <ul class="access-list" aria-label={`Your ${kind}s`}>
      {entries.map((entry) => (
        <li key={entry.id}>
          <span>
            {kind === "passkey" ? `Passkey made in ${labelOf(entry)}` : labelOf(entry)}{" "}
            {entry.current && <span class="badge">This one</span>}
            {entry.at !== null && <small>Added {formatDate(entry.at)}</small>}
          </span>
          {onRemove && !entry.current && (
            <button
              type="button"
              class="icon-button"
              title="Remove"
              aria-label={`Remove the ${kind}: ${labelOf(entry)}`}
              onClick={() => onRemove(entry)}
            >
              <Icon name="bin" />
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}

/** For a player's own page: the ways in to them, and the ways out. */
export default function PlayerAccess(
  { player, access: rendered }: { player: PlayerSummary; access: Access },
): JSX.Element {
  const [access, setAccess] = useState(rendered), [notice, setNotice] = useState("");
  const [dialog, setDialog] = useState<JSX.Element | null>(null), close = (): void => setDialog(null);
  const hydrated = useHydrated(), action = useAction(), root = useRef<HTMLElement>(null);
  const path = `/api/players/${player.id}`, isAlone = access.devices.length + access.passkeys.length === 1;

  // Signing out in another tab must leave nothing private on show in this one.
  useEffect(() => {
    let wasHeld = false;
    return heldPlayers.subscribe((players) => {
      const isHeld = players.some(({ id }) => id === player.id);
      if (wasHeld && !isHeld) location.replace("/players");
      wasHeld = isHeld;
    });
  }, []);

  async function refresh(news: string): Promise<void> {
    setAccess(await request<Access>("GET", `${path}/devices`));
    setNotice(news);
  }

  async function addDevice(): Promise<void> {
    const { code } = await request<LinkCode>("POST", `${path}/link`, {});
    function onClose(changed?: Access): void {
      close();
      setAccess(changed ?? access);
      setNotice(changed ? "The device was added." : "");
    }
    setDialog(<LinkDialog player={player.id} code={code} access={access} onClose={onClose} />);
  }

  function askToRemove(kind: Kind, entry: Entry): void {
    const remove = (): Promise<void> =>
      removeFromServer(`${path}/${kind}s/${entry.id}`).then(() => refresh(`The ${kind} was removed.`));
    function onClose(done: boolean): void {
      close();
      // The button that had the focus has gone with its row.
      if (done) root.current!.focus();
    }
    setDialog(
      <Confirm title={`Remove this ${kind}?`} verb="Remove" act={remove} onClose={onClose}>
        <p>
          {kind === "device"
            ? `${labelOf(entry)} will be signed out.`
            : `The passkey from ${labelOf(entry)} will no longer sign you in.`}
        </p>
      </Confirm>,
    );
  }

  const remover = (kind: Kind): ((entry: Entry) => void) | undefined =>
    hydrated ? (entry) => askToRemove(kind, entry) : undefined;
  return (
    <section class="panel access" id="devices" ref={root} tabIndex={-1}>
      <h2>Your devices</h2>
      {isAlone && (
        <p class="warning">
          You live in this browser alone. If its cookies are cleared, you lose the way back to your scores, medals and
          drafts.
        </p>
      )}
      <Entries kind="device" entries={access.devices} onRemove={remover("device")} />
      {access.passkeys.length > 0 && <Entries kind="passkey" entries={access.passkeys} onRemove={remover("passkey")} />}
      {hydrated && (
        <div class="actions" aria-busy={action.busy}>
          <Button onClick={() => action.run(addDevice)}>Add a device</Button>
          {canUsePasskeys() && (
            <Button
              onClick={() => action.run(() => addPasskey(player.id).then(() => refresh("The passkey was added.")))}
            >
              Add a passkey
            </Button>
          )}
          <KeepStorage />
        </div>
      )}
      {action.problem}
      <p class="note" role="status">{notice && <LiveText text={notice} />}</p>
      <h2>Your data</h2>
      <div class="actions">
        <a class="button" href={`${path}/download`} download>Download everything</a>
        {hydrated && (
          <>
            <Button onClick={() => setDialog(<SignOutDialog player={player} isAlone={isAlone} onCancel={close} />)}>
              Sign out
            </Button>
            <Button onClick={() => setDialog(<EraseDialog player={player} onCancel={close} />)}>Erase all</Button>
          </>
        )}
      </div>
      {dialog}
    </section>
  );
}
