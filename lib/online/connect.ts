/** Joins a room over a real socket, which comes back by itself when it is lost. */
import ReconnectingSocket from "partysocket/ws";
import { type ClientOptions, RoomClient } from "./room-client.ts";

/** Spread out, so that the pages of a server that has stopped do not all come back in the same instant. */
const RETRY_MS = 250 + Math.random() * 250;
const LONGEST_RETRY_MS = 3000;
const CONNECT_MS = 10_000;

export interface ConnectOptions extends ClientOptions {
  /** Such as `https://example.org`. */
  origin: string;
  code: string;
  /** Closes the socket. */
  signal: AbortSignal;
  /** In place of the browser's own. */
  WebSocket?: unknown;
}

export function connectToRoom(options: ConnectOptions): RoomClient {
  const { origin, code, signal, WebSocket } = options;
  const socket = new ReconnectingSocket(`${origin.replace("http", "ws")}/api/rooms/${code}/socket`, [], {
    WebSocket,
    minReconnectionDelay: RETRY_MS,
    maxReconnectionDelay: LONGEST_RETRY_MS,
    connectionTimeout: CONNECT_MS,
    maxEnqueuedMessages: 0,
  });
  const client = new RoomClient(socket, options);
  socket.onopen = () => client.onOpen();
  socket.onmessage = ({ data }) => client.onText(data);
  socket.onclose = () => client.onClose();
  const timer = setInterval(() => client.checkLine(), 1000);
  signal.addEventListener("abort", () => {
    clearInterval(timer);
    socket.close();
  });
  return client;
}
