// One page's socket. It checks and limits what comes in, looks up what that names, and passes it to the room.
// What the room then sends is charged to the page's address. When that runs low, commands wait and sticks go on.
import { setTimeout as sleep } from "node:timers/promises";
import * as v from "valibot";
import type { WebSocket } from "ws";
import { BOT_IDS } from "../../bot/seats/roster.ts";
import { STICKS } from "../../engine/replay/format.ts";
import { MAX_TICKS, MODES } from "../../mod.ts";
import { buildManifest } from "../../plumbing/http/assets.ts";
import { inLanguage, language } from "../../plumbing/messages/current.ts";
import { type MessageKey, t } from "../../plumbing/messages/mod.ts";
import { digest, randomId } from "../../plumbing/server/digest.ts";
import { overLimit, Refusal } from "../../plumbing/server/refusal.ts";
import { COUNT, KEY_PART } from "../../plumbing/server/schemas.ts";
import {
  ALIVE_MS,
  type Closed,
  type Hello,
  MOST_SEATS,
  type PageMessage,
  type RoomKind,
  type RoomMessage,
  type StickMessage,
} from "../room-protocol.ts";
import { roomLimits, Sponsor } from "./limits.ts";
import { type Asker, findIdentity, findRoom, findRoomCourse, requireRooms } from "./look-up.ts";
import { closed, type Peer, type Stay } from "./rooms.ts";

/** What a message other than a stick counts as, in sticks. */
const COMMAND_COST = 10;
/** The part of an address's output that commands leave for its sticks. */
const OUTPUT_RESERVE_BYTES = 8 * 1024 * 1024;
const OUTPUT_POLL_MS = 100;
const MOST_WAITING_COMMANDS = 50;
/** More than the longest match takes to send. A page that leaves this much unread is dropped. */
const MOST_UNREAD_BYTES = 256 * 1024;
/** A page that has said nothing through so many of the server's `alive` messages has gone. */
const MOST_SILENT_ROUNDS = 3;
/** Messages may still be on their way when a socket begins to close. After this many, it is not read any more. */
const MOST_LATE_MESSAGES = 100;

type Command = Exclude<PageMessage, StickMessage | { type: "alive" }>;

export class Connection implements Peer {
  private readonly id = randomId();
  private readonly timer = setInterval(() => this.keepAlive(), ALIVE_MS);
  private stay: Stay | null = null;
  private kind?: RoomKind;
  private isGreeted = false;
  private isClosed = false;
  private silentRounds = 0;
  private lateMessages = 0;
  /** What has not been taken from the rate limits yet. That is done for ten sticks at a time. */
  private uncountedCost = 0;
  /** Commands take turns, since some have to wait for the store. */
  private commands = Promise.resolve();
  private waitingCommands = 0;

  constructor(
    private readonly socket: WebSocket,
    private readonly code: string,
    private readonly asker: Asker,
    private readonly log: (line: string) => void,
  ) {
    // A socket's events come outside the request that opened it, but its refusals are to be in that request's language.
    const tag = language();
    socket
      .on("message", (data, isBinary) => inLanguage(tag, () => this.onMessage(isBinary ? data : data.toString())))
      .on("ping", () => inLanguage(tag, () => this.onControlFrame()))
      .on("pong", () => inLanguage(tag, () => this.onControlFrame()))
      .on("error", () => this.hangUp())
      .on("close", () => this.hangUp());
  }

  readonly send = (text: string): void => {
    if (this.isClosed) return;
    this.socket.send(text);
    if (this.socket.bufferedAmount > MOST_UNREAD_BYTES) this.hangUp();
  };

  charge(bytes: number): void {
    const { limits, address } = this.asker;
    limits.of(roomLimits).socketOutput.spend(address, bytes);
  }

  close(why: Closed): void {
    this.sendMessage(why);
    this.hangUp();
  }

  private onMessage(data: unknown): void {
    if (this.isClosed) return this.ignore();
    this.silentRounds = 0;
    try {
      const message = parseMessage(data);
      if (!this.isGreeted && (Array.isArray(message) || message.type !== "hello")) {
        throw badMessage("together:messageBeforeHello");
      }
      this.isGreeted = true;
      this.count(Array.isArray(message) ? 1 : COMMAND_COST);
      if (Array.isArray(message)) this.steer(message);
      else if (message.type !== "alive") this.enqueue(message);
    } catch (error) {
      this.refuse(error);
    }
  }

  /** A page sends no pings, but a proxy may. */
  private onControlFrame(): void {
    if (this.isClosed) return this.ignore();
    try {
      this.count(1);
    } catch (error) {
      this.refuse(error);
    }
  }

  private ignore(): void {
    if (++this.lateMessages > MOST_LATE_MESSAGES) this.socket.pause();
  }

  /** The socket has closed, or is to. */
  private hangUp(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    clearInterval(this.timer);
    this.socket.close();
    // This may be in the middle of a room's sending, which its members must not change under.
    queueMicrotask(() => this.stay?.end());
  }

  private count(cost: number): void {
    const { limits, address } = this.asker;
    this.uncountedCost += cost;
    if (this.uncountedCost < COMMAND_COST) return;
    limits.of(roomLimits).socketMessages.take(this.id, this.uncountedCost);
    limits.of(roomLimits).addressMessages.take(address, this.uncountedCost);
    this.uncountedCost = 0;
  }

  private get outputLeft(): number {
    const { limits, address } = this.asker;
    return limits.of(roomLimits).socketOutput.left(address);
  }

