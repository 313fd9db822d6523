// The rooms that this process holds. One timer plays all their matches. The time that a match takes is charged to its
// room's sponsor, and what a room sends is charged to the page whose message caused it.
import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { t } from "../../plumbing/messages/mod.ts";
import { randomId } from "../../plumbing/server/digest.ts";
import { Refusal } from "../../plumbing/server/refusal.ts";
import { type Closed, CODE_LENGTH, CODE_LETTERS } from "../room-protocol.ts";
import type { Sponsor } from "./limits.ts";
import { QuickQueue, type Seating } from "./quick/queue.ts";
import { type NewRoom, Room, type SavedRoom } from "./room.ts";
import { closed, type Peer, type Rooms, type Stay } from "./rooms.ts";
import type { Visitor } from "./roster.ts";
import type { MatchWriter } from "./write-matches.ts";

/**
 * Fetching a game into the processor's cache costs more than playing a tick of it. So the rooms take turns in groups,
 * and each plays a few ticks at once. Sticks are passed on as they come, and never wait for this.
 */
const GROUPS = 3;
const TURN_MS = 16;
export const UPDATE_MS = GROUPS * TURN_MS;
/** How long a stopping server waits for the last matches to be stored. Deno Deploy allows 5 s for everything. */
const LAST_STORE_MS = 2000;
/** Sending a message costs about as much as this many more bytes of it would. */
const MESSAGE_BYTES = 150;
/** A room that has been empty for less than this may be about to be entered. */
const ENTERING_MS = 10_000;

export class HeldRooms implements Rooms {
  readonly all = new Map<string, Room>();
  readonly queue: QuickQueue = new QuickQueue(this);
  /** For whoever keeps copies of the rooms. */
  watcher?: { onChange(room: Room): void; onEnd(room: Room): void };
  private readonly sponsors = new Map<Room, Sponsor>();
  private readonly promises: Seating["promises"] = {};
  private timer: ReturnType<typeof setInterval> | undefined;
  private turn = 0;
  /** By all rooms so far. */
  private sentBytes = 0;
  private isStopping = false;

  constructor(private readonly writer: MatchWriter, private readonly log: (line: string) => void) {}

  // deno-lint-ignore require-await
  async create(room: NewRoom, sponsor: Sponsor): Promise<string> {
    this.makePlace(sponsor);
    let code = randomCode();
    while (this.all.has(code)) code = randomCode();
    return this.hold({ ...room, code }, sponsor).code;
  }

  withSeating(seat: (seating: Seating) => Promise<void>): Promise<void> {
    return seat({ offers: [...this.all.values()].flatMap(({ offer }) => offer ?? []), promises: this.promises });
  }

  find(code: string): Promise<SavedRoom | null> {
    return Promise.resolve(this.all.get(code)?.save() ?? null);
  }

  join(code: string, visitor: Visitor, peer: Peer): Promise<Stay | null> {
    return Promise.resolve(this.joinNow(code, visitor, peer));
  }

  joinNow(code: string, visitor: Visitor, peer: Peer): Stay | null {
    const room = this.all.get(code);
    if (!room) peer.close(closed("not_found"));
    const stay = room && this.onBehalfOf(peer, room, () => room.join(visitor, this.metered(peer)));
    if (!stay) return null;
    return {
      receive: (input) => this.isStopping || this.onBehalfOf(peer, room, () => stay.receive(input)),
      end: (lostServer) => this.onBehalfOf(peer, room, () => stay.end(lostServer)),
    };
  }

  /** Holds a place for a new room. If the address or the server has no more, an empty room is ended to free one. */
  makePlace(sponsor: Sponsor): void {
    for (;;) {
      try {
        return sponsor.holdPlace();
      } catch (error) {
        const isOwnLimit = (error as Refusal).code === "over_budget";
        const room = isOwnLimit ? this.unusedRoomOf(sponsor.address) : this.emptyRoomOfOthers(sponsor.address);
        if (!room) throw error;
        room.close(closed("not_found"));
      }
    }
  }

  hold(saved: SavedRoom, sponsor: Sponsor): Room {
    if (this.isStopping) throw new Refusal("unavailable", t("together:serverStopping"));
    const room: Room = new Room(saved, {
      now: () => performance.now(),
      draw: () => ({ id: randomId(), seed: randomInt(2 ** 32) }),
      storeMatch: (match, onStored) => this.writer.write(match, sponsor, onStored, sponsor.mayStore()),
      onChange: () => this.sponsors.has(room) && this.watcher?.onChange(room),
      sponsor,
      onEnd: () => {
        if (!this.sponsors.delete(room)) return;
        this.all.delete(room.code);
        sponsor.release();
        if (this.all.size === 0) clearInterval(this.timer);
        this.watcher?.onEnd(room);
      },
    });
    if (this.all.size === 0) this.timer = setInterval(() => this.update(), TURN_MS);
    this.all.set(room.code, room);
    this.sponsors.set(room, sponsor);
    return room;
  }

