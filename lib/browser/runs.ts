/**
 * Runs that are not on the leaderboard yet: unfinished, unnamed, waiting to be sent or refused. Each is stored under its
 * own key, so that tabs cannot overwrite each other's, and leaves only when it lands or the player lets it go.
 */
import { signal } from "@preact/signals";
import type { ScoreAnswer } from "../protocol/api.ts";
import type { Replay } from "../replay/format.ts";
import { type ApiError, request } from "./api.ts";
import { type PastGame, rememberGame } from "./history.ts";
import { forget, keysStarting, load, save } from "./storage.ts";

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 30_000;

export interface Run {
  summary: PastGame;
  replay: Replay;
  /** Null for an unranked game, which is kept only until it is finished. */
  ticket: string | null;
  state: "unfinished" | "finished" | "queued" | "refused" | "landed";
  name?: string;
  /** Why it is still queued, or why it was refused. */
  problem?: string;
  answer?: ScoreAnswer;
  /** Set when the browser would not store it, so that it lasts only as long as the page. */
  unsaved?: boolean;
}

/** The runs that this page knows of, by `summary.at`. */
export const runs = signal<Record<number, Run>>({});

const retries = new Map<number, ReturnType<typeof setTimeout>>();

export function keepRun(run: Run): void {
  const { at } = run.summary;
  if (run.state === "landed") forget(`run.${at}`);
  else run = { ...run, unsaved: !save(`run.${at}`, run) };
  runs.value = { ...runs.peek(), [at]: run };
}

export function dropRun(at: number): void {
  const { [at]: _, ...others } = runs.peek();
  clearTimeout(retries.get(at));
  forget(`run.${at}`);
  runs.value = others;
}

function isPassing({ status, code }: ApiError): boolean {
  // Without a code, the answer came from a proxy and says nothing about the run.
  return !code || status === 425 || status === 429 || status >= 500;
}

async function send(at: number, retryMs = FIRST_RETRY_MS): Promise<void> {
  clearTimeout(retries.get(at));
  const run = runs.peek()[at];
  if (run?.state !== "queued") return;
  const { ticket, name, replay: { ticks, inputs } } = run;
  try {
    const answer = await request<ScoreAnswer>("POST", "/api/scores", { ticket, name, ticks, inputs });
    rememberGame({ ...run.summary, id: answer.id, ranked: true });
    keepRun({ ...run, state: "landed", problem: undefined, answer });
  } catch (caught) {
    if (runs.peek()[at]?.state !== "queued") return;
    const error = caught as ApiError, passing = isPassing(error);
    keepRun({ ...run, state: passing ? "queued" : "refused", problem: error.message });
    const wait = error.retryAfterSeconds * 1000 || retryMs;
    if (passing) retries.set(at, setTimeout(send, wait, at, Math.min(2 * retryMs, LONGEST_RETRY_MS)));
  }
}

/** Queues a run under a name. It is sent until the server takes it or refuses it for good. */
export function submitRun(run: Run, name: string): Promise<void> {
  keepRun({ ...run, name, state: "queued", problem: undefined });
  return send(run.summary.at);
}

function sendQueued(): void {
  for (const at in runs.peek()) send(Number(at));
}

/** Picks up the runs that earlier pages left, and sends those that are queued, now and whenever the network returns. */
export function resumeRuns(): void {
  for (const key of keysStarting("run.")) {
    const run = load<Partial<Run>>(key, {});
    if (typeof run.summary?.at === "number" && typeof run.replay?.inputs === "string") {
      runs.value = { [run.summary.at]: run as Run, ...runs.peek() };
    }
  }
  addEventListener("online", sendQueued);
  sendQueued();
}
