// Rooms that several servers share. One server holds each room and plays its matches, and the others relay their
// sockets to it. The owner keeps a copy of the room in Redis. When it stops or dies, the next server that a page asks
// for the room takes it up from that copy.
import { setTimeout as sleep } from "node:timers/promises";
import type { Mode } from "../../mod.ts";
import { Refusal } from "../refusal.ts";
import { BEAT_MS, Broker } from "./broker.ts";
import { randomCode } from "./codes.ts";
import type { HeldRooms } from "./held-rooms.ts";
import { closed, type Peer, type RoomCourse, type Stay } from "./peer.ts";
import { Relay } from "./relay.ts";
import type { Room, SavedRoom } from "./room.ts";
import type { Rooms, Sponsor } from "./rooms.ts";
import type { Visitor } from "./roster.ts";

/** Beats between copies of a room that has a match, which is what a crash can lose of it, and of one that has not. */
const MATCH_COPY_BEATS = 2, LOBBY_COPY_BEATS = 60;
/** After an outage Redis may be empty or out of date, until the owners have had this long to copy their rooms. */
const SETTLE_MS = 3000;
const WAIT_AT_START_MS = 2000;
/** For each of the two things that a stopping server asks of Redis. */
const LAST_COMMAND_MS = 700;

export class SharedRooms implements Rooms {
  private readonly broker: Broker;
  private readonly relay: Relay;
  private readonly timer: ReturnType<typeof setInterval>;
  private readonly firstUp = Promise.withResolvers<void>();
  /** The request that woke an instance must not be refused because Redis has not answered yet. */
  private readonly started = Promise.race([this.firstUp.promise, sleep(WAIT_AT_START_MS, undefined, { ref: false })]);
  private readonly changed = new Set<Room>();
  private isFlushDue = false;
  private isStopping = false;
  private hasBeenDown = false;
  private settledAt = 0;
  private beats = 0;

  constructor(url: string, private readonly held: HeldRooms, log: (line: string) => void) {
    this.relay = new Relay({
      onPost: () => this.flushSoon(),
      join(code, visitor, peer) {
        if (held.all.has(code)) return held.joinNow(code, visitor, peer);
        peer.close(closed("retry"));
        return null;
      },
    });
    this.broker = new Broker(url, {
      onUp: () => {
        if (this.hasBeenDown) this.settledAt = performance.now() + SETTLE_MS;
        for (const room of held.all.values()) this.copySoon(room);
        this.firstUp.resolve();
      },
      onDown: () => {
        this.hasBeenDown = true;
        this.relay.keepOnly([]);
      },
      onMessage: (text) => this.relay.receive(text),
    }, log);
    held.watcher = {
      onChange: (room) => this.copySoon(room),
      // If Redis cannot be reached, the copy expires by itself.
      onEnd: (room) => this.isStopping || this.broker.delete(room.code).catch(() => {}),
    };
    this.timer = setInterval(() => this.beat(), BEAT_MS);
  }

  async create(mode: Mode, course: RoomCourse, sponsor: Sponsor): Promise<string> {
    for (;;) {
      const room = { code: randomCode(), mode, course };
      const isFree = !this.held.all.has(room.code) && !await this.ask(() => this.broker.read(room.code));
      if (isFree && await this.ask(() => this.broker.save(room))) return this.held.hold(room, sponsor).code;
    }
  }

  async find(code: string): Promise<SavedRoom | null> {
    const room = await this.held.find(code) ?? await this.ask(() => this.broker.read(code));
    if (!room && this.isSettling) throw unavailable();
    return room;
  }

  async join(code: string, visitor: Visitor, peer: Peer): Promise<Stay | null> {
    if (this.isStopping) throw unavailable();
    if (!this.held.all.has(code)) {
      if (this.isSettling) throw unavailable();
      const { owner, room } = await this.ask(() => this.broker.claim(code));
      if (owner) return this.relay.join(owner, code, visitor, peer);
      if (room && !this.held.all.has(code)) this.held.hold(room);
    }
    return this.held.joinNow(code, visitor, peer);
  }

  /** Matches go on only if another server is there to take them. Lobbies are left for whichever server comes next. */
  async stop(): Promise<void> {
    const { broker, held } = this;
    this.isStopping = true;
    held.freeze();
    clearInterval(this.timer);
    const servers = await briefly(broker.beat());
    if (!servers || servers.length === 1) await held.finishMatches();
    const copies = [...held.all.values()].map((room) => broker.save(room.save()));
    const isHandedOn = await briefly(Promise.all([...copies, broker.resign()]));
    if (!isHandedOn && servers && servers.length > 1) await held.finishMatches();
    for (const room of held.all.values()) room.close(closed(isHandedOn ? "retry" : "stopped"));
    this.relay.keepOnly([]);
    this.flush();
    broker.close();
  }

  private get isSettling(): boolean {
    return performance.now() < this.settledAt;
  }

  private async ask<T>(command: () => Promise<T>): Promise<T> {
    await this.started;
    if (this.broker.name === null || this.isStopping) throw unavailable();
    return await command().catch((cause) => Promise.reject(unavailable(cause)));
  }

  private beat(): void {
    if (this.broker.name === null) return;
    this.broker.beat().then((servers) => this.relay.keepOnly(servers), (error) => this.broker.reconnect(error));
    let turn = ++this.beats;
    for (const room of this.held.all.values()) {
      if (++turn % (room.isPlaying ? MATCH_COPY_BEATS : LOBBY_COPY_BEATS) === 0) this.copySoon(room);
    }
  }

  private copySoon(room: Room): void {
    if (this.isStopping) return;
    this.changed.add(room);
    this.flushSoon();
  }

  private flushSoon(): void {
    if (!this.isFlushDue) queueMicrotask(() => this.flush());
    this.isFlushDue = true;
  }

  /** Copies go first, so that what a page has been told can be read on any server. */
  private flush(): void {
    const { broker, held } = this, { name } = broker;
    const rooms = [...this.changed].filter((room) => held.all.get(room.code) === room);
    const messages = this.relay.takeMessages(name ?? "");
    this.changed.clear();
    this.isFlushDue = false;
    if (name === null) return;
    for (const room of rooms) {
      // It is another's if this server was taken for dead.
      broker.save(room.save()).then((isOurs) => isOurs || room.close(closed("retry")), (e) => broker.reconnect(e));
    }
    for (const [server, text] of messages) broker.send(server, text);
  }
}

function unavailable(cause?: unknown): Refusal {
  return new Refusal("unavailable", "Rooms cannot be reached just now. Try again shortly.", {
    retryAfterSeconds: 2,
    cause,
  });
}

/** Undefined if the command fails or is slow. */
function briefly<T>(command: Promise<T>): Promise<T | undefined> {
  return Promise.race([command.catch(() => undefined), sleep(LAST_COMMAND_MS, undefined, { ref: false })]);
}
