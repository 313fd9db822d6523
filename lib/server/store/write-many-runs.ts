// Many runs at once, for imports and migrations. Nothing that is read here is checked: no server writes to a store
// during either, and each has a guard on all of its commits.
import type { Counters } from "./counters.ts";
import { keys, type Leaderboard } from "./keys.ts";
import { leaderboardsOf } from "./leaderboards.ts";
import type { Operation } from "./operation.ts";
import { isBetterRun } from "./order.ts";
import type { Run } from "./records.ts";
import type { Store } from "./store.ts";
import { counts, stageRow, stageRun } from "./write-runs.ts";

/** Writes the records, lists and rows of runs that are in none yet. Inputs and counts of plays are the caller's. */
export async function stageManyRuns(
  store: Store,
  operation: Operation,
  counters: Counters,
  runs: Run[],
): Promise<void> {
  const contenders = new Map<string, { key: Deno.KvKey; leaderboard: Leaderboard; run: Run }>();
  for (const run of runs) {
    stageRun(operation, run);
    for (const leaderboard of counts(run) ? leaderboardsOf(run) : []) {
      const key = keys.best(run.player, leaderboard);
      const name = key.join("\n"), rival = contenders.get(name);
      if (!rival || isBetterRun(run, rival.run)) contenders.set(name, { key, leaderboard, run });
    }
  }

  const rows = await store.entries<Run>([...contenders.values()].map(({ key }) => key));
  for (const [i, { leaderboard, run }] of [...contenders.values()].entries()) {
    const row = rows[i].value;
    if (!row || isBetterRun(run, row)) stageRow(operation, counters, leaderboard, row, run);
  }
}
