import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Access, DeviceSummary, PasskeySummary, PlayerSummary } from "../../lib/players/protocol.ts";
import { optional } from "../../lib/plumbing/browser/optional.ts";
import { removeFromServer } from "../../lib/plumbing/browser/remove.ts";
import { addressOf, request } from "../../lib/plumbing/browser/requests.ts";
import { asksBeforeKeepingStorage } from "../../lib/plumbing/browser/storage.ts";
import { t } from "../../lib/plumbing/messages/mod.ts";
import { formatDate, formatTimeOfDay } from "../../lib/plumbing/ui/format.ts";
import { useHydrated } from "../../lib/plumbing/ui/hydrated.ts";
import { Icon } from "../../lib/plumbing/ui/icon.tsx";
import { Button } from "../plumbing/button.tsx";
import { Confirm } from "../plumbing/confirm.tsx";
import { useAction } from "../plumbing/use-action.tsx";
import { EraseDialog, SignOutDialog } from "./leaving.tsx";
import { hasNewDevice, LinkDialog } from "./link-dialog.tsx";
import { addPasskey, canUsePasskeys, withdrawPasskey } from "./passkeys.ts";
import { useDeparture } from "./use-departure.ts";

/** Labels are stored in English, as "Firefox on Linux". A device from the first release has no label and no date. */
function labelOf({ label, at }: DeviceSummary | PasskeySummary): string {
  if (!label) return at === null ? t("players:firstBrowser") : t("players:unknownBrowser");
  const [browser, system] = label.split(" on ");
  return system ? t("players:browserOnSystem", { browser, system }) : label;
}

/** With the time of day, which tells two devices with the same label apart. */
function whenAdded(at: number): string {
  return t("players:addedAt", { date: formatDate(at), time: formatTimeOfDay(at) });
}

function describeDevice({ at, usedAt, current }: DeviceSummary): string {
  const lastUse = usedAt ?? at;
  const facts: string[] = [];
  if (!current && lastUse !== null) facts.push(t("players:lastUsed", { date: formatDate(lastUse) }));
  if (at !== null) facts.push(whenAdded(at));
  return facts.join(" · ");
}

function RemoveButton({ label, onClick }: { label: string; onClick(): void }): JSX.Element | null {
  if (!useHydrated()) return null;
  return (
    <button type="button" class="icon-button" title={t("players:remove")} aria-label={label} onClick={onClick}>
      <Icon name="bin" />
    </button>
  );
}

/** A passkey that a password manager has copied may be on a device that has never used it, so all are offered. */
function PasskeyChoices({ device, passkeys }: { device: DeviceSummary; passkeys: PasskeySummary[] }): JSX.Element {
  return (
    <>
      <p>{t("players:removePasskeysToo")}</p>
      {passkeys.map((passkey) => (
        <label key={passkey.id} class="tick">
          <input type="checkbox" name={passkey.id} defaultChecked={device.passkeys.includes(passkey.id)} />
          <span>
            {t("players:passkeyMadeIn", { device: labelOf(passkey) })} <small>({whenAdded(passkey.at)})</small>
          </span>
        </label>
      ))}
    </>
  );
}

