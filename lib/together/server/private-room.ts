// A room for friends. Whoever has been in it longest is the host, and a match starts when all who are seated are ready.
import { type CloseReason, MOST_SEATS, type NoticeCode } from "../room-protocol.ts";
import { removeMember, type RoomCommand, type RoomPolicy, type RoomState } from "./room-policy.ts";
import type { Member, Visitor } from "./roster.ts";

export class PrivateRoom implements RoomPolicy {
  constructor(private readonly room: RoomState) {}

  get host(): Member | undefined {
    return this.room.roster.host;
  }

  get isWaiting(): boolean {
    return this.room.roster.isWaiting();
  }

  admit(visitor: Visitor): Member | CloseReason {
    return this.room.roster.admit(visitor);
  }

  prepareMatch(): boolean {
    this.room.roster.review();
    return this.room.roster.areAllReady();
  }

  runCommand(member: Member, command: RoomCommand): NoticeCode | void {
    const { roster, playing } = this.room;
    switch (command.type) {
      case "ready":
        if (playing) return;
        if (roster.maySit(member)) roster.sit(member);
        if (!roster.seats.includes(member)) return "no_free_seat";
        member.ready = command.ready;
        return;
      case "stand":
        if (playing && roster.seats.includes(member)) return "seat_in_play";
        member.wantsSeat = false;
        return roster.unseat(member);
      default:
        return member === this.host ? this.runHostCommand(member, command) : "host_only";
    }
  }

  private runHostCommand(host: Member, command: RoomCommand): NoticeCode | void {
    const { room } = this;
    const { roster } = room;
    if (command.type === "lock") {
      roster.locked = command.locked;
      return;
    }
    if (command.type === "readmit") return roster.readmit(command.member);
    if (command.type === "remove") return removeMember(room, host, command.member);
    if (room.playing) return "match_in_play";
    if (command.type === "addBot") {
      if (roster.seats.length === MOST_SEATS) return "seats_taken";
      roster.seats.push(command.strength);
    } else if (command.type === "setBot") {
      if (typeof roster.seats[command.seat] !== "string") return "no_such_bot";
      roster.seats.splice(command.seat, 1, ...command.strength ? [command.strength] : []);
    } else if (command.type === "mode" || command.type === "course") {
      if (command.type === "mode") room.mode = command.mode;
      else room.course = command.course;
      // Nobody has agreed to this match yet.
      roster.unready();
      room.result = null;
    }
  }
}
