/** /rooms/CODE of a party: the phone asks for a name, and becomes a pad. */
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../lib/plumbing/messages/mod.ts";
import { SeatIcon } from "../../lib/together/ui/seat-icon.tsx";
import { Button } from "../plumbing/button.tsx";
// A pad has no maze, but this import gives an island the styles of a game.
import "../plumbing/maze-area.tsx";
import { useMounted } from "../plumbing/wiring.ts";
import { Lobby } from "./lobby/lobby.tsx";
import { PadFace } from "./party/pad-face.tsx";
import { PadSession } from "./party/pad-session.ts";
import { ClosedCard } from "./room/closed-card.tsx";
import type { RoomAddress } from "./room/join.ts";
import { NameForm } from "./room/play-as.tsx";

function Screen({ session, code }: { session: PadSession; code: string }): JSX.Element {
  const client = session.client.value;
  if (client?.status.value === "closed") {
    return (
      <>
        <h1 class="sr-only">{t("together:party")}</h1>
        <ClosedCard client={client} />
      </>
    );
  }
  const you = client?.room.value?.party?.entrants.find(({ member }) => member === client.you.value);
  // A match does not wait for a name.
  const isPad = you && (typeof you.name === "string" || session.identity.isGuestByChoice || session.isPlaying.value);
  if (isPad) return <PadFace session={session} client={client!} you={you} />;
  const exit = { label: t("together:leave"), to: () => session.leave() };
  return (
    <Lobby title={t("together:party")} kind="seating" exit={exit} status={client?.closed.value?.message}>
      {you
        ? (
          <div class="pad-name">
            {you.seat !== null && <SeatIcon seat={you.seat} />}
            <NameForm identity={session.identity} />
            <Button onClick={() => session.identity.choose(null)}>{t("together:skipName")}</Button>
          </div>
        )
        : (
          <>
            <p class="joining">{t("together:joining", { code })}</p>
            <p class="joining-slowly">{t("together:joiningSlowly")}</p>
          </>
        )}
      <noscript>{t("together:needsJavaScript")}</noscript>
    </Lobby>
  );
}

export default function Pad(address: RoomAddress): JSX.Element {
  const session = useMemo(() => new PadSession(address), []);
  const root = useMounted((element, life) => session.open(element, life));
  return (
    <div class="game match" ref={root} tabIndex={-1} data-phase={session.phase} data-scores={session.scores}>
      <Screen session={session} code={address.code} />
    </div>
  );
}
