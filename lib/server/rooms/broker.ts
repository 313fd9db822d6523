// What servers share through Redis: which of them are alive, a copy of each room with the name of its owner, and a
// channel for each server. A server takes a new name whenever it has been cut off, because messages to it may have
// been lost meanwhile: to the others it has then died, and they let go of everything that ran through it.
import { Redis } from "iovalkey";
import { randomId } from "../digest.ts";
import { EMPTY_ROOM_MS, type SavedRoom } from "./room.ts";

/** The number changes whenever servers of two releases could not share rooms. */
const PREFIX = "mazechomp:1:";
const SERVERS = `${PREFIX}servers`;
export const BEAT_MS = 1000;
const DEAD_MS = 4000;
const COMMAND_MS = 3000;
const RECONNECT_MS = 250;

/** Redis's clock is the only one that is asked, so servers need not agree on the time. */
const PRELUDE = `
  local time = redis.call("TIME")
  local now = time[1] * 1000 + math.floor(time[2] / 1000)
  local me = ARGV[1]
  local function isAnotherAlive(server)
    return server and server ~= me and tonumber(redis.call("ZSCORE", KEYS[1], server) or 0) > now
  end`;

const SCRIPTS = {
  beat: `
    redis.call("ZADD", KEYS[1], now + ${DEAD_MS}, me)
    redis.call("ZREMRANGEBYSCORE", KEYS[1], 0, now)
    return redis.call("ZRANGE", KEYS[1], 0, -1)`,
  saveRoom: `
    if isAnotherAlive(redis.call("HGET", KEYS[2], "owner")) then return 0 end
    redis.call("HSET", KEYS[2], "owner", me, "room", ARGV[2])
    return redis.call("PEXPIRE", KEYS[2], ${EMPTY_ROOM_MS})`,
  claimRoom: `
    local owner = redis.call("HGET", KEYS[2], "owner")
    if not owner then return {} end
    if isAnotherAlive(owner) then return { owner } end
    redis.call("HSET", KEYS[2], "owner", me)
    return { me, redis.call("HGET", KEYS[2], "room") }`,
  deleteRoom: `
    if redis.call("HGET", KEYS[2], "owner") == me then redis.call("DEL", KEYS[2]) end`,
};

export interface BrokerListener {
  /** The server has its new name, and can be reached by it. */
  onUp(): void;
  onDown(): void;
  onMessage(text: string): void;
}

export class Broker {
  /** Null while it is cut off. */
  name: string | null = null;
  private lastName = "";
  private isClosed = false;
  private hasComplained = false;
  private readonly commands: Redis;
  private readonly inbox: Redis;

  constructor(url: string, private readonly listener: BrokerListener, private readonly log: (line: string) => void) {
    [this.commands, this.inbox] = [url, url].map((address) =>
      new Redis(address, {
        enableOfflineQueue: false,
        autoResubscribe: false,
        autoResendUnfulfilledCommands: false,
        commandTimeout: COMMAND_MS,
        retryStrategy: () => RECONNECT_MS,
      })
        .on("ready", () => this.register().catch((error) => this.reconnect(error)))
        .on("close", () => this.goDown("the connection was closed"))
        .on("error", (error) => this.goDown(error.message))
    );
    this.inbox.on("message", (channel, text) => channel === PREFIX + this.name && listener.onMessage(text));
    for (const [name, lua] of Object.entries(SCRIPTS)) {
      this.commands.defineCommand(name, { numberOfKeys: 2, lua: PRELUDE + lua });
    }
  }

  /** Says that this server is alive, and gives the names of all that are. */
  async beat(): Promise<string[]> {
    // Nothing else would show that a connection which only listens has died.
    const [servers] = await Promise.all([this.run<string[]>("beat", ""), this.inbox.ping()]);
    return servers;
  }

  /** False if another server owns a room with that code. */
  async save(room: SavedRoom): Promise<boolean> {
    return await this.run<number>("saveRoom", room.code, JSON.stringify(room)) === 1;
  }

  async read(code: string): Promise<SavedRoom | null> {
    return JSON.parse(await this.commands.hget(roomKey(code), "room") ?? "null");
  }

  /** A room's living owner, or else the room itself, which is then this server's. Neither if there is no such room. */
  async claim(code: string): Promise<{ owner?: string; room?: SavedRoom }> {
    const [owner, room] = await this.run<string[]>("claimRoom", code);
    return room ? { room: JSON.parse(room) } : { owner };
  }

  delete(code: string): Promise<void> {
    return this.run("deleteRoom", code);
  }

  send(server: string, text: string): void {
    this.commands.publish(PREFIX + server, text).catch((error) => this.reconnect(error));
  }

  /** Lets the others take this server's rooms at once. */
  async resign(): Promise<void> {
    await this.commands.zrem(SERVERS, this.lastName);
  }

  /** For a command that failed: nobody knows whether it was carried out. */
  reconnect(error: Error): void {
    this.goDown(error.message);
    for (const connection of [this.commands, this.inbox]) {
      if (connection.status === "ready" && !this.isClosed) connection.disconnect(true);
    }
  }

  close(): void {
    this.isClosed = true;
    this.name = null;
    this.commands.disconnect();
    this.inbox.disconnect();
  }

  private run<T>(script: keyof typeof SCRIPTS, code: string, ...rest: string[]): Promise<T> {
    const scripts = this.commands as unknown as Record<typeof script, (...args: string[]) => Promise<T>>;
    return scripts[script](SERVERS, roomKey(code), this.lastName, ...rest);
  }

  private async register(): Promise<void> {
    if (this.commands.status !== "ready" || this.inbox.status !== "ready") return;
    const resigned = this.resign(), name = this.lastName = randomId();
    await Promise.all([resigned, this.inbox.subscribe(PREFIX + name)]);
    await this.beat();
    if (name !== this.lastName || this.isClosed) return;
    this.name = name;
    this.hasComplained = false;
    this.log("Rooms are shared through ROOMS_URL.");
    this.listener.onUp();
  }

  private goDown(cause: string): void {
    if (this.isClosed) return;
    if (!this.hasComplained) this.log(`ROOMS_URL cannot be reached, and will be tried again: ${cause}`);
    this.hasComplained = true;
    if (this.name === null) return;
    this.name = null;
    this.listener.onDown();
  }
}

function roomKey(code: string): string {
  return `${PREFIX}room:${code}`;
}
