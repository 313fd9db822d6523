// A party: a big screen with no seat, and pads that play a cup on it. The first phone that is awake is the host, and the
// screen may do all that the host may. Nothing goes on while the screen is gone, since nobody could see it.
import type { BotId } from "../../../bot/seats/roster.ts";
import { type Entrant, type PartyOptions, type PartyStage, type ScreenDevice, STAGE_MS } from "../../party-protocol.ts";
import type { CloseReason, NoticeCode, RoomView } from "../../room-protocol.ts";
import type { RoomMatch } from "../room-match.ts";
import { removeMember, type RoomCommand, type RoomPolicy, type RoomState } from "../room-policy.ts";
import type { SavedRoom } from "../room.ts";
import { closed } from "../rooms.ts";
import { isMember, LONG_AGO, type Member, nameOf, type Occupant, type Visitor } from "../roster.ts";
import { createCup, type Cup, type EntrantKey, scoreMatch } from "./cup.ts";
import { PadFeed } from "./pad-feed.ts";
import { countTurn, queueOf, type Rotation, seatedFirst, seatQueue } from "./rotation.ts";

/** How long a pad with no connection keeps its seat and its turn. One that went to sleep has longer. */
const DROPPED_MS = 2 * 60_000;
const ASLEEP_MS = 10 * 60_000;

export interface SavedParty {
  stage: PartyStage;
  options: PartyOptions;
  cup: Cup;
  rotation: Rotation;
  /** By member. */
  devices: Record<number, ScreenDevice>;
  /** Of the first page that came as the screen. Only its tab or its browser can be the screen again. */
  screen?: Pick<Visitor, "token" | "browser">;
}

function keyOf(occupant: Occupant): EntrantKey {
  return isMember(occupant) ? occupant.id : occupant;
}

export class Party implements RoomPolicy {
  private readonly state: SavedParty;
  /** It is in no roster, so it takes no seat, no watcher's place and no guest's number. */
  private readonly screen: Member = {
    id: 0,
    token: "",
    browser: null,
    identity: null,
    away: false,
    ready: false,
    wantsSeat: false,
    goneAt: LONG_AGO,
    awayAt: 0,
  };
  private readonly feed = new PadFeed();
  private stageBeganAt: number;

  constructor(private readonly room: RoomState, saved: SavedRoom) {
    this.stageBeganAt = room.now();
    this.state = saved.party ?? {
      stage: "lobby",
      options: { mode: null, hasBots: true },
      cup: createCup(null, 0),
      rotation: {},
      devices: {},
    };
  }

  get host(): Member | undefined {
    const { roster } = this.room;
    return roster.members.find((member) => !this.state.devices[member.id] && !member.away && roster.isPresent(member));
  }

  get isWaiting(): boolean {
    return this.state.stage in STAGE_MS || this.room.roster.isWaiting();
  }

  admit(visitor: Visitor): Member | CloseReason {
    const { role } = visitor;
    if (role === "screen") return this.admitScreen(visitor);
    if (!role) return this.admitPhone(visitor);
    if (!this.state.screen || visitor.browser !== this.state.screen.browser) return "refused";
    // The screen's devices share its browser, which must not lead one of them to another's seat.
    const member = this.room.roster.admit({ ...visitor, browser: null });
    if (typeof member === "object") this.state.devices[member.id] = role;
    return member;
  }

  runCommand(member: Member, command: RoomCommand): NoticeCode | void {
    const { room, state } = this;
    if (command.type === "close" && member === this.screen) return room.close(closed("party_over"));
    if (member !== this.host && member !== this.screen) return "host_only";
    switch (command.type) {
      case "remove":
        return removeMember(room, member, command.member);
      case "readmit":
        return room.roster.readmit(command.member);
      case "proceed":
        return this.proceed();
      case "stop":
        this.enter("lobby");
        if (room.playing?.stage !== "storing") room.finish();
        return;
      case "options":
      case "course":
        if (state.stage !== "lobby" || room.playing) return "match_in_play";
        if (command.type === "course") room.course = command.course;
        else state.options = { mode: command.mode, hasBots: command.hasBots };
    }
  }

  prepareMatch(): boolean {
    const { room, state } = this;
    if (state.stage === "match") this.endMatch();
    if (!this.hasScreen) this.stageBeganAt = room.now();
    if (state.stage === "tally" && this.isStageOver) this.teach();
    if (this.people.length === 0 && state.stage === "teaching") this.enter("lobby");
    if (state.stage === "lobby") {
      state.cup = createCup(state.options.mode, this.people.length);
      room.mode = state.cup.modes[0];
      room.result = null;
    }
    this.fillSeats();
    if (state.stage !== "teaching" || !this.isStageOver) return false;
    // Only a party can stop a match and start the next at once, as often as it likes.
    if (!room.hasMatchTime) return false;
    this.enter("match");
    return true;
  }

  showsMatch(member: Member): boolean {
    return member === this.screen;
  }

  holdsMatch(match: RoomMatch): boolean {
    return !match.hasLoaded(this.screen);
  }