  /** A stick that is dropped does no lasting harm, since a page sends its stick again twice a second. */
  private steer(stick: StickMessage): void {
    if (this.outputLeft > 0) this.stay?.receive(stick);
  }

  private enqueue(message: Command): void {
    if (++this.waitingCommands > MOST_WAITING_COMMANDS) throw overLimit("together:tooManyCommandsWaiting");
    this.commands = this.commands
      .then(() => this.runCommand(message))
      .catch((error) => this.refuse(error))
      .finally(() => this.waitingCommands--);
  }

  private async runCommand(message: Command): Promise<void> {
    while (!this.isClosed && this.outputLeft < OUTPUT_RESERVE_BYTES) await sleep(OUTPUT_POLL_MS);
    if (this.isClosed) return;
    if (message.type === "hello") return await this.enter(message);
    const { asker, stay } = this;
    try {
      if (message.type === "course") {
        stay?.receive({ type: "course", course: await findRoomCourse(asker, message.course) });
      } else if (message.type === "player") {
        stay?.receive({ type: "player", identity: await findIdentity(asker, message.player, this.kind) });
      } else stay?.receive(message);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.sendMessage({ type: "refusal", message: error.message });
    }
  }

  private async enter({ build, token, player, away, role }: Hello): Promise<void> {
    const { asker } = this;
    if (this.stay) throw badMessage("together:messageHelloAgain");
    if (build !== buildManifest().id) return this.close(closed("old_build"));
    const { code, kind } = await findRoom(asker, this.code);
    this.kind = kind;
    // A failed look-up keeps nobody out. An unknown player joins as a guest, and if the store is down a member
    // stays who they were.
    const identity = await findIdentity(asker, player, kind).catch((error) => error.status === 503 ? undefined : null);
    if (this.isClosed) return;
    const address = digest("address", `${code} ${asker.address}`, 12);
    const visitor = { token: digest("tab", token, 24), browser: asker.browser, address, identity, away, role };
    this.stay = await requireRooms(asker).join(code, visitor, this, new Sponsor(asker.limits, asker.address));
    if (this.isClosed) this.stay?.end();
  }

  private refuse(error: unknown): void {
    if (!(error instanceof Refusal)) {
      this.log(`A socket was closed by a fault: ${(error as Error).stack}`);
      return this.close(closed("refused"));
    }
    if (error.code === "not_found") return this.close(closed("not_found"));
    this.close(closed(error.status === 429 || error.status === 503 ? "retry" : "refused", error.message));
  }

  private keepAlive(): void {
    if (!this.isGreeted || ++this.silentRounds > MOST_SILENT_ROUNDS) return this.hangUp();
    this.sendMessage({ type: "alive" });
  }

  private sendMessage(message: RoomMessage): void {
    this.send(JSON.stringify(message));
  }
}

const BOT = v.picklist(BOT_IDS);

const OBJECT_MESSAGE = v.variant("type", [
  v.object({
    type: v.literal("hello"),
    build: KEY_PART,
    token: v.pipe(KEY_PART, v.minLength(16)),
    player: v.nullish(KEY_PART),
    away: v.boolean(),
    role: v.optional(v.union([v.literal("screen"), v.object({ kind: v.picklist(["keys", "pad"]), index: COUNT })])),
  }),
  v.object({ type: v.picklist(["stand", "leave", "loaded", "resync", "alive", "proceed", "stop", "close"]) }),
  v.object({ type: v.literal("ready"), ready: v.boolean() }),
  v.object({ type: v.literal("away"), away: v.boolean() }),
  v.object({ type: v.literal("player"), player: v.nullable(KEY_PART) }),
  v.object({ type: v.literal("mode"), mode: v.picklist(MODES) }),
  v.object({ type: v.literal("course"), course: KEY_PART }),
  v.object({ type: v.literal("addBot"), strength: BOT }),
  v.object({ type: v.literal("setBot"), seat: v.pipe(COUNT, v.ltValue(MOST_SEATS)), strength: v.nullable(BOT) }),
  v.object({ type: v.picklist(["remove", "readmit"]), member: COUNT }),
  v.object({ type: v.literal("lock"), locked: v.boolean() }),
  v.object({ type: v.literal("options"), mode: v.nullable(v.picklist(MODES)), hasBots: v.boolean() }),
]);

function isBelow(value: unknown, limit: number): boolean {
  return Number.isInteger(value) && value as number >= 0 && value as number < limit;
}

function badMessage(message: MessageKey, values?: { field: string }): Refusal {
  return new Refusal("bad_request", t(message, values));
}

/** Checks a page's message, and throws a Refusal if it is not one that the protocol has. */
export function parseMessage(data: unknown): PageMessage {
  if (typeof data !== "string") throw badMessage("together:messageNotText");
  let json: unknown;
  try {
    json = JSON.parse(data);
  } catch {
    throw badMessage("together:messageNotJson");
  }
  // Nearly every message is a stick, so those do without a schema.
  if (Array.isArray(json)) {
    if (json.length === 2 && isBelow(json[0], MAX_TICKS) && isBelow(json[1], STICKS.length)) {
      return json as StickMessage;
    }
    throw badMessage("together:messageNotStick");
  }
  const result = v.safeParse(OBJECT_MESSAGE, json, { abortEarly: true });
  if (result.success) return result.output;
  throw badMessage("together:messageBadField", { field: v.getDotPath(result.issues[0]) ?? "type" });
}
