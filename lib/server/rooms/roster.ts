// Who is in a room, and who has its seats. A member is one tab, known by its token. Members are kept in the order in
// which they came: the first who is still there is the host, and the first watcher is offered the next free seat.
import { botName } from "../../protocol/matches.ts";
import {
  type BotStrength,
  type CloseReason,
  type MemberView,
  MOST_SEATS,
  MOST_WATCHERS,
} from "../../protocol/rooms.ts";

/** Time for a reload. After it, a member who has lost their connection is no longer host, and loses a lobby's seat. */
const GRACE_MS = 5000;
/** The same for a tab that is hidden, as the host's is while they send the link round. */
const AWAY_MS = 3 * 60_000;
/** How long a free seat is kept for the watcher whose turn it is. */
const OFFER_MS = 8000;
/** Members who have gone are remembered up to this many in all, in case they come back. */
const MOST_MEMBERS = 100;
const MOST_BANS = 200;

export interface Identity {
  player: string;
  name: string;
  tag: string;
}

/** Who has come through a socket. */
export interface Visitor {
  /** A hash of the tab's token. */
  token: string;
  browser: string | null;
  /** Null for a guest. */
  identity: Identity | null;
  away: boolean;
}

export interface Member extends Visitor {
  id: number;
  ready: boolean;
  /** False for one who chose to watch, or let an offer pass. */
  wantsSeat: boolean;
  /** When they lost their connection, or null while they have one. */
  goneAt: number | null;
  /** When their tab was last hidden or shown. */
  awayAt: number;
  offeredAt: number | null;
}

export type Occupant = Member | BotStrength;

/** What is kept of a roster when its room moves to another server. */
export interface SavedRoster {
  members: Member[];
  seats: (number | BotStrength)[];
  banned: string[];
  locked: boolean;
  lastId: number;
}

export function isMember(seat: Occupant): seat is Member {
  return typeof seat === "object";
}

export function viewMember({ id, identity }: Member): MemberView {
  return { id, name: identity?.name ?? `Guest ${id}`, player: identity?.player ?? null, tag: identity?.tag ?? null };
}

export function nameOf(seat: Occupant): string {
  return isMember(seat) ? viewMember(seat).name : botName(seat);
}

export class Roster {
  members: Member[] = [];
  seats: Occupant[] = [];
  locked = false;
  /** Tokens and browsers. */
  private banned: string[] = [];
  private lastId = 0;

  /** Members of a saved roster have `graceMs` more than usual to find the new server. */
  constructor(private readonly now: () => number, saved?: SavedRoster, graceMs = 0) {
    if (!saved) return;
    const { members, seats, banned, locked, lastId } = saved;
    this.members = members.map((member) => {
      return {
        ...member,
        goneAt: member.goneAt === null ? now() + graceMs : now() - GRACE_MS,
        awayAt: now(),
        offeredAt: null,
      };
    });
    this.seats = seats.map((seat) => typeof seat === "number" ? this.find(seat)! : seat);
    Object.assign(this, { banned, locked, lastId });
  }

  save(): SavedRoster {
    const { members, banned, locked, lastId } = this;
    return { members, seats: this.seats.map((seat) => isMember(seat) ? seat.id : seat), banned, locked, lastId };
  }

  find(id: number): Member | undefined {
    return this.members.find((member) => member.id === id);
  }

  /** Whether they are here, or are still worth waiting for. */
  isPresent({ goneAt, away, awayAt }: Member): boolean {
    if (goneAt !== null) return this.now() - goneAt < GRACE_MS;
    return !away || this.now() - awayAt < AWAY_MS;
  }

  /** Whether time alone could change who is host, has a seat or is offered one. */
  isWaiting(): boolean {
    return this.members.some(({ goneAt, away, offeredAt }) => goneAt !== null || away || offeredAt !== null);
  }

  setAway(member: Member, away: boolean): void {
    Object.assign(member, { away, awayAt: this.now() });
  }

