// Hiding, restoring and erasing. Each is a series of whole commits, and can be run again if it is cut short.
import type { ReportKind } from "../../protocol/api.ts";
import { keys } from "./keys.ts";
import type { Player, PlayerState, Run } from "./records.ts";
import { findRun } from "./runs.ts";
import type { Store } from "./store.ts";
import { changeLevel } from "./write-levels.ts";
import { changeRun } from "./write-runs.ts";

export function dismissReports(store: Store, kind: ReportKind, id: string): Promise<number> {
  return store.deleteAll(keys.reportsOf(kind, id));
}

/** A run of a hidden player stays hidden with them. */
export async function setRunHidden(store: Store, run: Run, hidden: boolean): Promise<void> {
  await changeRun(store, run, ({ stored, playerHidden }) => {
    return stored && { ...stored, hidden: hidden ? "run" : playerHidden ? "player" : null };
  });
  if (hidden) await dismissReports(store, "run", run.id);
}

export async function eraseRun(store: Store, run: Run): Promise<void> {
  await changeRun(store, run, () => null);
  await dismissReports(store, "run", run.id);
}

/** Worst first, so that the player's row is not handed down through every one of them. */
async function* runsOf(store: Store, player: Player): AsyncGenerator<Run> {
  for await (const { value } of store.scan<Run>(keys.history(player), true)) yield value;
}

/** A hidden player can submit no more runs under that name. */
export async function setPlayerHidden(store: Store, player: Player, hidden: boolean): Promise<void> {
  await store.transact((operation) => operation.set(keys.player(player), { hidden } satisfies PlayerState));
  for await (const run of runsOf(store, player)) {
    await changeRun(store, run, ({ stored }) => {
      return stored && stored.hidden !== "run" ? { ...stored, hidden: hidden ? "player" : null } : stored;
    });
    if (hidden) await dismissReports(store, "run", run.id);
  }
}

export async function erasePlayer(store: Store, player: Player): Promise<void> {
  for await (const run of runsOf(store, player)) await eraseRun(store, run);
}

export async function setLevelHidden(store: Store, id: string, hidden: boolean): Promise<void> {
  await changeLevel(store, id, (level) => level && { ...level, hidden });
  if (hidden) await dismissReports(store, "level", id);
}

/** Its runs go too, since they cannot be watched without it. */
export async function eraseLevel(store: Store, id: string): Promise<void> {
  // Hidden, it takes no new runs while the old ones go.
  await setLevelHidden(store, id, true);
  for await (const { value: runId } of store.scan<string>(keys.levelRuns(id))) {
    const run = await findRun(store, runId);
    if (run) await eraseRun(store, run);
  }
  await changeLevel(store, id, () => null);
}
