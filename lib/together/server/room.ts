// One room: a lobby, then a match that loads and is played, then its result, which is a lobby again. It knows no socket,
// timer or store. Whoever holds it calls `update` every few ticks. What depends on its kind is left to a `RoomPolicy`.
import { currentRules, type Mode, REPLAY_FORMAT } from "../../mod.ts";
import {
  type Closed,
  type NoticeCode,
  type RoomKind,
  type RoomMessage,
  type RoomResult,
  type RoomView,
  type SeatView,
} from "../room-protocol.ts";
import type { Sponsor } from "./limits.ts";
import { Party, type SavedParty } from "./party/party.ts";
import { PrivateRoom } from "./private-room.ts";
import type { Offer } from "./quick/queue.ts";
import { QuickRoom, type SavedQuick } from "./quick/quick-room.ts";
import { type FinishedMatch, LOAD_MS, RoomMatch, type SavedMatch } from "./room-match.ts";
import type { RoomCommand, RoomPolicy, RoomState } from "./room-policy.ts";
import { closed, type Peer, type RoomCourse, type RoomInput, type Stay } from "./rooms.ts";
import {
  type Identity,
  isMember,
  LONG_AGO,
  type Member,
  nameOf,
  type Occupant,
  Roster,
  type SavedRoster,
  viewMember,
  type Visitor,
} from "./roster.ts";

/** A match stands still while no page is connected, and is ended after this long. */
const DESERTED_MATCH_MS = 60_000;
/** A room with no page connected is ended after this long. */
export const EMPTY_ROOM_MS = 10 * 60_000;
const REVIEW_MS = 250;
const MOST_LISTED_MATCHES = 100;

const POLICIES: Record<RoomKind, new (room: RoomState, saved: SavedRoom) => RoomPolicy> = {
  private: PrivateRoom,
  party: Party,
  quick: QuickRoom,
};

export interface RoomServices {
  /** Milliseconds on a clock that never goes back. */
  now(): number;
  /** A new match's id and seed. */
  draw(): { id: string; seed: number };
  /** Ends after one try, and never rejects. `onStored` is called once it is stored, which may be much later. */
  storeMatch(match: FinishedMatch, onStored: () => void): Promise<void>;
  /** Something has changed that `save` would give, other than a match's progress. */
  onChange(): void;
  onEnd(): void;
  /** It pays for setting a match up, which takes milliseconds in a large maze. */
  sponsor: Pick<Sponsor, "hasMatchTime" | "chargeMatchTime">;
}

export interface NewRoom {
  /** Left out, it is private. */
  kind?: RoomKind;
  mode: Mode;
  course: RoomCourse;
  /** The browser that made it. */
  maker?: string;
}

/** All that another server needs to carry a room on. */
export interface SavedRoom extends NewRoom {
  code: string;
  roster?: SavedRoster;
  matches?: string[];
  result?: RoomResult | null;
  playing?: SavedMatch;
  party?: SavedParty;
  quick?: SavedQuick;
}

export class Room implements RoomState {
  readonly code: string;
  /** The ids of its stored matches, oldest first. */
  matches: string[];
  mode: Mode;
  course: RoomCourse;
  result: RoomResult | null;
  playing: RoomMatch | null = null;
  readonly roster: Roster;
  private readonly kind: RoomKind;
  private readonly policy: RoomPolicy;
  private readonly maker?: string;
  private readonly peers = new Map<Member, Peer>();
  private occupiedAt: number;
  private reviewedAt = 0;
  private lastView = "";

  constructor(saved: SavedRoom, private readonly services: RoomServices) {
    this.code = saved.code;
    this.kind = saved.kind ?? "private";
    this.maker = saved.maker;
    this.mode = saved.mode;
    this.course = saved.course;
    this.matches = saved.matches ?? [];
    // A copy that release 2 left in Redis has its awards in English. That room goes on from its lobby.
    this.result = saved.result?.seats.every(({ award }) => award.kind) ? saved.result : null;
    this.roster = new Roster(services.now, saved.roster, LOAD_MS);
    this.occupiedAt = services.now();
    this.policy = new POLICIES[this.kind](this, saved);
    if (saved.playing) this.load(saved.playing);
  }

  get isPlaying(): boolean {
    return this.playing !== null;
  }

  /** How long it has had no page. */
  get emptyMs(): number {
    return this.peers.size > 0 ? 0 : this.services.now() - this.occupiedAt;
  }