  get host(): Member | undefined {
    return this.members.find((member) => this.isPresent(member));
  }

  get watchers(): Member[] {
    return this.members.filter((member) => member.goneAt === null && !this.seats.includes(member));
  }

  /** The member that a visitor is or becomes, or why they may not come in. */
  admit(visitor: Visitor): Member | CloseReason {
    const { token, browser } = visitor;
    if (this.banned.includes(token)) return "removed";
    // A tab that was closed has lost its token, so the same browser may take up a member who has gone.
    const known = this.members.find((member) => member.token === token) ??
      this.members.find((member) => browser !== null && member.browser === browser && member.goneAt !== null);
    // Somebody else at a removed browser may finish their stay, but its old tabs are no way back in.
    const isStaying = known?.token === token && (this.isPresent(known) || this.seats.includes(known));
    if (browser !== null && this.banned.includes(browser) && !isStaying) return "removed";
    const needsPlace = !known || (known.goneAt !== null && !this.seats.includes(known));
    if (needsPlace && this.watchers.length >= MOST_WATCHERS) return "full";
    if (known) return Object.assign(known, visitor, { goneAt: null, awayAt: this.now() });
    if (this.locked) return "locked";

    if (this.members.length >= MOST_MEMBERS) {
      this.forget(this.members.find((member) => member.goneAt !== null && !this.seats.includes(member))!);
    }
    const member = {
      ...visitor,
      id: ++this.lastId,
      ready: false,
      wantsSeat: true,
      goneAt: null,
      awayAt: this.now(),
      offeredAt: null,
    };
    this.members.push(member);
    return member;
  }

  /** Their seat must have been given up first. */
  forget(member: Member): void {
    this.members = this.members.filter((each) => each !== member);
  }

  /** The host's own browser is never banned, since two people may share it. */
  ban({ token, browser }: Member): void {
    const barred = browser === null || browser === this.host?.browser ? [token] : [token, browser];
    this.banned = [...this.banned, ...barred].slice(-MOST_BANS);
  }

  /** Whether a seat is free, and not being kept for somebody else. A person may always take a bot's. */
  maySit(member: Member): boolean {
    const keptForOthers = this.watchers.filter((each) => each !== member && each.offeredAt !== null).length;
    return !this.seats.includes(member) && this.freeSeats() > keptForOthers;
  }

  sit(member: Member): void {
    const seat = this.seats.length < MOST_SEATS ? this.seats.length : this.seats.findLastIndex((s) => !isMember(s));
    this.seats[seat] = Object.assign(member, { ready: false, wantsSeat: true, offeredAt: null });
  }

  unseat(member: Member): void {
    this.seats = this.seats.filter((seat) => seat !== member);
    member.ready = false;
  }

  unready(): void {
    for (const member of this.members) member.ready = false;
  }

  /** Between matches: frees the seats of those who have gone, and offers free seats to watchers in turn. */
  review(): void {
    for (const member of this.members) {
      if (!this.isPresent(member)) this.unseat(member);
      if (member.offeredAt !== null && this.now() - member.offeredAt >= OFFER_MS) member.wantsSeat = false;
    }
    const next = this.watchers.filter((member) => member.wantsSeat && this.isPresent(member)).slice(
      0,
      this.freeSeats(),
    );
    for (const member of this.members) member.offeredAt = next.includes(member) ? member.offeredAt ?? this.now() : null;
  }

  /** A match also waits for a watcher who has just been offered a seat. */
  areAllReady(): boolean {
    const people = this.seats.filter(isMember);
    return this.seats.length >= 2 && people.length > 0 &&
      people.every(({ ready, goneAt }) => ready && goneAt === null) &&
      this.members.every(({ offeredAt }) => offeredAt === null);
  }

  private freeSeats(): number {
    return MOST_SEATS - this.seats.filter(isMember).length;
  }
}
