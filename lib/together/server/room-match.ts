// A room's match, from its loading to its result: which pages follow it, whom its start waits for, and its storing.
import type { BotId } from "../../bot/seats/roster.ts";
import { type Game, isFinished, matchOf, type MatchReplay } from "../../mod.ts";
import type { RatingChange } from "../../ratings/rating.ts";
import type { Entrant } from "../../ratings/server/ratings.ts";
import { awardsOf } from "../match/awards.ts";
import type { MatchMessage, RoomResult, StickMessage } from "../room-protocol.ts";
import type { Peer } from "./rooms.ts";
import { isMember, type Member, nameOf, type Occupant } from "./roster.ts";
import { RunningMatch } from "./running-match.ts";

/** How long the start waits for a page that is still loading. */
export const LOAD_MS = 8000;
/** How long a result waits for its match to be stored, so that it can name the replay. */
const STORE_MS = 2000;

export interface SavedMatch {
  id: string;
  replay: MatchReplay;
}

/** How a quick match counts towards ratings. Both lists are by seat. */
export interface RatedMatch {
  entrants: Entrant[];
  onRated(changes: (RatingChange | null)[]): void;
}

export interface FinishedMatch extends SavedMatch {
  seats: Occupant[];
  result: RoomResult;
  rated?: RatedMatch;
}

/** A room, as its match sees it. */
interface MatchRoom {
  /** Whether a member's page is sent the match. One that is not has nothing to load. */
  showsMatch(member: Member): boolean;
  /** A bot has taken a seat over, or given it back. */
  onCover(): void;
}

export class RoomMatch {
  stage: "loading" | "running" | "storing" = "loading";
  /** When loading or storing is waited for no longer. */
  deadline: number;
  result: RoomResult | null = null;
  /** Whether its bots have ever had no time to think. */
  hasHeldBots = false;
  private readonly id: string;
  private readonly running: RunningMatch;
  /** The pages that have been sent the match so far, and so can follow its ticks. */
  private readonly following = new Map<Member, Peer>();
  private readonly loaded = new Set<Member>();
  /** By seat. */
  private readonly lastSticks: number[] = [];

  constructor(
    { id, replay }: SavedMatch,
    private readonly seats: Occupant[],
    now: number,
    private readonly room: MatchRoom,
  ) {
    this.id = id;
    this.deadline = now + LOAD_MS;
    this.running = new RunningMatch(replay, seats.map((seat) => isMember(seat) ? null : seat), {
      broadcast: (text, except) => {
        const sender = except && seats[except.seat];
        this.following.forEach((peer, member) => peer.send(member === sender ? except!.text : text));
      },
      onCover: room.onCover,
    });
  }

  /** The seated members whose pages are not ready to begin. */
  get stillLoading(): Member[] {
    if (this.stage !== "loading") return [];
    return this.seats.filter(isMember).filter((member) => this.room.showsMatch(member) && !this.loaded.has(member));
  }

  get game(): Game {
    return this.running.game;
  }

  save(): SavedMatch {
    return { id: this.id, replay: this.running.replay() };
  }

  botIn(seat: number): BotId | null {
    return this.running.bots[seat];
  }

  /** Sends the match so far to a page, unless it is following already or is not shown matches. */
  follow(member: Member, peer: Peer): void {
    if (this.following.has(member) || !this.room.showsMatch(member)) return;
    const changes = this.running.changesToCome();
    const seat = this.seats.indexOf(member);
    const message: MatchMessage = {
      type: "match",
      replay: this.running.replay(),
      changes,
      seat: seat < 0 ? null : seat,
    };
    peer.send(JSON.stringify(message));
    this.following.set(member, peer);
  }

  unfollow(member: Member): void {
    this.following.delete(member);
    this.loaded.delete(member);
  }

  markLoaded(member: Member): void {
    this.loaded.add(member);
  }

  hasLoaded(member: Member): boolean {
    return this.loaded.has(member);
  }

  cover(member: Member): void {
    if (this.seats.includes(member)) this.running.cover(this.seats.indexOf(member));
  }

  /** Gives a watcher a seat. Its bot steers on until their page, which is sent the match again, sends a stick. */
  handOver(seat: number, member: Member): void {
    this.seats[seat] = member;
    this.unfollow(member);
  }

  /** Says whether it is a turn: a stick other than the last that the member sent. */
  steer(member: Member, stick: StickMessage): boolean {
    const seat = this.seats.indexOf(member);
    if (this.stage !== "running" || seat < 0) return false;
    this.running.steer(seat, stick, (text) => this.following.get(member)?.send(text));
    const last = this.lastSticks[seat];
    this.lastSticks[seat] = stick[1];
    return stick[1] !== last;
  }

  begin(now: number): void {
    const absent = [...this.stillLoading, ...this.seats.filter(isMember).filter(({ away }) => away)];
    this.stage = "running";
    this.running.begin(now);
    for (const member of absent) this.cover(member);
  }

  /** In place of `advance`. */
  standStill(now: number): void {
    this.running.standStill(now);
  }

  /** Says whether it has just ended. */
  advance(now: number, botsMayThink: boolean): boolean {
    if (this.stage !== "running") return false;
    this.hasHeldBots ||= !botsMayThink;
    this.running.advance(now, botsMayThink);
    return this.running.isOver;
  }

  /** Ends it where it is. Null if it never began. */
  finish(now: number): FinishedMatch | null {
    const { running, seats } = this;
    const { game } = running;
    const awards = awardsOf(game);
    const saved = this.save();
    if (game.tick === 0) return null;
    running.confirm();
    this.stage = "storing";
    this.deadline = now + STORE_MS;
    const { wins, target } = matchOf(game);
    this.result ??= {
      mode: saved.replay.mode,
      seats: seats.map((seat, index) => ({
        name: nameOf(seat),
        member: isMember(seat) ? seat.id : null,
        score: game.seats[index].score,
        wins: wins[index],
        award: awards[index],
      })),
      winners: game.winners,
      target,
      lives: game.lives,
      cutShort: !isFinished(game),
      replay: null,
    };
    return { ...saved, seats, result: this.result };
  }
}