  onUpdate(match: RoomMatch): void {
    const { room } = this;
    const due = this.feed.take(match.game, room.now());
    if (!due) return;
    const pads = due.isForAll ? room.roster.members : room.roster.seats.filter(isMember);
    for (const member of pads) room.send(member, due.text);
  }

  onExpel(member: Member): void {
    if (member === this.screen) member.goneAt = LONG_AGO;
  }

  view(): Partial<RoomView> {
    const { stage, options, cup } = this.state;
    const { seats } = this.room.roster;
    const bots = new Set([...seats.filter((seat) => !isMember(seat)), ...this.botsInCup]);
    const people = this.room.roster.members.filter((member) => this.isListed(member));
    const entrants = [...people, ...bots].map((occupant) => this.viewEntrant(occupant, people));
    const party = { ...options, stage, modes: cup.modes, played: cup.played, entrants, hasScreen: this.hasScreen };
    return { party, watchers: [] };
  }

  save(): Partial<SavedRoom> {
    return { party: this.state };
  }

  private get hasScreen(): boolean {
    return this.screen.goneAt === null;
  }

  private get isStageOver(): boolean {
    return this.room.now() - this.stageBeganAt >= STAGE_MS[this.state.stage]!;
  }

  /** Those who take turns in the seats. */
  private get people(): Member[] {
    return this.room.roster.members.filter((member) => this.isAround(member));
  }

  private get botsInCup(): BotId[] {
    return Object.keys(this.state.cup.points).filter((key) => Number.isNaN(Number(key))) as BotId[];
  }

  /** One who has left or been removed has no token. */
  private isAround({ token, goneAt, away }: Member): boolean {
    if (!token) return false;
    return goneAt === null || this.room.now() - goneAt < (away ? ASLEEP_MS : DROPPED_MS);
  }

  /** Points stay in the tally though their phone has gone flat. */
  private isListed(member: Member): boolean {
    return this.isAround(member) || (member.token !== "" && member.id in this.state.cup.points);
  }

  private viewEntrant(occupant: Occupant, people: Member[]): Entrant {
    const { cup, devices } = this.state;
    const key = keyOf(occupant);
    const seat = this.room.roster.seats.indexOf(occupant);
    const member = isMember(occupant) ? occupant : null;
    const name = nameOf(occupant);
    const namesake = 1 + people.filter(({ identity }) => identity?.name === name).findIndex((each) => each === member);
    return {
      member: member && member.id,
      name,
      namesake: namesake > 1 ? namesake : undefined,
      device: member ? devices[member.id] : undefined,
      seat: seat < 0 ? null : seat,
      isAway: member !== null && (member.away || member.goneAt !== null),
      points: cup.points[key] ?? 0,
      gained: cup.gained[key] ?? 0,
    };
  }

  private admitScreen({ token, browser }: Visitor): Member | CloseReason {
    const first = this.state.screen ??= { token, browser };
    const isSame = token === first.token || (browser !== null && browser === first.browser);
    return isSame ? Object.assign(this.screen, { goneAt: null }) : "refused";
  }

  /** A phone that scans the code again opens a new tab, which takes over from the one that it has hidden. */
  private admitPhone(visitor: Visitor): Member | CloseReason {
    const { roster } = this.room;
    const isKnown = roster.members.some(({ token }) => token === visitor.token);
    const hidden = roster.members.find(({ browser, away }) => away && browser !== null && browser === visitor.browser);
    if (hidden && !isKnown) hidden.token = visitor.token;
    return roster.admit(visitor);
  }

  private enter(stage: PartyStage): void {
    this.state.stage = stage;
    this.stageBeganAt = this.room.now();
  }

  private proceed(): void {
    const { state } = this;
    if (this.room.playing || this.people.length === 0) return;
    if (state.stage === "podium") state.cup = createCup(state.options.mode, this.people.length);
    if (state.stage === "teaching") this.stageBeganAt = -Infinity;
    else this.teach();
  }

  /** Announces the next match, and gives its seats to those whose turn it is. */
  private teach(): void {
    const { room, state: { cup, rotation } } = this;
    this.enter("teaching");
    room.mode = cup.modes[cup.played];
    room.result = null;
    this.seat(queueOf(rotation, this.people));
  }

  /** Gives any free seat to whoever is next, and takes nobody's away. */
  private fillSeats(): void {
    const { roster } = this.room;
    roster.takeNewIdentities();
    this.seat(seatedFirst(queueOf(this.state.rotation, this.people), roster.seats));
  }

  private seat(queue: Member[]): void {
    const { room: { roster }, state: { rotation, options } } = this;
    roster.seats = seatQueue(rotation, queue, roster.seats, options.hasBots);
  }

  /** A match that was cut short, as when the server stopped, is played again. */
  private endMatch(): void {
    const { room: { result, roster }, state: { cup, rotation } } = this;
    if (!result || result.cutShort) return this.teach();
    const resting = this.people.filter((member) => !roster.seats.includes(member));
    scoreMatch(cup, result, roster.seats.map(keyOf), resting.map(keyOf));
    countTurn(rotation, roster.seats);
    this.enter(cup.played < cup.modes.length ? "tally" : "podium");
  }
}