  /** Stops every room where it is. */
  freeze(): void {
    this.isStopping = true;
    clearInterval(this.timer);
  }

  /** A last try for the matches that the store has refused. */
  storeWaitingMatches(): Promise<unknown> {
    return waitBrieflyForStore(this.writer.retry());
  }

  async finishMatches(): Promise<void> {
    const finished = [...this.all.values()].map((room) => this.guard(room, () => room.finish()));
    await waitBrieflyForStore(Promise.all([...finished, this.writer.retry()]));
  }

  async stop(): Promise<void> {
    this.freeze();
    await this.finishMatches();
    this.closeAll(closed("stopped"));
  }

  /** The last step of stopping. */
  closeAll(why: Closed): void {
    for (const room of this.all.values()) room.close(why);
    const lost = this.writer.waitingCount;
    if (lost > 0) this.log(`The server is stopping with matches that could not be stored, and are lost: ${lost}`);
  }

  /** An address that has used up its time keeps its matches, but their bots stop thinking until it has more. */
  private update(): void {
    const now = performance.now();
    let place = this.turn = (this.turn + 1) % GROUPS;
    for (const [room, sponsor] of this.sponsors) {
      if (place++ % GROUPS !== 0) continue;
      if (!room.isPlaying) {
        this.guard(room, () => room.update(now));
        continue;
      }
      const start = performance.now();
      this.guard(room, () => room.update(now, sponsor.hasMatchTime()));
      sponsor.chargeMatchTime(performance.now() - start);
    }
  }

  /** The address's own room that has been empty longest, leaving out those that somebody may be on the way to. */
  private unusedRoomOf(address: string): Room | undefined {
    return this.highestRoom((room, sponsor) => {
      const isUnused = sponsor.address === address && room.emptyMs > ENTERING_MS && !room.isAwaitingMember;
      return isUnused ? room.emptyMs : 0;
    });
  }

  /** The longer a room has been empty, and the more empty rooms its address has, the sooner it goes. */
  private emptyRoomOfOthers(address: string): Room | undefined {
    const emptyRooms = new Map<string, number>();
    for (const [room, { address: owner }] of this.sponsors) {
      if (owner !== address && room.emptyMs > 0) emptyRooms.set(owner, (emptyRooms.get(owner) ?? 0) + 1);
    }
    return this.highestRoom((room, sponsor) => room.emptyMs * (emptyRooms.get(sponsor.address) ?? 0));
  }

  /** Undefined if no room scores above 0. */
  private highestRoom(scoreOf: (room: Room, sponsor: Sponsor) => number): Room | undefined {
    let highest: Room | undefined;
    let highestScore = 0;
    for (const [room, sponsor] of this.sponsors) {
      const score = scoreOf(room, sponsor);
      if (score <= highestScore) continue;
      highest = room;
      highestScore = score;
    }
    return highest;
  }

  private metered(peer: Peer): Peer {
    return {
      send: (text) => {
        this.sentBytes += text.length + MESSAGE_BYTES;
        peer.send(text);
      },
      charge: (bytes) => peer.charge(bytes),
      close: (why) => peer.close(why),
    };
  }

  /** Does what a page has asked of a room, and charges it for all that the room sends meanwhile. */
  private onBehalfOf<T>(peer: Peer, room: Room, work: () => T): T | undefined {
    const before = this.sentBytes;
    const result = this.guard(room, work);
    if (this.sentBytes > before) peer.charge(this.sentBytes - before);
    return result;
  }

  /** A fault in one room must not take the others with it. */
  private guard<T>(room: Room, work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      this.log(`A room was ended by a fault: ${(error as Error).stack}`);
      room.close(closed("refused"));
    }
  }
}

function waitBrieflyForStore(work: Promise<unknown>): Promise<unknown> {
  return Promise.race([work, sleep(LAST_STORE_MS, undefined, { ref: false })]);
}

/** What can still be read as a rude word or a slur with no vowels. A letter twice running is also easy to miscopy. */
const UNFIT =
  /(.)\1|F[CKX]|PH[CK]|[CK]NT|D[CK]|CM|TWT|WNK|PRN|PRC?K|CRP|DMN|WTF|CHN?K|RTR?D|TR[DN]|JP|JW|WP|PK|WHR|RPD/;

export function randomCode(): string {
  for (;;) {
    let code = "";
    while (code.length < CODE_LENGTH) code += CODE_LETTERS[randomInt(CODE_LETTERS.length)];
    if (!UNFIT.test(code)) return code;
  }
}
