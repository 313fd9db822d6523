// Carries stays between servers, when a page's socket is on one and its room on another. All that is said to one
// server in one turn of the event loop goes as one message.
import type { Closed } from "../../protocol/rooms.ts";
import { closed, type Peer, type RoomInput, type Stay } from "./peer.ts";
import type { Visitor } from "./roster.ts";

/** The number is the one that the socket's server gave to the stay. */
type Letter =
  | ["join", number, string, Visitor]
  | ["input", number, RoomInput]
  | ["end", number]
  | ["text", number, string]
  | ["close", number, Closed];

/** What runs between this server and one other. */
interface Route {
  /** Our sockets, in its rooms. */
  peers: Map<number, Peer>;
  /** Its sockets, in our rooms. */
  stays: Map<number, Stay>;
}

export interface RelayServices {
  /** Asks for `takeMessages` to be called soon. */
  onPost(): void;
  /** Joins a room that is held here. */
  join(code: string, visitor: Visitor, peer: Peer): Stay | null;
}

export class Relay {
  private readonly routes = new Map<string, Route>();
  private outbox = new Map<string, Letter[]>();
  private lastId = 0;

  constructor(private readonly services: RelayServices) {}

  /** Joins a room that another server holds. */
  join(server: string, code: string, visitor: Visitor, peer: Peer): Stay {
    const id = ++this.lastId, { peers } = this.routeTo(server);
    peers.set(id, peer);
    this.post(server, ["join", id, code, visitor]);
    return {
      receive: (input) => this.post(server, ["input", id, input]),
      end: () => peers.delete(id) && this.post(server, ["end", id]),
    };
  }

  /** By the server that each is for. */
  takeMessages(from: string): [server: string, text: string][] {
    const { outbox } = this;
    this.outbox = new Map();
    return [...outbox].map(([server, letters]) => [server, JSON.stringify({ from, letters })]);
  }

  receive(text: string): void {
    const { from, letters }: { from: string; letters: Letter[] } = JSON.parse(text);
    const { peers, stays } = this.routeTo(from);
    for (const letter of letters) {
      const id = letter[1];
      switch (letter[0]) {
        case "join": {
          const stay = this.services.join(letter[2], letter[3], this.farPeer(from, id));
          if (stay) stays.set(id, stay);
          break;
        }
        case "input":
          stays.get(id)?.receive(letter[2]);
          break;
        case "end":
          stays.get(id)?.end();
          stays.delete(id);
          break;
        case "text":
          peers.get(id)?.send(letter[2]);
          break;
        case "close":
          peers.get(id)?.close(letter[2]);
      }
    }
  }

  /** Lets go of all that ran through any other server. Its pages connect again, and find their rooms afresh. */
  keepOnly(servers: string[]): void {
    for (const [server, { peers, stays }] of this.routes) {
      if (servers.includes(server)) continue;
      this.routes.delete(server);
      for (const peer of peers.values()) peer.close(closed("retry"));
      for (const [id, stay] of stays) {
        // In case it was only slow.
        this.post(server, ["close", id, closed("retry")]);
        stay.end();
      }
    }
  }

  private farPeer(server: string, id: number): Peer {
    return {
      send: (text) => this.post(server, ["text", id, text]),
      close: (why) => this.post(server, ["close", id, why]),
    };
  }

  private routeTo(server: string): Route {
    if (!this.routes.has(server)) this.routes.set(server, { peers: new Map(), stays: new Map() });
    return this.routes.get(server)!;
  }

  private post(server: string, letter: Letter): void {
    if (!this.outbox.has(server)) this.outbox.set(server, []);
    this.outbox.get(server)!.push(letter);
    this.services.onPost();
  }
}
