/** A real server behind a pretended proxy, so that each request can name its address. */
import { type Difficulty, parseMaze, RULES } from "../../lib/mod.ts";
import { randomId } from "../../lib/server/digest.ts";
import { signTicket } from "../../lib/server/runs/tickets.ts";
import { readMeta } from "../../lib/server/store/meta.ts";
import { openStore } from "../../lib/server/store/open.ts";
import { ENDLESS_MAZE, type LongRun } from "../server/long-runs.ts";
import { seedLevels } from "../server/seed.ts";

export const SEED = 1;
export const SLOW_HUNT: string = Deno.readTextFileSync(new URL("../slow-hunt.txt", import.meta.url));

/** Plain data, so that it can be sent to a worker. */
export interface Site {
  url: string;
  pid: number;
  secret: string;
  /** Courses. */
  endless: string;
  slowHunt: string;
}

export async function prepareStore(kvPath: string): Promise<Omit<Site, "url" | "pid">> {
  const { store } = await openStore({ kvPath, onDeploy: false });
  const [endless, slowHunt] = (await seedLevels(store, [ENDLESS_MAZE, parseMaze(SLOW_HUNT)])).map((id) =>
    `level-${id}`
  );
  const { secret } = await readMeta(store);
  store.close();
  return { secret, endless, slowHunt };
}

let submissions = 0;

/**
 * On a bot's ticket, since only bots may send the same moves as each other. Each is a little shorter than the last, or
 * the server would remember its result.
 */
export function submission(site: Site, run: LongRun, course = "classic", difficulty: Difficulty = "arcade"): object {
  const start = { seed: SEED, rules: RULES, issuedAt: Date.now() - 9 * 3_600_000 };
  const ticket = signTicket(
    { id: randomId(), browser: randomId(), course, difficulty, league: "bots", ...start },
    site.secret,
  );
  return { ticket, name: "Ada", ...run, ticks: run.ticks - submissions++ % 1000 };
}

export interface Answer {
  status: number;
  text: string;
  ms: number;
}

/** A POST if there is a body. */
export async function send(
  site: Site,
  from: string,
  path: string,
  body?: object,
  signal?: AbortSignal,
): Promise<Answer> {
  const start = performance.now();
  const response = await fetch(site.url + path, {
    method: body ? "POST" : "GET",
    headers: { "Content-Type": "application/json", "X-Forwarded-For": from },
    body: body && JSON.stringify(body),
    signal,
  });
  return { status: response.status, text: await response.text(), ms: performance.now() - start };
}
