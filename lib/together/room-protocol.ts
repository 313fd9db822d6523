// What a page and a room say to each other over `/api/rooms/CODE/socket`. Each message is JSON text. The two that are
// sent all through a match are bare arrays, to keep them short. docs/architecture.md explains the model.
//
// The people in a room may read different languages, so a room sends codes, and each page puts them into words.
import type { BotId } from "../bot/seats/roster.ts";
import type { MatchReplay, Mode } from "../mod.ts";
import type { Award } from "./match/awards.ts";
import type { PadsMessage, PartyCommand, PartyRole, PartyView } from "./party-protocol.ts";
import type { QuickView } from "./quick-match.ts";

export type RoomKind = "private" | "party" | "quick";

export const MOST_SEATS = 4;
export const MOST_WATCHERS = 40;

/** No vowels, so that a code spells nothing, and nothing that looks like a digit or another letter. */
export const CODE_LETTERS = "CDFHJKMNPRTWX";
export const CODE_LENGTH = 7;

/** A code as it was typed, in any case and with any spaces or dashes, or null if it cannot be one. */
export function parseRoomCode(typed: string): string | null {
  const code = typed.toUpperCase().replace(/[\s-]/g, "");
  return code.length === CODE_LENGTH && [...code].every((letter) => CODE_LETTERS.includes(letter)) ? code : null;
}

/** The code in what was typed or pasted: the code alone, or a room's link with anything before or after it. */
export function findRoomCode(text: string): string | null {
  const inLink = text.match(/rooms(?:\/|%2F)([a-z]+)/i)?.[1];
  return parseRoomCode(inLink ?? text.replace(/[\p{P}\p{Cf}]/gu, ""));
}

/** The server says `alive` this often, and the page says it back. Proxies then keep the socket open. */
export const ALIVE_MS = 15_000;

/**
 * The name that a player typed, a bot, or a guest with the number that they had in the room. An erased player is a guest
 * with no number. In a quick match a guest also has an alias, which is a generated name. names.ts puts it into words.
 */
export type Name = string | { bot: BotId } | { guest?: number; alias?: number };

/** Somebody in a room: one tab. */
export interface MemberView {
  id: number;
  name: Name;
  /** Null for a guest. */
  player: string | null;
  tag: string | null;
}

export interface SeatView {
  /** The member's, or the bot's. */
  name: Name;
  /** Null in a bot's own seat. */
  member: MemberView | null;
  /** The bot that steers the seat now, if any. Beside a member, it is covering for them. */
  bot: BotId | null;
  /** In the lobby, to play. While loading, to begin. */
  ready: boolean;
  /** The member's tab is hidden or has lost its connection. */
  away: boolean;
  /** The member is no longer waited for. Only during a match do they still have a seat. */
  hasLeft: boolean;
}

export interface RoomResult {
  mode: Mode;
  /** Those who played, whoever has the seats now. */
  seats: {
    name: Name;
    member: number | null;
    score: number;
    wins: number;
    award: Award;
  }[];
  winners: number[];
  /** As in `Standings`. */
  target: number;
  lives: number;
  /** It was ended before its time, as when the server stops. It then has no winners. */
  cutShort: boolean;
  /** For `/replays/ID`. Null until the match has been stored. */
  replay: string | null;
}

export interface RoomView {
  code: string;
  /** `result` is the lobby after a match, so to be ready there is to ask for a rematch. */
  phase: "lobby" | "loading" | "playing" | "result";
  mode: Mode;
  course: string;
  /** The name of the published level that the course plays, if it is one. */
  levelName?: string;
  /** No newcomer is let in. */
  locked: boolean;
  /** The member who chooses the mode, the maze and the bots, and may remove others. */
  host: number | null;
  seats: SeatView[];
  watchers: MemberView[];
  /** The last few whom the host has removed, and can let back in. */
  removed: MemberView[];
  /** For `/replays/ID`: the room's last stored match. */
  lastReplay: string | null;
  result: RoomResult | null;
  party?: PartyView;
  quick?: QuickView;
}

/** The stick from a tick on, as an index into `STICKS`. An unchanged one is sent now and then, to measure the delay. */
export type StickMessage = [tick: number, stick: number];

/**
 * Every tick before `confirmed` has been played, and all its changes have been sent. With `early`, it answers this
 * page's stick for the tick `confirmed + early`: below 0, that came late, and acts on the tick `confirmed` instead.
 */
export type TickMessage = [confirmed: number, changes: number[], early?: number];

/** A change of one seat's stick, as one small number. `offset` is its tick less the message's `confirmed`. */
export function packChange(offset: number, seat: number, stick: number): number {
  return offset << 5 | seat << 3 | stick;
}

export function unpackChange(change: number): { offset: number; seat: number; stick: number } {
  return { offset: change >> 5, seat: change >> 3 & 3, stick: change & 7 };
}

/** The first message on each socket. */
export interface Hello {
  type: "hello";
  build: string;
  /** The tab's secret, which brings it back to its seat. */
  token: string;
  /** One of the browser's players, or null for a guest. Left out, it is the one that the browser gained last. */
  player?: string | null;
  away: boolean;
  role?: PartyRole;
}

export type Command =
  | { type: "ready"; ready: boolean }
  | { type: "stand" | "leave" | "loaded" | "resync" }
  | { type: "away"; away: boolean }
  // The host's.
  | { type: "mode"; mode: Mode }
  | { type: "addBot"; strength: BotId }
  | { type: "setBot"; seat: number; strength: BotId | null }
  | { type: "remove" | "readmit"; member: number }
  | { type: "lock"; locked: boolean }
  | PartyCommand
  // A big screen's, which ends its party.
  | { type: "close" };

export type PageMessage =
  | StickMessage
  | Hello
  | Command
  | { type: "course"; course: string }
  | { type: "player"; player: string | null }
  | { type: "alive" };

/** A page does not come back by itself from any of these but `retry`. */
export type CloseReason =
  | "not_found"
  | "old_build"
  | "replaced"
  | "removed"
  | "locked"
  | "full"
  | "left"
  | "idle"
  | "stopped"
  | "party_over"
  | "refused"
  | "retry";

export interface Closed {
  type: "closed";
  reason: CloseReason;
  /** In place of the reason's usual words: the message of a refusal, as in `RoomMessage`. */
  message?: string;
}

/** Why the room did not carry out a command. */
export type NoticeCode =
  | "no_free_seat"
  | "seat_in_play"
  | "host_only"
  | "match_in_play"
  | "seats_taken"
  | "no_such_bot";

/** The match so far, for a page that is to begin, has come late or has gone wrong. */
export interface MatchMessage {
  type: "match";
  replay: MatchReplay;
  /** Changes for ticks that are still to be played, counted from the replay's end. */
  changes: number[];
  /** Null for a watcher. */
  seat: number | null;
}

export type RoomMessage =
  | TickMessage
  | MatchMessage
  | PadsMessage
  | Closed
  | { type: "room"; you: number; room: RoomView }
  | { type: "check"; tick: number; sum: number }
  | { type: "notice"; code: NoticeCode }
  /** The server refused this page's command before it reached the room. Like the API's, it is in the page's language. */
  | { type: "refusal"; message: string }
  | { type: "alive" };
