import type { JSX } from "preact";
import { heldPlayers } from "../../lib/browser/players/held.ts";
import type { RoomClient } from "../../lib/online/room-client.ts";
import type { MemberView, SeatView } from "../../lib/protocol/rooms.ts";
import { replayLink } from "../../lib/ui/links.ts";
import { LiveText } from "../../lib/ui/live-text.tsx";
import { distinctNames } from "../../lib/ui/match/wording.ts";
import { Button } from "../common/button.tsx";
import { Lobby } from "../match/lobby.tsx";
import { type MazeChoice, MazePicker } from "../match/maze-picker.tsx";
import { ModePicker } from "../match/mode-picker.tsx";
import { SeatList, type SeatRow } from "../match/seat-list.tsx";
import { Invite } from "./invite.tsx";
import { ReadyButton, waitingFor } from "./readiness.tsx";
import type { RoomSession } from "./session.ts";

function rowOf(client: RoomClient, { member, bot, ready, away }: SeatView, name: string, seat: number): SeatRow {
  const isHost = client.isHost.value, isOwn = member?.id === client.you.value;
  if (!member) {
    return { name, bot, onRemove: isHost ? () => client.ask({ type: "setBot", seat, strength: null }) : undefined };
  }
  const facts = [isOwn && "You", member.id === client.room.value!.host && "Host", away && "Away"].filter(Boolean);
  return {
    name,
    isOwn,
    detail: <LiveText text={facts.join(" · ")} />,
    control: <span key={`${ready}`} class={ready ? "ready" : "unready"}>{ready ? "Ready" : "Not ready"}</span>,
    onRemove: isHost && !isOwn ? () => client.ask({ type: "remove", member: member.id }) : undefined,
  };
}

function Watchers({ client }: { client: RoomClient }): JSX.Element | null {
  const { watchers } = client.room.value!;
  if (watchers.length === 0) return null;
  return (
    <ul class="watchers" aria-label="Watching" tabIndex={0}>
      {watchers.map(({ id, name }) => (
        <li key={id}>
          <bdi key={name}>{name}</bdi> <small>{id === client.you.value ? "(you) " : ""}is watching</small>
          {client.isHost.value && id !== client.you.value && (
            <Button
              kind="remove"
              label={`Remove ${name}`}
              onClick={() => client.ask({ type: "remove", member: id })}
            >
              ×
            </Button>
          )}
        </li>
      ))}
    </ul>
  );
}

/** For a browser that has players. Anyone else is a guest, and is asked nothing. */
function PlayingAs({ client, you }: { client: RoomClient; you: MemberView }): JSX.Element | null {
  if (heldPlayers.value.length === 0) return null;
  return (
    <label>
      Play as{" "}
      <select
        value={you.player ?? ""}
        onChange={({ currentTarget }) => client.ask({ type: "player", player: currentTarget.value || null })}
      >
        {heldPlayers.value.map(({ id, name }) => <option key={id} value={id}>{name}</option>)}
        <option value="">A guest</option>
      </select>
    </label>
  );
}

function Options({ client }: { client: RoomClient }): JSX.Element {
  const { seats, watchers, locked, phase, result } = client.room.value!;
  const you = [...seats.map(({ member }) => member), ...watchers].find((member) => member?.id === client.you.value);
  return (
    <div class="room-options">
      {you && <PlayingAs client={client} you={you} />}
      {client.seat.value !== null && <Button onClick={() => client.ask({ type: "stand" })}>Just watch</Button>}
      {client.isHost.value && (
        <Button onClick={() => client.ask({ type: "lock", locked: !locked })}>
          <LiveText text={locked ? "Unlock room" : "Lock room"} />
        </Button>
      )}
      {phase === "result" && result?.replay && (
        <a class="button" href={replayLink(result.replay)} target="_blank">Last replay</a>
      )}
    </div>
  );
}

export function LeaveButton({ session }: { session: RoomSession }): JSX.Element {
  return (
    <Button kind="exit" label="Leave" onClick={() => session.leave()}>
      ← <span>Leave</span>
    </Button>
  );
}

export function RoomLobby({ session, client }: { session: RoomSession; client: RoomClient }): JSX.Element {
  const { code, mode, course, levelName, seats, locked, phase } = client.room.value!, isHost = client.isHost.value;
  const names = distinctNames(seats.map(({ name }) => name)), isStarting = phase === "loading" || phase === "playing";
  const chooseMaze = (maze: MazeChoice): void => client.ask({ type: "course", course: maze.course });
  return (
    <Lobby
      title="Room"
      kind="seating"
      exit={<LeaveButton session={session} />}
      status={waitingFor(client)}
      action={!isStarting && <ReadyButton client={client} label="Ready" />}
    >
      <div class="what">
        <ModePicker mode={mode} onChoose={isHost ? (mode) => client.ask({ type: "mode", mode }) : undefined} />
        <MazePicker maze={{ course, name: levelName }} onChoose={isHost ? chooseMaze : undefined} />
      </div>
      <div class="people">
        <SeatList
          seats={seats.map((seat, index) => rowOf(client, seat, names[index], index))}
          invitation={locked ? "The room is locked" : "Free for a friend"}
          bots={isHost
            ? {
              add: (strength) => client.ask({ type: "addBot", strength }),
              change: (seat, strength) => client.ask({ type: "setBot", seat, strength }),
            }
            : undefined}
        />
        <Watchers client={client} />
        <Options client={client} />
      </div>
      <Invite code={code} isHost={isHost} onEnter={session.proceed} />
    </Lobby>
  );
}
