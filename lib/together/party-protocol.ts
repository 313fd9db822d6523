// What a party adds to the messages of a room. Its big screen watches each match and has no seat. Each person is a pad:
// a page that is sent no match, and whose sticks act as soon as they arrive. Keys and gamepads at the screen are pads
// too, each with a socket of its own.
import type { Phase } from "../engine/rules/game.ts";
import type { Mode } from "../mod.ts";
import type { SeatStanding } from "./match/standings.ts";
import type { Name } from "./room-protocol.ts";

/** A set of keys or a gamepad at the big screen. */
export interface ScreenDevice {
  kind: "keys" | "pad";
  index: number;
}

/** What a page is in a party, unless it is a phone. */
export type PartyRole = "screen" | ScreenDevice;

/** A cup goes from the lobby through `teaching`, `match` and `tally` for each match. The last has `podium` for a tally. */
export type PartyStage = "lobby" | "teaching" | "match" | "tally" | "podium";

/** The stages that end by themselves. */
export const STAGE_MS: Partial<Record<PartyStage, number>> = { teaching: 7000, tally: 8000 };

/** A person or a bot in the cup. */
export interface Entrant {
  /** Null for a bot. */
  member: number | null;
  name: Name;
  /** From 2, for one who has the name of somebody who came before them. */
  namesake?: number;
  device?: ScreenDevice;
  /** Null while they sit out. */
  seat: number | null;
  isAway: boolean;
  points: number;
  /** In the last match. */
  gained: number;
}

export interface PartyOptions {
  /** One match of this mode. Null is the cup. */
  mode: Mode | null;
  /** Whether bots fill every free seat, or only those that a match cannot do without. */
  hasBots: boolean;
}

export interface PartyView extends PartyOptions {
  stage: PartyStage;
  /** The modes of the cup's matches, and how many of them are over. */
  modes: Mode[];
  played: number;
  /** People in the order in which they came, and then bots. */
  entrants: Entrant[];
  /** Nothing goes on without it. */
  hasScreen: boolean;
}

/** The host's and the screen's. `proceed` starts a cup or skips a wait, and `stop` goes back to the lobby. */
export type PartyCommand = { type: "proceed" | "stop" } | ({ type: "options" } & PartyOptions);

export interface PadSeat {
  status: SeatStanding["status"];
  score: number;
  /** Grows with each pellet, fruit, ghost or rival that it eats, and each rescue. */
  feats: number;
}

/** All that pads are told of a match in play. */
export interface PadsMessage {
  type: "pads";
  phase: Phase;
  seats: PadSeat[];
}
