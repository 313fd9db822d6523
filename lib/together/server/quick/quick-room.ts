// A public room, to which the queue sends strangers. It has no host. Matches start by themselves, bots fill the seats
// that people do not, a newcomer takes one of those, and whoever stops steering loses theirs.
import { randomInt } from "node:crypto";
import { pickBots } from "../../../bot/seats/pick.ts";
import { type Game, matchOf } from "../../../mod.ts";
import { placesOf, ratingAfter, ratingOfBot } from "../../../ratings/glicko.ts";
import { FIRST_RATING, type Rating, type RatingChange } from "../../../ratings/rating.ts";
import type { Entrant } from "../../../ratings/server/ratings.ts";
import { ALIASES, nextQuickCourse, RESULT_SECONDS } from "../../quick-match.ts";
import { type CloseReason, MOST_SEATS, type NoticeCode, type RoomView } from "../../room-protocol.ts";
import type { RatedMatch, RoomMatch } from "../room-match.ts";
import type { RoomCommand, RoomPolicy, RoomState } from "../room-policy.ts";
import type { SavedRoom } from "../room.ts";
import { closed } from "../rooms.ts";
import { isMember, type Member, type Occupant, type Visitor } from "../roster.ts";
import { type Offer, PROMISE_MS } from "./queue.ts";

/** How long the first person waits for others. */
export const GATHER_MS = 3000;
/** A newcomer sits down as the next round begins, or after this long if the round goes on. */
export const LONGEST_WATCH_MS = 5000;
/** A seat is lost after this long in play with no turn. */
export const IDLE_MS = 30_000;
/** The same for one who is connected but away, as in a dialog. The next match waits as long for people who all are. */
export const AWAY_MS = 2 * 60_000;
/** How long before a seat is lost its player is warned. */
const WARNING_MS = 10_000;
/** A room that nobody is in outlasts the promises of its seats. */
const EMPTY_MS = 3 * PROMISE_MS;

/** Who had a seat as the first round began. It is empty once a bot has given way. */
interface Starter extends Omit<Entrant, "place"> {
  member?: number;
}

export interface SavedQuick {
  arrivals: number;
  /** By seat. */
  starters: Starter[];
  changes: Record<number, RatingChange>;
}

function hasBegun(game: Game): boolean {
  return matchOf(game).round > 1 || game.phase !== "ready";
}

function starterOf(seat: Occupant): Starter {
  return isMember(seat) ? { member: seat.id, player: seat.identity?.player, address: seat.address } : { bot: seat };
}

/** One who has left or lost their seat has no token. */
function isPerson(seat: Occupant): seat is Member {
  return isMember(seat) && seat.token !== "";
}

function ratingOf(seat: Occupant): Rating {
  if (!isMember(seat)) return ratingOfBot(seat);
  return (seat.identity ? seat.identity.rating : seat.guestRating) ?? FIRST_RATING;
}

function meanRating(people: Member[]): number {
  return people.reduce((sum, member) => sum + ratingOf(member).rating, 0) / Math.max(1, people.length);
}

export class QuickRoom implements RoomPolicy {
  readonly host = undefined;
  private readonly state: SavedQuick;
  /** When each member last turned, came in or began a match. */
  private readonly activeAt = new WeakMap<Member, number>();
  private idle: number[] = [];
  /** Between matches, while anybody is here. */
  private startsAt: number | null = null;
  private occupiedAt: number;

  constructor(private readonly room: RoomState, saved: SavedRoom) {
    this.state = saved.quick ?? { arrivals: 0, starters: [], changes: {} };
    this.occupiedAt = room.now();
    for (const member of room.roster.members) this.markActive(member);
  }

  get isWaiting(): boolean {
    return !this.room.playing;
  }

  get offer(): Offer {
    const { people, room: { code, playing }, state: { arrivals } } = this;
    const isDeserted = arrivals > 0 && people.every(({ goneAt }) => goneAt !== null);
    const free = isDeserted ? 0 : MOST_SEATS - people.length;
    const isGathering = !playing || !hasBegun(playing.game);
    return { code, free, arrivals, rating: meanRating(people), isGathering };
  }

