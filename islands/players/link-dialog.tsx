import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isLocalAddress } from "../../lib/browser/navigation.ts";
import { request } from "../../lib/browser/network/api.ts";
import { type Access, LINK_LIFE_MS, type LinkCode } from "../../lib/protocol/players.ts";
import { UNTRANSLATED } from "../../lib/ui/live-text.tsx";
import { QrCode } from "../common/qr-code.tsx";
import { useModal } from "../common/use-modal.ts";

const POLL_MS = 2000;

interface Props {
  player: string;
  code: LinkCode["code"];
  access: Access;
  /** Has the devices and passkeys as they are now, if a device has been added. */
  onClose(access?: Access): void;
}

/** Shows a code until another device has used it. */
export function LinkDialog({ player, code, access, onClose }: Props): JSX.Element {
  const dialog = useModal(), added = useRef<Access>(undefined);
  const [isExpired, setExpired] = useState(false);
  useEffect(() => {
    const poll = setInterval(async () => {
      const now = await request<Access>("GET", `/api/players/${player}/devices`).catch(() => access);
      if (now.devices.every(({ id }) => access.devices.some((old) => old.id === id))) return;
      added.current = now;
      dialog.current?.close();
    }, POLL_MS);
    const expiry = setTimeout(() => {
      clearInterval(poll);
      setExpired(true);
    }, LINK_LIFE_MS);
    return () => {
      clearInterval(poll);
      clearTimeout(expiry);
    };
  }, []);
  return (
    <dialog ref={dialog} class="link-dialog" aria-label="Add a device" onClose={() => onClose(added.current)}>
      <h2>Add a device</h2>
      {isExpired ? <p role="alert">This code has expired. Close this, and ask for another.</p> : (
        <div>
          <p>
            On the other device, scan this, or open <b>{location.host}/players</b> and type the code.
          </p>
          {/* In the fragment, the code reaches no log and no link preview. */}
          <QrCode text={`${location.origin}/players#code=${code}`} />
          <p class="link-code" {...UNTRANSLATED}>{code}</p>
          <p class="note">
            It works once, for ten minutes. Whoever uses it can act as you, so show it to nobody else.
            {isLocalAddress() && " Another device must use this computer's network address in place of the one above."}
          </p>
        </div>
      )}
      <button type="button" class="button" onClick={() => dialog.current!.close()}>Close</button>
    </dialog>
  );
}
