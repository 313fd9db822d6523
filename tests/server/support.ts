/** What the server's tests share. */
import assert from "node:assert/strict";
import { ERROR_STATUS, type LeaderboardEntry } from "../../lib/protocol/api.ts";
import { randomId } from "../../lib/server/digest.ts";
import { openStore } from "../../lib/server/store/open.ts";
import { changeRun } from "../../lib/server/store/write-runs.ts";
import { runDeno } from "../support/server.ts";

/** The hero clears it by going right, and the ghost is too far away to matter. */
export function corridor(header = "") {
  return `${header}\n${"#".repeat(30)}\n#P...${" ".repeat(23)}G#\n${"#".repeat(30)}\n`;
}

export const WIN = { ticks: 3000, inputs: "0R" };

/** Three runs on classic, each scoring more than the last. */
export const [LOW, MIDDLE, HIGH] = [1, 280, 330].map((ticks) => ({ ticks, inputs: "0L" }));

export function assertRefused(answer, code, message = /./) {
  assert.equal(answer.body?.error?.code, code, answer.text);
  assert.equal(answer.status, ERROR_STATUS[code]);
  assert.match(answer.body.error.message, message);
}

export function assertExactRanks(entries: LeaderboardEntry[]) {
  const scanned = entries.map(({ score }) => 1 + entries.filter((other) => other.score > score).length);
  assert.deepEqual(entries.map(({ rank }) => rank), scanned);
}

export function admin(kvPath, args, input = "") {
  return runDeno({ KV_PATH: kvPath }, ["task", "--quiet", "admin", ...args], input);
}

/** Every key and value, with counters that have fallen to zero left out. */
export async function dump(store) {
  const entries = await Array.fromAsync(store.scan([]), ({ key, value }) => ({ key, value }));
  return entries.filter(({ value }) => value !== 0);
}

/** A run's record, for tests of the store that want any score they like. */
function madeUpRun(fields = {}) {
  const settings = { course: "classic", difficulty: "arcade", seed: 1, rules: 1 };
  const outcome = { score: 0, ticks: 1, board: 1, won: false, at: Date.now(), hidden: null };
  return { id: randomId(), owner: "browser", name: "Ada", ...settings, ...outcome, ...fields };
}

export async function storeRun(store, fields, inputs = "") {
  const run = madeUpRun(fields);
  await changeRun(store, run, () => run, inputs);
  return run;
}

export async function memoryStore(now?) {
  const { store } = await openStore({ kvPath: ":memory:", onDeploy: false }, now);
  return Object.assign(store, { [Symbol.dispose]: () => store.close() });
}