  admit(visitor: Visitor): Member | CloseReason {
    const { roster } = this.room;
    const before = this.people;
    const member = roster.admit(visitor);
    if (typeof member === "string" || before.includes(member)) return member;
    if (before.length === MOST_SEATS) {
      roster.forget(member);
      return "full";
    }
    this.state.arrivals++;
    this.markActive(member);
    return Object.assign(member, { address: visitor.address, alias: this.freeAlias() });
  }

  runCommand(member: Member, command: RoomCommand): NoticeCode | void {
    if (command.type !== "ready") return "host_only";
    member.ready = command.ready && this.room.result !== null;
  }

  prepareMatch(): boolean {
    const { room, state } = this;
    const { roster } = room;
    roster.takeNewIdentities();
    this.dropAbsent();
    const { people } = this;
    this.seat(people);
    if (people.length === 0) {
      this.startsAt = null;
      room.result = null;
      return false;
    }
    this.startsAt ??= room.now() + (room.result ? 1000 * RESULT_SECONDS : GATHER_MS);
    const isEager = room.result ? people.every(({ ready }) => ready) : people.length === MOST_SEATS;
    if (this.isHeld || (room.now() < this.startsAt && !isEager)) return false;

    const bots = pickBots(meanRating(people), MOST_SEATS - people.length, randomInt(2 ** 31));
    this.seat(people, bots);
    if (room.result) room.course = { course: nextQuickCourse(room.course.course) };
    state.starters = roster.seats.map(starterOf);
    state.changes = {};
    this.startsAt = null;
    for (const member of people) this.markActive(member);
    return true;
  }

  onTurn(member: Member): void {
    this.markActive(member);
  }

  keepTime(): boolean {
    const { room } = this;
    const { playing } = room;
    if (this.people.length > 0) this.occupiedAt = room.now();
    else if (room.now() - this.occupiedAt > EMPTY_MS) room.close(closed("not_found"));
    if (!playing || playing.stage === "storing") return false;

    const before = this.idle.join();
    const seated = room.roster.seats.filter(isPerson);
    const expelled = seated.filter((member) => this.seatMsLeft(member) < 0);
    for (const member of expelled) room.expel(member, closed("idle"));
    this.idle = seated.filter((member) => this.seatMsLeft(member) < WARNING_MS).map(({ id }) => id);
    const hasSeated = this.seatNewcomers(playing);
    if (this.people.length === 0) room.finish();
    return hasSeated || expelled.length > 0 || before !== this.idle.join();
  }

  onExpel(member: Member): void {
    const { playing } = this.room;
    if (playing && playing.stage !== "storing") this.markLeft(member, playing);
  }

  /** A match that was cut short counts only for those who had left it. Bots that had no time to think count for none. */
  rate(match: RoomMatch): RatedMatch {
    const { room: { roster }, state: { starters } } = this;
    // Whoever has closed their page has left, though their seat has not yet been lost for being idle.
    for (const member of this.people) {
      if (member.goneAt !== null && !roster.isPresent(member)) this.markLeft(member, match);
    }
    const { cutShort } = match.result!;
    const places = placesOf(match.game);
    if (!cutShort) this.rateGuests(places);
    const entrants = starters.map(({ player, address, bot, left }, seat) => ({
      player: cutShort && !left ? undefined : player,
      bot: match.hasHeldBots ? undefined : bot,
      address,
      left,
      place: places[seat],
    }));
    return { entrants, onRated: (changes) => this.showChanges(starters, changes) };
  }

  view(): Partial<RoomView> {
    const { startsAt, idle, room, state } = this;
    const msLeft = startsAt === null || this.isHeld ? null : Math.max(0, startsAt - room.now());
    return { quick: { secondsLeft: msLeft && Math.ceil(msLeft / 1000), idle, ratings: state.changes } };
  }

  save(): Partial<SavedRoom> {
    return { quick: this.state };
  }

  /** Those who have a seat or are waiting for one. */
  private get people(): Member[] {
    return this.room.roster.members.filter(isPerson);
  }

  private get isHeld(): boolean {
    return this.people.every(({ away, goneAt }) => away || goneAt !== null);
  }

