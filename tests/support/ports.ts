import { randomInt } from "node:crypto";

/**
 * For a program that cannot choose its own port and say which it was, or a server whose port must stay unused once it
 * has stopped. It is below those that the system hands out, which another test's server may be given at any moment.
 */
export function freePort(): number {
  try {
    using listener = Deno.listen({ hostname: "127.0.0.1", port: randomInt(20_000, 32_768) });
    return listener.addr.port;
  } catch (error) {
    if (error instanceof Deno.errors.AddrInUse) return freePort();
    throw error;
  }
}
