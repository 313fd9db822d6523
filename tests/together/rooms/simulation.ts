/** A real room and real clients, on a simulated clock and network. A seed decides everything. */
import { chooseSeatStick } from "../../../lib/bot/seats/mod.ts";
import { createRoll, type Game, type Mode, type Stick } from "../../../lib/mod.ts";
import { RoomClient } from "../../../lib/together/browser/room-client.ts";
import type { PartyRole } from "../../../lib/together/party-protocol.ts";
import type { RoomKind } from "../../../lib/together/room-protocol.ts";
import { parseMessage } from "../../../lib/together/server/connection.ts";
import { UPDATE_MS } from "../../../lib/together/server/held-rooms.ts";
import type { FinishedMatch } from "../../../lib/together/server/room-match.ts";
import { Room, type SavedRoom } from "../../../lib/together/server/room.ts";

export interface TabOptions {
  token?: string;
  browser?: string;
  role?: PartyRole;
  /** Of their player. */
  name?: string;
  roundTrip?: number;
  /** Each way takes up to this much longer. */
  jitter?: number;
  /** 1.01 is a clock that runs 1% fast. */
  clockRate?: number;
  loadMs?: number;
  steer?: (game: Game, seat: number) => Stick;
}

export class Simulation {
  now = 0;
  room: Room;
  hasEnded = false;
  readonly stored: FinishedMatch[] = [];
  readonly tabs: Tab[] = [];
  readonly roll: (below: number) => number;
  private tasks: { at: number; run: () => void }[] = [];

  constructor(mode: Mode = "battle", private seed = 1, kind?: RoomKind) {
    this.roll = createRoll(seed);
    this.room = this.hold({ code: "CDFHJKM", kind, mode, course: { course: "classic" } });
    this.every(UPDATE_MS, () => this.hasEnded || this.room.update(this.now));
  }

  hold(saved: SavedRoom) {
    return new Room(JSON.parse(JSON.stringify(saved)), {
      now: () => this.now,
      draw: () => ({ id: `match ${this.stored.length}`, seed: this.seed++ }),
      storeMatch: (match, onStored) => {
        this.stored.push(match);
        return Promise.resolve(onStored());
      },
      sponsor: { hasMatchTime: () => true, chargeMatchTime() {} },
      onChange() {},
      onEnd: () => this.hasEnded = true,
    });
  }

  at(at: number, run: () => void) {
    this.tasks.splice(this.tasks.findLastIndex((task) => task.at <= at) + 1, 0, { at, run });
  }

  every(ms: number, run: () => void) {
    this.at(this.now + ms, () => {
      run();
      this.every(ms, run);
    });
  }

  /** Says whether the condition came true in time. */
  async run(ms: number, until = () => false) {
    const end = this.now + ms;
    while (this.tasks[0].at <= end) {
      const { at, run } = this.tasks.shift()!;
      this.now = at;
      run();
      await undefined;
      if (until()) return true;
    }
    this.now = end;
    return false;
  }

  async until(condition: () => boolean, ms = 600_000) {
    if (!await this.run(ms, condition)) throw new Error(`Not within ${ms} ms: ${condition}`);
  }

  async open(options: TabOptions = {}) {
    const tab = new Tab(this, { token: `the token of tab ${this.tabs.length}`, ...options });
    this.tabs.push(tab);
    await this.until(() => tab.client.status.value !== "connecting");
    return tab;
  }

  /** Opens tabs, and has them start a match. */
  async start(...options: TabOptions[]) {
    const tabs: Tab[] = [];
    for (const each of options) tabs.push(await this.open(each));
    for (const tab of tabs) tab.ready();
    await this.until(() => tabs.every((tab) => tab.view.phase === "playing"));
    return tabs;
  }
}

export class Tab {
  readonly client: RoomClient;
  /** With each WebSocket frame's header. */
  bytesReceived = 0;
  resyncs = 0;
  isHidden = false;
  onTick = (_game: Game) => {};
  private stalledUntil = 0;
  private socket: { send(text: string): void; close(): void } | null = null;

  constructor(private world: Simulation, readonly options: TabOptions) {
    const { clockRate = 1, loadMs = 0, token, role, steer = chooseSeatStick } = options;
    this.client = new RoomClient({
      send: (text) => this.socket?.send(text),
      close: () => this.close(),
      reconnect: () => this.connect(),
    }, {
      build: "build",
      token,
      role,
      now: () => 12345 + world.now * clockRate,
      prepare: () => new Promise<void>((resolve) => world.at(world.now + loadMs, resolve)),
    });
    this.connect();
    world.every(1000 / 60 / clockRate, () => {
      if (this.isHidden) return;
      this.match?.frame({ takeStick: () => steer(this.match.game, this.match.seat), onTick: this.onTick });
    });
  }

  get view() {
    return this.client.room.value!;
  }

  get match() {
    return this.client.match.value!;
  }

  ready() {
    this.client.ask({ type: "ready", ready: true });
  }

  setHidden(hidden: boolean) {
    this.isHidden = hidden;
    this.client.setAway(hidden);
  }

  /** Nothing passes either way, and then all arrives at once. */
  stall(ms: number) {
    this.stalledUntil = this.world.now + ms;
  }

  close() {
    this.socket?.close();
    this.socket = null;
    this.client.onClose();
  }

  /** One way of a connection, which keeps its order as TCP does. */
  private pipe() {
    let last = 0;
    return (deliver: () => void) => {
      const { world, options: { roundTrip = 0, jitter = 0 } } = this;
      last = Math.max(last, Math.max(world.now, this.stalledUntil) + roundTrip / 2 + world.roll(jitter + 1));
      world.at(last, deliver);
    };
  }

  private connect() {
    this.close();
    const up = this.pipe();
    const down = this.pipe();
    const { room } = this.world;
    let stay;
    const peer = {
      send: (text: string) =>
        down(() => {
          this.bytesReceived += text.length + (text.length < 126 ? 2 : 4);
          if (this.socket === socket) this.client.onText(text);
        }),
      close: (why) => peer.send(JSON.stringify(why)),
    };
    const socket = this.socket = {
      close: () => up(() => stay?.end()),
      send: (text: string) =>
        up(() => {
          const message = parseMessage(text);
          const { browser = null, name } = this.options;
          if (message.type === "resync") this.resyncs++;
          if (message.type === "hello") {
            const identity = name ? { player: name, name, tag: "0000" } : null;
            const { token, away, role } = message;
            stay = room.join({ token, browser, identity, away, role }, peer);
          } else stay?.receive(message);
        }),
    };
    down(() => this.client.onOpen());
  }
}
