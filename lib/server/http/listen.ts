import { lstat, rm } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { type Settings, SetupError } from "../settings.ts";

type Server = Deno.HttpServer<Deno.NetAddr>;

/** How long requests in flight get to finish. A stalled client would otherwise keep the process for ever. */
const SHUTDOWN_MS = 20_000;
/** Deno Deploy kills the process 5 s after its signal. */
const DEPLOY_SHUTDOWN_MS = 4000;

const stop = new AbortController();
/** Aborted once the process has been asked to stop. */
export const stopping: AbortSignal = stop.signal;

/** A server that was killed leaves its unix socket behind, and nothing can listen there until it is gone. */
export async function removeDeadSocket(): Promise<void> {
  const path = Deno.env.get("DENO_SERVE_ADDRESS")?.match(/^unix:(.+)/)?.[1];
  if (!path || !(await lstat(path).catch(() => null))?.isSocket()) return;
  try {
    (await Deno.connect({ transport: "unix", path })).close();
  } catch (error) {
    if (error instanceof Deno.errors.ConnectionRefused) await rm(path, { force: true });
  }
}

export function listen({ host, port, onDeploy }: Settings, handler: Deno.ServeHandler): Server {
  const serve = (hostname?: string): Server => Deno.serve({ hostname, port, onListen() {} }, handler);
  try {
    // Deno's own default is IPv4 alone. "::" takes both kinds, except on Windows or where there is no IPv6.
    if (host || onDeploy || Deno.build.os === "windows") return serve(host);
    try {
      return serve("::");
    } catch (error) {
      if (error instanceof Deno.errors.AddrInUse) throw error;
      return serve();
    }
  } catch (error) {
    const override = Deno.env.get("DENO_SERVE_ADDRESS");
    if (override) {
      throw new SetupError(`Cannot listen on ${override}: ${(error as Error).message}. Check DENO_SERVE_ADDRESS.`);
    }
    throw new SetupError(
      error instanceof Deno.errors.AddrInUse
        ? `Port ${port} is already in use. Stop what is using it, or set PORT to another.`
        : `Cannot listen on ${host ?? "all addresses"}, port ${port}: ${
          (error as Error).message
        }. Check HOST and PORT.`,
    );
  }
}

/** DENO_SERVE_ADDRESS overrides the host and port, and may name a socket that has neither. */
export function describeAddress({ addr }: Deno.HttpServer<Deno.Addr>): string {
  if ("path" in addr) return `unix:${addr.path}`;
  if ("cid" in addr) return `vsock:${addr.cid}:${addr.port}`;
  const { hostname, port } = addr;
  if (hostname === "::" || hostname === "0.0.0.0") return `http://localhost:${port}/ and all other addresses`;
  return `http://${hostname.includes(":") ? `[${hostname}]` : hostname}:${port}/`;
}

/** Resolves once a signal has asked the server to stop, `windUp` is done, and so is what was in flight. */
export async function untilStopped(
  server: Server,
  { onDeploy }: Settings,
  windUp: () => Promise<void> | undefined,
): Promise<void> {
  const signals: Deno.Signal[] = Deno.build.os === "windows" ? ["SIGINT", "SIGBREAK"] : ["SIGINT", "SIGTERM"];
  // The listeners stay, because Ctrl+C arrives twice: from the terminal, and again from `deno task`.
  await new Promise<void>((resolve) => signals.forEach((signal) => Deno.addSignalListener(signal, resolve)));
  stop.abort();
  const finished = Promise.resolve(windUp()).then(() => server.shutdown());
  await Promise.race([finished, sleep(onDeploy ? DEPLOY_SHUTDOWN_MS : SHUTDOWN_MS)]);
}