/** For a player's account: their devices and passkeys, and the buttons to download, sign out and erase. */
export default function PlayerAccess(
  { player, access: rendered }: { player: PlayerSummary; access: Access },
): JSX.Element {
  const [access, setAccess] = useState(rendered);
  const [notice, setNotice] = useState("");
  const [dialog, setDialog] = useState<JSX.Element | null>(null);
  const close = (): void => setDialog(null);
  const hydrated = useHydrated();
  const action = useAction();
  const root = useRef<HTMLElement>(null);
  const params = { id: player.id };
  const isAlone = access.devices.length + access.passkeys.length === 1;
  const isLeaving = useRef(false);

  /** A sign-out here is reported twice, by its dialog and by the list of players. Only the first report navigates. */
  function leavePage(): void {
    if (isLeaving.current) return;
    isLeaving.current = true;
    location.replace("/players");
  }

  function closeOrLeave(done: boolean): void {
    if (done) leavePage();
    else close();
  }

  useDeparture(player.id, leavePage);

  async function refresh(news: string): Promise<void> {
    setAccess(await request("GET /api/players/:id/devices", { params }));
    setNotice(news);
  }

  async function addDevice(): Promise<void> {
    const link = await request("POST /api/players/:id/link", { params, body: {} });
    async function onClose(): Promise<void> {
      close();
      const latest = await request("GET /api/players/:id/devices", { params }).catch(() => access);
      setAccess(latest);
      setNotice(hasNewDevice(latest.devices, access.devices) ? t("players:deviceAdded") : "");
    }
    setDialog(<LinkDialog player={player.id} link={link} access={access} onClose={onClose} />);
  }

  async function makePasskey(): Promise<void> {
    await addPasskey(player.id);
    await refresh(t("players:passkeyWasAdded"));
  }

  async function removePasskey({ id, credential }: PasskeySummary): Promise<void> {
    await removeFromServer("DELETE /api/players/:id/passkeys/:passkey", { params: { ...params, passkey: id } });
    withdrawPasskey(credential);
  }

  function closeRemoval(done: boolean): void {
    close();
    // The button that had the focus has gone with its row.
    if (done) root.current!.focus();
  }

  function askToRemoveDevice(device: DeviceSummary): void {
    async function remove(fields: FormData): Promise<void> {
      // The passkeys go first, or the device could use one to sign back in.
      const chosen = access.passkeys.filter(({ id }) => fields.has(id));
      for (const passkey of chosen) await removePasskey(passkey);
      await removeFromServer("DELETE /api/players/:id/devices/:device", { params: { ...params, device: device.id } });
      await refresh(chosen.length > 0 ? t("players:deviceAndPasskeysRemoved") : t("players:deviceRemoved"));
    }
    setDialog(
      <Confirm title={t("players:removeDeviceQuestion")} verb={t("players:remove")} act={remove} onClose={closeRemoval}>
        <p>
          {t("players:deviceWillBeSignedOut", { device: labelOf(device) })}
          <br />
          <small>{describeDevice(device)}</small>
        </p>
        {access.passkeys.length > 0 && <PasskeyChoices device={device} passkeys={access.passkeys} />}
      </Confirm>,
    );
  }

  function askToRemovePasskey(passkey: PasskeySummary): void {
    const remove = (): Promise<void> => removePasskey(passkey).then(() => refresh(t("players:passkeyRemoved")));
    setDialog(
      <Confirm
        title={t("players:removePasskeyQuestion")}
        verb={t("players:remove")}
        act={remove}
        onClose={closeRemoval}
      >
        <p>{t("players:passkeyWillStopWorking", { device: labelOf(passkey) })}</p>
      </Confirm>,
    );
  }

  return (
    <section class="panel access" id="devices" ref={root} tabIndex={-1}>
      <h2>{t("players:yourDevices")}</h2>
      {isAlone && (
        <p class="warning">
          {t("players:onlyBrowserWarning")}
        </p>
      )}
      <ul class="access-list" aria-label={t("players:yourDevices")}>
        {access.devices.map((device) => (
          <li key={device.id}>
            <span>
              {labelOf(device)} {device.current && <span class="badge">{t("players:thisDevice")}</span>}
              <small>{describeDevice(device)}</small>
            </span>
            {!device.current && (
              <RemoveButton
                label={t("players:removeDevice", { device: labelOf(device) })}
                onClick={() => askToRemoveDevice(device)}
              />
            )}
          </li>
        ))}
      </ul>
      {access.passkeys.length > 0 && (
        <>
          <ul class="access-list" aria-label={t("players:yourPasskeys")}>
            {access.passkeys.map((passkey) => (
              <li key={passkey.id}>
                <span>
                  {t("players:passkeyMadeIn", { device: labelOf(passkey) })} <small>{whenAdded(passkey.at)}</small>
                </span>
                <RemoveButton
                  label={t("players:removePasskey", { device: labelOf(passkey) })}
                  onClick={() => askToRemovePasskey(passkey)}
                />
              </li>
            ))}
          </ul>
          <p class="note">
            {t("players:passkeysNeedThisAddress")}
          </p>
        </>
      )}
      {hydrated && (
        <div class="actions" aria-busy={action.busy}>
          <Button onClick={() => action.run(addDevice)}>{t("players:addDevice")}</Button>
          {canUsePasskeys() && <Button onClick={() => action.run(makePasskey)}>{t("players:addPasskey")}</Button>}
          <KeepStorage />
        </div>
      )}
      {action.problem}
      <p class="note" role="status">{notice}</p>
      <h2>{t("players:yourData")}</h2>
      <div class="actions">
        <a class="button" href={addressOf("GET /api/players/:id/download", { params })} download>
          {t("players:downloadEverything")}
        </a>
        {hydrated && (
          <>
            <Button
              onClick={() => setDialog(<SignOutDialog player={player} isAlone={isAlone} onClose={closeOrLeave} />)}
            >
              {t("players:signOut")}
            </Button>
            <Button
              onClick={() =>
                setDialog(<EraseDialog player={player} passkeys={access.passkeys} onClose={closeOrLeave} />)}
            >
              {t("players:eraseAll")}
            </Button>
          </>
        )}
      </div>
      {dialog}
    </section>
  );
}

/** Asks for persistent storage, in a browser that shows a prompt for it. Other browsers are asked without a button. */
function KeepStorage(): JSX.Element | null {
  const [isOffered, setOffered] = useState(false);
  const offerUnless = (isKept: boolean): void => setOffered(!isKept);
  useEffect(() => {
    if (asksBeforeKeepingStorage()) optional(() => navigator.storage.persisted().then(offerUnless));
  }, []);
  const ask = (): unknown => optional(() => navigator.storage.persist().then(offerUnless));
  return isOffered ? <button type="button" class="button" onClick={ask}>{t("players:keepData")}</button> : null;
}
