/** Saying ready, which is the same in the lobby and under a result. */
import type { JSX } from "preact";
import type { RoomClient } from "../../lib/online/room-client.ts";
import { listed } from "../../lib/ui/match/wording.ts";
import { Button } from "../common/button.tsx";

function isReady({ room, seat }: RoomClient): boolean {
  return seat.value !== null && room.value!.seats[seat.value].ready;
}

/** What stands between the room and its next match. */
export function waitingFor(client: RoomClient): string {
  if (client.status.value !== "open") return client.closed.value?.message ?? "The connection was lost. Reconnecting…";
  if (client.notice.value) return client.notice.value;
  const { phase, seats, watchers } = client.room.value!;
  if (phase === "loading" || phase === "playing") return "Loading the match…";
  if (client.isOfferedSeat.value) return "A seat is free for you.";
  if (client.seat.value === null) return "You are watching, and will be offered a seat when one is free.";
  if (seats.length < 2) return `Invite a friend${client.isHost.value ? ", or add a bot" : ""}.`;
  const names = seats.map(({ name }) => name), late = [...seats.keys()].filter((seat) => !seats[seat].ready);
  if (!isReady(client)) return late.length === 1 ? "Everyone else is ready." : "It starts when everyone is ready.";
  if (late.length > 0) return `Waiting for ${listed(late, names)}.`;
  return watchers.some(({ offered }) => offered)
    ? "A watcher is being offered a seat."
    : "Waiting for a player to return.";
}

/** Taking it back is another button, so that Enter only ever says ready. */
export function ReadyButton({ client, label }: { client: RoomClient; label: string }): JSX.Element | null {
  const say = (ready: boolean) => (): void => client.ask({ type: "ready", ready });
  if (isReady(client)) return <Button key="wait" kind="start" onClick={say(false)}>Not ready</Button>;
  if (client.seat.value === null && !client.isOfferedSeat.value) return null;
  const text = client.seat.value === null ? "Take the seat" : label;
  return <Button key={text} kind="primary start" first onClick={say(true)}>{text}</Button>;
}
