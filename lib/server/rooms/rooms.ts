import type { Mode } from "../../mod.ts";
import type { Peer, RoomCourse, Stay } from "./peer.ts";
import type { SavedRoom } from "./room.ts";
import type { Visitor } from "./roster.ts";

/** What the address that made a room answers for. It is not passed on when the room moves to another server. */
export interface Sponsor {
  /** Whether a match of this size may be stored. If so, it has been charged for. */
  payForStorage(bytes: number): boolean;
  /** The room is no longer held here. */
  release(): void;
}

/** Every room of a site, wherever it is held. Each call may be refused as `unavailable`. */
export interface Rooms {
  /** Gives the code. */
  create(mode: Mode, course: RoomCourse, sponsor: Sponsor): Promise<string>;
  /** The room as it is now, or was a moment ago. */
  find(code: string): Promise<SavedRoom | null>;
  /** Null if the visitor was turned away, which `peer` has then been told. */
  join(code: string, visitor: Visitor, peer: Peer): Promise<Stay | null>;
  /** Hands the rooms on, or else ends them and stores their matches. The pages are told which. */
  stop(): Promise<void>;
}
