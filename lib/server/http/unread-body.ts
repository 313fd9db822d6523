// A request may be answered before its body has come, as when it is refused. Many clients read nothing until they have
// sent it all, and would meet a reset in place of the answer if the connection were closed. So the rest is read first.
import { Socket } from "node:net";
import { clearTimeout, setTimeout } from "node:timers";
import { setTimeout as sleep } from "node:timers/promises";

/** For all connections together. Any faster, and a flood of refused bodies would fill memory and hold others up. */
const BYTES_PER_MS = 16 * 1024;
/** As long as nginx waits. */
const PATIENCE_MS = 30_000;

let nextReadAt = 0;

export async function dropUnreadBody(stream: Socket, chunks: AsyncIterable<Uint8Array>): Promise<void> {
  const timer = setTimeout(() => stream.destroy(), PATIENCE_MS).unref();
  // This is what node:http calls after a connection's last answer. For now, it must close only our half.
  stream.destroySoon = () => void stream.end();
  try {
    for await (const { length } of chunks) {
      const now = performance.now();
      nextReadAt = Math.max(nextReadAt, now) + length / BYTES_PER_MS;
      await sleep(nextReadAt - now);
    }
  } catch {
    // The client has gone.
  }
  clearTimeout(timer);
  stream.destroySoon = Socket.prototype.destroySoon;
  if (stream.writableEnded) stream.destroySoon();
}
