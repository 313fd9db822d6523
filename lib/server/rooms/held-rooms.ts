// The rooms that this process holds. One timer plays all their matches.
import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Mode } from "../../mod.ts";
import { randomId } from "../digest.ts";
import { Refusal } from "../refusal.ts";
import { randomCode } from "./codes.ts";
import { closed, type Peer, type RoomCourse, type Stay } from "./peer.ts";
import type { FinishedMatch } from "./room-match.ts";
import { Room, type SavedRoom } from "./room.ts";
import type { Rooms, Sponsor } from "./rooms.ts";
import type { Visitor } from "./roster.ts";

/**
 * Fetching a game into the processor's cache costs more than playing a tick of it. So the rooms take turns in groups,
 * and each plays a few ticks at once. Sticks are passed on as they come, and never wait for this.
 */
const GROUPS = 3, TURN_MS = 16;
export const UPDATE_MS = GROUPS * TURN_MS;
/** What a stopping server gives its store for the last matches. Deno Deploy allows 5 s for everything. */
const LAST_STORE_MS = 2000;
/** Roughly what a stored match takes beyond its inputs. */
const MATCH_BYTES = 2048;

export class HeldRooms implements Rooms {
  readonly all = new Map<string, Room>();
  /** For whoever keeps copies of the rooms. */
  watcher?: { onChange(room: Room): void; onEnd(room: Room): void };
  private timer: ReturnType<typeof setInterval> | undefined;
  private turn = 0;
  private isStopping = false;

  constructor(
    private readonly store: (match: FinishedMatch) => Promise<void>,
    private readonly log: (line: string) => void,
  ) {}

  // deno-lint-ignore require-await
  async create(mode: Mode, course: RoomCourse, sponsor: Sponsor): Promise<string> {
    let code = randomCode();
    while (this.all.has(code)) code = randomCode();
    return this.hold({ code, mode, course }, sponsor).code;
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
    const stay = room && this.guard(room, () => room.join(visitor, peer));
    if (!stay) return null;
    return {
      receive: (input) => this.isStopping || this.guard(room, () => stay.receive(input)),
      end: () => this.guard(room, stay.end),
    };
  }

  hold(saved: SavedRoom, sponsor?: Sponsor): Room {
    if (this.isStopping) throw new Refusal("unavailable", "The server is stopping. Try again shortly.");
    const room: Room = new Room(saved, {
      now: () => performance.now(),
      draw: () => ({ id: randomId(), seed: randomInt(2 ** 32) }),
      storeMatch: (match) => this.storeMatch(match, sponsor),
      onChange: () => this.watcher?.onChange(room),
      onEnd: () => {
        if (this.all.get(room.code) !== room) return;
        this.all.delete(room.code);
        sponsor?.release();
        if (this.all.size === 0) clearInterval(this.timer);
        this.watcher?.onEnd(room);
      },
    });
    if (this.all.size === 0) this.timer = setInterval(() => this.update(), TURN_MS);
    this.all.set(room.code, room);
    return room;
  }

  /** Stops every room where it is. */
  freeze(): void {
    this.isStopping = true;
    clearInterval(this.timer);
  }

  async finishMatches(): Promise<void> {
    const stored = Promise.all([...this.all.values()].map((room) => this.guard(room, () => room.finish())));
    await Promise.race([stored, sleep(LAST_STORE_MS, undefined, { ref: false })]);
  }

  async stop(): Promise<void> {
    this.freeze();
    await this.finishMatches();
    for (const room of this.all.values()) room.close(closed("stopped"));
  }

  private update(): void {
    const now = performance.now();
    let place = this.turn = (this.turn + 1) % GROUPS;
    for (const room of this.all.values()) {
      if (place++ % GROUPS === 0) this.guard(room, () => room.update(now));
    }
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

  private async storeMatch(match: FinishedMatch, sponsor?: Sponsor): Promise<boolean> {
    if (sponsor?.payForStorage(MATCH_BYTES + match.replay.inputs.join("").length) === false) return false;
    try {
      await this.store(match);
      return true;
    } catch (error) {
      this.log(`A match could not be stored: ${(error as Error).cause ?? error}`);
      return false;
    }
  }
}