  /** To go before play has begun costs nothing, and nor does being cut off by the loss of a server. */
  private markLeft(member: Member, { game }: RoomMatch): void {
    const { starters } = this.state;
    const seat = starters.findIndex((starter) => starter.member === member.id);
    if (seat < 0) return;
    starters[seat] = hasBegun(game) && !member.lostServer ? { ...starters[seat], left: true } : {};
  }

  private markActive(member: Member): void {
    this.activeAt.set(member, this.room.now());
  }

  /** To go away or come back counts as a turn. */
  private idleMs(member: Member): number {
    return this.room.now() - Math.max(this.activeAt.get(member)!, member.awayAt);
  }

  private seatMsLeft(member: Member): number {
    return (member.away && member.goneAt === null ? AWAY_MS : IDLE_MS) - this.idleMs(member);
  }

  private freeAlias(): number {
    const taken = this.room.roster.members.map(({ alias }) => alias);
    const free = [...Array(ALIASES).keys()].filter((alias) => !taken.includes(alias));
    return free[randomInt(free.length)];
  }

  /** Between matches. */
  private dropAbsent(): void {
    const { room } = this;
    this.idle = [];
    for (const member of room.roster.members) {
      const hasGone = !isPerson(member) || (!member.away && !room.roster.isPresent(member));
      if (hasGone) room.expel(member, closed("left"));
      else if (member.away && room.now() - member.awayAt > AWAY_MS) room.expel(member, closed("idle"));
    }
  }

  /** People keep their seats, and so their colours, from match to match. With no bots yet, they close up. */
  private seat(people: Member[], bots: Occupant[] = []): void {
    const { roster } = this.room;
    const kept = this.room.result?.seats.map(({ member }) => people.find(({ id }) => id === member)) ?? [];
    const others = [...people.filter((member) => !kept.includes(member)), ...bots];
    roster.seats = Array.from({ length: MOST_SEATS }, (_, seat) => kept[seat] ?? others.shift() ?? []).flat();
  }

  /** Says whether anybody was seated. */
  private seatNewcomers(match: RoomMatch): boolean {
    const { roster } = this.room;
    const newcomers = this.people.filter((member) => !roster.seats.includes(member));
    const { phase } = match.game;
    const isDue = (member: Member): boolean =>
      phase === "ready" || (phase === "playing" && this.idleMs(member) >= LONGEST_WATCH_MS);
    const due = newcomers.filter(isDue);
    for (const member of due) this.handOver(match, member);
    return due.length > 0;
  }

  /** Gives a newcomer the free seat that is still standing, if any is, and has taken fewest rounds. */
  private handOver(match: RoomMatch, member: Member): void {
    const { room: { roster }, state: { starters } } = this;
    const { game } = match;
    const { wins } = matchOf(game);
    const fallen = (seat: number): number => Number(!game.seats[seat].hero.inPlay);
    const free = [...roster.seats.keys()].filter((seat) => !isPerson(roster.seats[seat]));
    const [seat] = free.sort((a, b) => fallen(a) - fallen(b) || wins[a] - wins[b]);
    const last = roster.seats[seat];
    if (isMember(last)) roster.forget(last);
    roster.seats[seat] = member;
    match.handOver(seat, member);
    if (!starters[seat].left) starters[seat] = hasBegun(game) ? {} : starterOf(member);
    this.markActive(member);
  }

  /** A guest's rating is never shown or stored. It only lets the bots suit them for as long as they stay. */
  private rateGuests(places: number[]): void {
    const { seats } = this.room.roster;
    const placed = seats.map((seat, index) => ({ rating: ratingOf(seat), place: places[index] }));
    seats.forEach((seat, index) => {
      if (isMember(seat) && !seat.identity) seat.guestRating = ratingAfter(placed[index], placed.toSpliced(index, 1));
    });
  }

  private showChanges(starters: Starter[], changes: (RatingChange | null)[]): void {
    starters.forEach(({ member: id, player }, seat) => {
      const member = this.people.find((each) => each.id === id);
      const change = changes[seat];
      if (!member?.identity || member.identity.player !== player || !change) return;
      member.identity.rating = { ...ratingOf(member), rating: change.rating };
      if (starters === this.state.starters) this.state.changes[member.id] = change;
    });
  }
}
