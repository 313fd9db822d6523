// How often each built-in maze has been played and cleared. A published level keeps these in its own record.
import { builtInLevel } from "../../maze/levels/mod.ts";
import { keys } from "./keys.ts";
import type { Operation } from "./operation.ts";
import type { Run } from "./records.ts";
import type { Store } from "./store.ts";

export interface Tally {
  plays: number;
  clears: number;
}

/** Counts a run in or, with a negative change, out. Classic goes on after its maze is cleared, and so is rarely won. */
export function stageTally(operation: Operation, { course, won, board }: Run, change: number): void {
  if (change === 0 || !builtInLevel(course.replace(/^level-/, ""))) return;
  operation.add(keys.tally(course, "plays"), change);
  if (won || (course === "classic" && board > 1)) operation.add(keys.tally(course, "clears"), change);
}

export async function readTally(store: Store, course: string): Promise<Tally> {
  const [plays, clears] = await store.getMany<number[]>([keys.tally(course, "plays"), keys.tally(course, "clears")]);
  return { plays: plays.value ?? 0, clears: clears.value ?? 0 };
}