  /** Whether a member who is not connected is still waited for, in a room that is empty. */
  get isAwaitingMember(): boolean {
    return this.roster.host !== undefined;
  }

  get hasMatchTime(): boolean {
    return this.services.sponsor.hasMatchTime();
  }

  get offer(): Offer | undefined {
    return this.policy.offer;
  }

  save(): SavedRoom {
    const { code, kind, maker, mode, course, matches, result } = this;
    const roster = this.roster.save();
    const playing = this.playing?.save();
    return { code, kind, maker, mode, course, roster, matches, result, playing, ...this.policy.save?.() };
  }

  now(): number {
    return this.services.now();
  }

  send(member: Member, text: string): void {
    this.peers.get(member)?.send(text);
  }

  /** Null if the visitor was turned away. */
  join(visitor: Visitor, peer: Peer): Stay | null {
    const member = this.policy.admit(visitor);
    if (typeof member === "string") {
      peer.close(closed(member));
      return null;
    }
    this.disconnect(member, closed("replaced"));
    if (visitor.identity !== undefined) this.identify(member, visitor.identity);
    this.peers.set(member, peer);
    member.lostServer = false;
    this.lastView = "";
    this.review();
    return {
      receive: (input) => {
        if (this.peers.get(member) === peer) this.receive(member, peer, input);
      },
      end: (lostServer) => {
        if (this.peers.get(member) !== peer) return;
        this.disconnect(member);
        member.goneAt = this.services.now();
        member.lostServer = lostServer;
        this.playing?.cover(member);
        this.review();
      },
    };
  }

  /** Without `botsMayThink`, each bot holds its stick. */
  update(now: number, botsMayThink = true): void {
    const { playing, policy } = this;
    if (playing && this.peers.size > 0) {
      if (policy.holdsMatch?.(playing)) playing.standStill(now);
      else if (playing.advance(now, botsMayThink)) this.finish();
      policy.onUpdate?.(playing);
    }
    if (now - this.reviewedAt < REVIEW_MS) return;
    this.reviewedAt = now;
    if (this.emptyMs > EMPTY_ROOM_MS) return this.close(closed("not_found"));
    if (playing?.stage === "running" && this.emptyMs > DESERTED_MATCH_MS && !this.isAwaitingMember) this.finish();
    if (policy.keepTime?.() || this.isWaiting()) this.review();
  }

  finish(): Promise<void> | void {
    const { playing } = this;
    if (!playing) return;
    const isFirstTry = playing.stage !== "storing";
    const finished = playing.finish(this.services.now());
    if (!finished) return this.showResult(playing);
    if (isFirstTry) finished.rated = this.policy.rate?.(playing);
    const onStored = (): void => {
      finished.result.replay = finished.id;
      this.matches = [...new Set([...this.matches, finished.id])].slice(-MOST_LISTED_MATCHES);
      if (this.playing !== playing) this.publish();
    };
    return this.services.storeMatch(finished, onStored).then(() => this.showResult(playing));
  }

  expel(member: Member, why: Closed): void {
    const { roster, playing } = this;
    this.policy.onExpel?.(member);
    this.disconnect(member, why);
    if (playing && roster.seats.includes(member)) {
      playing.cover(member);
      // The seat stays in their name until the result, but no token or browser leads back to it.
      Object.assign(member, { token: "", browser: null, away: false, goneAt: LONG_AGO });
    } else {
      roster.unseat(member);
      roster.forget(member);
    }
  }

  close(why: Closed): void {
    this.services.onEnd();
    for (const member of [...this.peers.keys()]) this.disconnect(member, why);
  }

  /** Whether time alone could change what the pages show. */
  private isWaiting(): boolean {
    const { playing, policy } = this;
    return (playing !== null && playing.stage !== "running") || policy.isWaiting;
  }

  private receive(member: Member, peer: Peer, input: RoomInput): void {
    if (Array.isArray(input)) {
      if (this.playing?.steer(member, input)) this.policy.onTurn?.(member);
      return;
    }
    const problem = this.runCommand(member, input);
    if (problem) peer.send(JSON.stringify({ type: "notice", code: problem } satisfies RoomMessage));
    this.review();
  }

