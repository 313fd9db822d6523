import { cleanText } from "../../lib/protocol/names.ts";
import { noSuchLevel } from "../../lib/server/levels.ts";
import { listReports } from "../../lib/server/reports.ts";
import { noSuchRun } from "../../lib/server/scores.ts";
import { SetupError } from "../../lib/server/settings.ts";
import { keys } from "../../lib/server/store/keys.ts";
import { findLevel } from "../../lib/server/store/levels.ts";
import {
  dismissReports,
  eraseLevel,
  erasePlayer,
  eraseRun,
  setLevelHidden,
  setPlayerHidden,
  setRunHidden,
} from "../../lib/server/store/moderation.ts";
import type { Run, SharedLevel } from "../../lib/server/store/records.ts";
import { findRun, scanRecordedRuns, tagOf } from "../../lib/server/store/runs.ts";
import type { Store } from "../../lib/server/store/store.ts";

export const ACTIONS = ["hide", "restore", "erase", "dismiss"] as const;
export const TARGETS = ["run", "player", "level"] as const;
type Action = typeof ACTIONS[number];
type Target = typeof TARGETS[number];

const DONE: Record<Action, string> = { hide: "Hid", restore: "Restored", erase: "Erased", dismiss: "Dismissed" };

/** Text is cleaned as it arrives, and again here because an import may have brought it from anywhere. */
function quote(text: string): string {
  return JSON.stringify(cleanText(text));
}

function describePlayer(run: Run): string {
  return `player ${quote(run.name)} #${tagOf(run)}`;
}

function describeRun(run: Run): string {
  return `run ${run.id}: ${run.score} on ${run.course}, ${run.difficulty}, by ${describePlayer(run)}`;
}

function describeLevel({ id, name, author }: SharedLevel): string {
  return `level ${id}: ${quote(name)} by ${quote(author)}`;
}

export async function printReports(store: Store): Promise<void> {
  const groups = await listReports(store);
  if (groups.length === 0) console.log("There are no reports.");
  for (const reports of groups) {
    const [{ kind, id }] = reports;
    const target = kind === "run" ? await findRun(store, id) : await findLevel(store, id);
    console.log(!target ? `${kind} ${id}: erased` : "score" in target ? describeRun(target) : describeLevel(target));
    for (const { at, reason } of reports) {
      console.log(`  ${new Date(at).toISOString().slice(0, 10)} ${reason ? quote(reason) : "no reason given"}`);
    }
  }
}

export async function printHidden(store: Store): Promise<void> {
  let found = 0;
  const print = (line: string): void => {
    found++;
    console.log(line);
  };
  for await (const { value: level } of store.scan<SharedLevel>(keys.levels)) {
    if (level.hidden) print(describeLevel(level));
  }
  for await (const { run } of scanRecordedRuns(store)) {
    if (run.hidden) print(describeRun(run) + (run.hidden === "player" ? ", who is hidden" : ""));
  }
  if (found === 0) console.log("Nothing is hidden.");
}

export async function moderate(store: Store, action: Action, target: Target, idOrLink: string): Promise<void> {
  const id = URL.parse(idOrLink)?.pathname.split("/").at(-1) ?? idOrLink;
  const act = action === "dismiss" ? dismiss : target === "level" ? moderateLevel : moderateRun;
  console.log(`${DONE[action]} ${await act(store, id, action, target)}.`);
}

async function dismiss(store: Store, id: string, _action: Action, target: Target): Promise<string> {
  if (target === "player") throw new SetupError("Reports are about runs and levels. Use `dismiss run ID`.");
  const count = await dismissReports(store, target, id);
  if (count === 0) throw new SetupError(`There are no reports about that ${target}.`);
  return `${count} ${count === 1 ? "report" : "reports"}`;
}

async function moderateLevel(store: Store, id: string, action: Action): Promise<string> {
  const level = await findLevel(store, id);
  if (!level) throw noSuchLevel();
  await (action === "erase" ? eraseLevel(store, id) : setLevelHidden(store, id, action === "hide"));
  return describeLevel(level);
}

async function moderateRun(store: Store, id: string, action: Action, target: Target): Promise<string> {
  const run = await findRun(store, id);
  if (!run) throw noSuchRun();
  if (target === "player") {
    await (action === "erase" ? erasePlayer(store, run) : setPlayerHidden(store, run, action === "hide"));
    return describePlayer(run);
  }
  await (action === "erase" ? eraseRun(store, run) : setRunHidden(store, run, action === "hide"));
  const stillHidden = action === "restore" && (await findRun(store, id))?.hidden;
  return describeRun(run) + (stillHidden ? ". It stays out of sight until its player is restored" : "");
}
