// Every change to a run goes through `changeRun`, which keeps all that is derived from runs in step, in one commit.
import { TICKET_LIFE_MS } from "../../protocol/limits.ts";
import { boardsOf, compareRuns } from "./leaderboards.ts";
import { type Board, keys, runPlace } from "./keys.ts";
import { publishedLevelId } from "./levels.ts";
import type { Operation } from "./operation.ts";
import { stageCount } from "./ranks.ts";
import type { PlayerState, Run, SharedLevel } from "./records.ts";
import { CHUNK_LENGTH, MAX_CHUNKS } from "./runs.ts";
import type { Store } from "./store.ts";
import { stageTally } from "./tallies.ts";
import { stageLevel } from "./write-levels.ts";

/** What a change is decided on. The commit fails, and the change is decided again, if any of it moves meanwhile. */
export interface RunState {
  stored: Run | null;
  /** Whether a run with this id has been erased. */
  spent: boolean;
  playerHidden: boolean;
  /** The published level that the run is on: null if it is gone, undefined on a built-in course. */
  level: SharedLevel | null | undefined;
}

/**
 * Replaces what is stored under `run`'s id with what `decide` gives: a run, null for none, or `stored` to leave it.
 * A new run brings its `inputs`. Gives back what was there before.
 */
export function changeRun(
  store: Store,
  run: Run,
  decide: (state: RunState) => Run | null,
  inputs = "",
): Promise<Run | null> {
  const boards = boardsOf(run);
  const levelId = publishedLevelId(run.course);

  return store.transact(async (operation) => {
    const [[stored, spent, player, ...holders], level] = await Promise.all([
      store.getMany<[Run, number, PlayerState, ...Run[]]>([
        keys.run(run.id),
        keys.spentTicket(run.id),
        keys.player(run),
        ...boards.map((board) => keys.best(board, run)),
      ]),
      levelId ? store.get<SharedLevel>(keys.level(levelId)) : undefined,
    ]);
    const before = stored.value;
    const playerHidden = player.value?.hidden ?? false;
    const after = decide({ stored: before, spent: spent.value !== null, playerHidden, level: level?.value });
    if (after === before) return before;

    // The player's record stands guard for their rows and history too, so those need no checks of their own.
    operation.check(stored, spent, player);
    if (after || await hasOtherRuns(store, run)) operation.set(player.key, { hidden: playerHidden });
    else operation.delete(player.key);

    if (after) stageRun(operation, after, inputs);
    else stageErasure(operation, run, store.now());

    for (const [i, board] of boards.entries()) {
      const holder = holders[i].value;
      if (counts(after)) {
        if (!holder || compareRuns(after, holder) < 0) stageRow(operation, board, holder, after);
      } else if (holder?.id === run.id) stageRow(operation, board, holder, await nextBest(store, board, holder));
    }

    const change = Number(counts(after)) - Number(counts(before));
    stageTally(operation, run, change);
    if (level?.value) {
      const { plays, clears } = level.value;
      stageLevel(operation, level, { ...level.value, plays: plays + change, clears: clears + (run.won ? change : 0) });
      if (after) operation.set(keys.levelRun(level.value.id, run.id), run.id);
      else operation.delete(keys.levelRun(level.value.id, run.id));
    }
    return before;
  }, levelId ?? `${run.owner} ${run.name}`);
}

function counts(run: Run | null): run is Run & { hidden: null } {
  return run !== null && !run.hidden;
}

function stageRun(operation: Operation, run: Run, inputs: string): void {
  operation.set(keys.run(run.id), run).set(keys.historyEntry(run), run);
  for (let start = 0; start < inputs.length; start += CHUNK_LENGTH) {
    operation.set(keys.inputs(run.id, start / CHUNK_LENGTH), inputs.slice(start, start + CHUNK_LENGTH));
  }
}

function stageErasure(operation: Operation, run: Run, now: number): void {
  operation.delete(keys.run(run.id)).delete(keys.historyEntry(run));
  for (let chunk = 0; chunk < MAX_CHUNKS; chunk++) operation.delete(keys.inputs(run.id, chunk));
  stageSpentTicket(operation, run.id, run.at + TICKET_LIFE_MS, now);
}

export function stageSpentTicket(operation: Operation, id: string, until: number, now: number): void {
  if (until > now) operation.set(keys.spentTicket(id), until, { expireIn: Math.ceil(until - now) });
}

/** Hands a player's row on a board from one of their runs to another. */
function stageRow(operation: Operation, board: Board, from: Run | null, to: Run | null): void {
  if (from) {
    operation.delete(keys.row(board, runPlace(from)));
    if (!to) operation.delete(keys.best(board, from));
    stageCount(operation, board, from.score, -1);
  }
  if (to) {
    operation.set(keys.row(board, runPlace(to)), to).set(keys.best(board, to), to);
    stageCount(operation, board, to.score, 1);
  }
}

async function nextBest(store: Store, [course, difficulty, period]: Board, leaving: Run): Promise<Run | null> {
  for await (const { value: run } of store.scan<Run>(keys.history(leaving, course, difficulty))) {
    if (run.id !== leaving.id && counts(run) && boardsOf(run).some((board) => board[2] === period)) return run;
  }
  return null;
}

async function hasOtherRuns(store: Store, run: Run): Promise<boolean> {
  const history = await store.list<Run>({ prefix: keys.history(run) }, 2);
  return history.some(({ value }) => value.id !== run.id);
}