  /** Carries out a member's command, or gives the reason why not. */
  private runCommand(member: Member, input: RoomCommand): NoticeCode | void {
    const { roster, playing } = this;
    switch (input.type) {
      case "loaded":
        return playing?.markLoaded(member);
      case "resync":
        return playing?.unfollow(member);
      case "away":
        roster.setAway(member, input.away);
        return input.away ? playing?.cover(member) : undefined;
      case "player":
        return this.identify(member, input.identity);
      case "leave":
        return this.expel(member, closed("left"));
      default:
        return this.policy.runCommand(member, input);
    }
  }

  private identify(member: Member, identity: Identity | null): void {
    if (this.playing && this.roster.seats.includes(member)) member.nextIdentity = identity;
    else member.identity = identity;
  }

  private disconnect(member: Member, why?: Closed): void {
    const peer = this.peers.get(member);
    if (peer) this.occupiedAt = this.services.now();
    this.peers.delete(member);
    this.playing?.unfollow(member);
    if (why) peer?.close(why);
  }

  /** Takes whatever step is due, and shows the pages what has changed. */
  private review(): void {
    const { playing, roster } = this;
    const now = this.services.now();
    if (!playing) {
      if (this.policy.prepareMatch()) this.start();
    } else if (playing.stage === "loading") {
      const isAwaited = playing.stillLoading.some((member) => roster.isPresent(member));
      if (!isAwaited || now >= playing.deadline) playing.begin(now);
    } else if (playing.stage === "storing" && now >= playing.deadline) return this.showResult(playing);
    this.publish();
    this.peers.forEach((peer, member) => this.playing?.follow(member, peer));
  }

  private start(): void {
    const { mode, course: { course, level } } = this;
    const { id, seed } = this.services.draw();
    this.result = null;
    this.roster.unready();
    const replay = {
      format: REPLAY_FORMAT,
      rules: currentRules(course, mode),
      mode,
      course,
      difficulty: "arcade" as const,
      seed,
      ticks: 0,
      inputs: this.roster.seats.map(() => ""),
      maze: level?.text,
    };
    const before = this.now();
    this.load({ id, replay });
    this.services.sponsor.chargeMatchTime(this.now() - before);
  }

  private load(saved: SavedMatch): void {
    this.playing = new RoomMatch(saved, [...this.roster.seats], this.services.now(), {
      showsMatch: (member) => this.policy.showsMatch?.(member) ?? true,
      onCover: () => this.publish(),
    });
  }

  private showResult(playing: RoomMatch): void {
    if (this.playing === playing) {
      this.playing = null;
      this.result = playing.result;
    }
    this.review();
  }

  private publish(): void {
    const view = JSON.stringify(viewRoom(this, this.policy));
    if (view === this.lastView) return;
    this.lastView = view;
    // First, so that what a page is told of a match can already be read on any server.
    this.services.onChange();
    this.peers.forEach((peer, { id }) => peer.send(`{"type":"room","you":${id},"room":${view}}`));
  }
}

const MOST_SHOWN_BANS = 3;

function viewSeat(seat: Occupant, index: number, { roster, playing }: RoomState): SeatView {
  const name = nameOf(seat);
  if (!isMember(seat)) return { name, member: null, bot: seat, ready: true, away: false, hasLeft: false };
  return {
    name,
    member: viewMember(seat),
    bot: playing?.botIn(index) ?? null,
    ready: playing ? !playing.stillLoading.includes(seat) : seat.ready,
    away: seat.away || seat.goneAt !== null,
    hasLeft: seat.goneAt !== null && !roster.isPresent(seat),
  };
}

/** What pages are told of a room. It leaves out members' tokens and browsers, which are secret. */
function viewRoom(room: Room, policy: RoomPolicy): RoomView {
  const { code, mode, course: { course, level }, result, matches, roster, playing } = room;
  const betweenMatches = result ? "result" : "lobby";
  const inMatch = playing?.stage === "loading" ? "loading" : "playing";
  return {
    code,
    phase: playing ? inMatch : betweenMatches,
    mode,
    course,
    levelName: level?.name,
    locked: roster.locked,
    host: policy.host?.id ?? null,
    seats: roster.seats.map((seat, index) => viewSeat(seat, index, room)),
    watchers: roster.watchers.map(viewMember),
    removed: roster.bans.slice(-MOST_SHOWN_BANS).map(({ member }) => viewMember(member)),
    lastReplay: matches.at(-1) ?? null,
    result,
    ...policy.view?.(),
  };
}
