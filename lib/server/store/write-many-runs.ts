// Rows for many runs at once, for imports and migrations. Nothing that is read here is checked: no server writes to a store
// during either, and each has a guard on all of its commits.
import { Counters } from "./counters.ts";
import { keys, type Leaderboard } from "./keys.ts";
import { leaderboardsOf } from "./leaderboards.ts";
import type { Operation } from "./operation.ts";
import { isBetterRun } from "./order.ts";
import type { Run } from "./records.ts";
import type { Store } from "./store.ts";
import { isCounted, stageRow } from "./write-runs.ts";

/** A run that may take its player's row on a leaderboard. */
export interface Contender {
  leaderboard: Leaderboard;
  run: Run;
}

/** The best of these runs for each player and leaderboard, with those whose rows lie close together side by side. */
export function contendersAmong(runs: Run[]): Contender[] {
  const contenders = new Map<string, Contender>();
  for (const run of runs.filter(isCounted)) {
    for (const leaderboard of leaderboardsOf(run)) {
      const name = keys.best(run.player, leaderboard).join(" "), rival = contenders.get(name);
      if (!rival || isBetterRun(run, rival.run)) contenders.set(name, { leaderboard, run });
    }
  }
  const byScore = [...contenders.values()].sort((a, b) => b.run.score - a.run.score);
  return [...Map.groupBy(byScore, ({ leaderboard }) => keys.rows(leaderboard).join(" ")).values()].flat();
}

/** Gives each its player's row if it beats the run that has it. Doing so a second time changes nothing. */
export async function stageContenders(store: Store, operation: Operation, contenders: Contender[]): Promise<void> {
  const rows = await store.entries<Run>(contenders.map(({ leaderboard, run }) => keys.best(run.player, leaderboard)));
  const counters = new Counters();
  for (const [i, { leaderboard, run }] of contenders.entries()) {
    const row = rows[i].value;
    if (!row || isBetterRun(run, row)) stageRow(operation, counters, leaderboard, row, run);
  }
  counters.stage(operation);
}
