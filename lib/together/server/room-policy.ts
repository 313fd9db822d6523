// What differs between kinds of room. A `Room` has the pages, the match and the result. Its policy decides who comes
// in, who has a seat, who is in charge and when a match starts. `POLICIES` in room.ts has one for each kind.
import type { Mode } from "../../mod.ts";
import type { Closed, CloseReason, NoticeCode, RoomResult, RoomView } from "../room-protocol.ts";
import type { Offer } from "./quick/queue.ts";
import type { RatedMatch, RoomMatch } from "./room-match.ts";
import type { SavedRoom } from "./room.ts";
import { closed, type RoomCourse, type RoomInput } from "./rooms.ts";
import type { Member, Roster, Visitor } from "./roster.ts";

/** A room, as its policy sees it. */
export interface RoomState {
  readonly code: string;
  readonly roster: Roster;
  /** Of the next match, or the one in play. */
  mode: Mode;
  course: RoomCourse;
  /** The last match's. While it is set, the room's phase is `result`. */
  result: RoomResult | null;
  readonly playing: RoomMatch | null;
  /** False while the address that the room is charged to has used up its time. */
  readonly hasMatchTime: boolean;
  now(): number;
  /** Does nothing if the member is not connected. */
  send(member: Member, text: string): void;
  /** Sends a member away. During a match, a bot has their seat for good. */
  expel(member: Member, why: Closed): void;
  /** Ends the match, if there is one, and stores it as far as it got. */
  finish(): Promise<void> | void;
  close(why: Closed): void;
}

export type RoomCommand = Exclude<RoomInput, unknown[]>;

export interface RoomPolicy {
  /** Whom the pages show as the host. */
  readonly host: Member | undefined;
  /** Whether time alone could change something, so that `prepareMatch` is to be called a few times a second. */
  readonly isWaiting: boolean;
  /** What the queue for quick matches is told of the room. Without this, nobody is sent to it. */
  readonly offer?: Offer;
  /** The member that a visitor is or becomes, or why they may not come in. */
  admit(visitor: Visitor): Member | CloseReason;
  /** Carries out any command but those that every room has, or gives the reason why not. */
  runCommand(member: Member, command: RoomCommand): NoticeCode | void;
  /** Called between matches, after every change. It gives out the seats, and says whether the match is to start now. */
  prepareMatch(): boolean;
  /** Whether a member's page is sent the match and its ticks. Without this, all are. */
  showsMatch?(member: Member): boolean;
  /** Whether the match is to stand still for now. */
  holdsMatch?(match: RoomMatch): boolean;
  /** Called every few ticks while there is a match. */
  onUpdate?(match: RoomMatch): void;
  /** Called a few times a second, even with no page connected. Says whether it has changed anything. */
  keepTime?(): boolean;
  /** A seated member has moved their stick. */
  onTurn?(member: Member): void;
  /** A member is about to be sent away, or has left. */
  onExpel?(member: Member): void;
  /** How a match that has just ended counts towards ratings. Without this, it does not. */
  rate?(match: RoomMatch): RatedMatch;
  /** What it adds to the pages' view of the room. */
  view?(): Partial<RoomView>;
  /** What it adds to the room's copy, from which another server makes it again. */
  save?(): Partial<SavedRoom>;
}

/** Removes a member at a host's word, and bars them until the host lets them back in. */
export function removeMember(room: RoomState, host: Member, id: number): void {
  const member = room.roster.find(id);
  if (!member?.token || member === host) return;
  room.roster.ban(member, host);
  room.expel(member, closed("removed"));
}
