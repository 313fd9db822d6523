// What pages are told of a room. Tokens, browsers and bans stay behind.
import type { Mode } from "../../mod.ts";
import type { RoomResult, RoomView, SeatView } from "../../protocol/rooms.ts";
import type { RoomCourse } from "./peer.ts";
import type { RoomMatch } from "./room-match.ts";
import { isMember, nameOf, type Occupant, type Roster, viewMember } from "./roster.ts";

interface RoomState {
  code: string;
  mode: Mode;
  course: RoomCourse;
  result: RoomResult | null;
  roster: Roster;
  playing: RoomMatch | null;
}

function viewSeat(seat: Occupant, index: number, playing: RoomMatch | null): SeatView {
  const name = nameOf(seat);
  if (!isMember(seat)) return { name, member: null, bot: seat, ready: true, away: false };
  return {
    name,
    member: viewMember(seat),
    bot: playing?.botIn(index) ?? null,
    ready: playing ? !playing.stillLoading.includes(seat) : seat.ready,
    away: seat.away || seat.goneAt !== null,
  };
}

export function viewRoom({ code, mode, course: { course, level }, result, roster, playing }: RoomState): RoomView {
  const betweenMatches = result ? "result" : "lobby", inMatch = playing?.stage === "loading" ? "loading" : "playing";
  return {
    code,
    phase: playing ? inMatch : betweenMatches,
    mode,
    course,
    levelName: level?.name,
    locked: roster.locked,
    host: roster.host?.id ?? null,
    seats: roster.seats.map((seat, index) => viewSeat(seat, index, playing)),
    watchers: roster.watchers.map((member) => ({ ...viewMember(member), offered: !playing && roster.maySit(member) })),
    result,
  };
}
