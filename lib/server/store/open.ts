import { dirname, resolve } from "node:path";
import { type Settings, SetupError } from "../settings.ts";
import { keys } from "./keys.ts";
import { setUp } from "./meta.ts";
import { inTime, Store, whenUnlocked } from "./store.ts";

type Location = Pick<Settings, "kvPath" | "onDeploy">;

const NO_DATABASE = "On Deno Deploy, attach a KV database to the app, or every score would be lost when it sleeps.";

function isRemote(kvPath: string): boolean {
  return /^https?:\/\//.test(kvPath);
}

export function isFile(kvPath: string): boolean {
  return kvPath !== ":memory:" && !isRemote(kvPath);
}

/** Where the data lives, in words for the host. */
export function describeLocation({ kvPath }: Location): string {
  if (kvPath === undefined) return "the app's database on Deno Deploy";
  if (kvPath === ":memory:") return "memory, to be lost on exit";
  // A URL may hold credentials, and logs travel.
  return isFile(kvPath) ? resolve(kvPath) : kvPath.replace(/(?<=\/\/)[^/]*@|\?.*/g, "");
}

async function openKv({ kvPath, onDeploy }: Location): Promise<Deno.Kv> {
  // Left alone, Deno falls back to a database that lasts no longer than the instance.
  if (onDeploy) Deno.env.set("DENO_KV_REQUIRES_DISTRIBUTED_DATABASE", "error");
  if (onDeploy && kvPath !== undefined && !isRemote(kvPath)) throw new Error("KV_PATH is not a KV Connect URL");
  const file = kvPath && isFile(kvPath) ? resolve(kvPath) : undefined;
  if (file) await Deno.mkdir(dirname(file), { recursive: true });
  return await whenUnlocked(() => inTime(Deno.openKv(file ?? kvPath)));
}

/** Some runtimes give each handle its own empty database in memory, and say nothing. A second handle shows it. */
async function checkLasting(location: Location): Promise<void> {
  using second = await openKv(location);
  if (!(await second.get(keys.meta)).value) throw new Error("what is written to it is not kept");
}

/** Opens the store, and sets it up if it is new. */
export async function openStore(location: Location, now?: () => number): Promise<{ store: Store; isNew: boolean }> {
  let store: Store | undefined;
  try {
    store = new Store(await openKv(location), now);
    const isNew = await setUp(store);
    if (location.kvPath !== ":memory:") await checkLasting(location);
    return { store, isNew };
  } catch (error) {
    store?.close();
    const { message } = ((error as Error).cause ?? error) as Error;
    const advice = location.onDeploy ? NO_DATABASE : "Check KV_PATH.";
    throw error instanceof SetupError
      ? error
      : new SetupError(`Cannot use ${describeLocation(location)}: ${message.replace(/\.$/, "")}. ${advice}`);
  }
}
