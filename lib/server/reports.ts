import type { ReportRequest } from "../protocol/api.ts";
import { MAX_REASON_LENGTH } from "../protocol/limits.ts";
import { isId } from "./digest.ts";
import { noSuchLevel } from "./levels.ts";
import { noSuchRun } from "./scores.ts";
import { keys } from "./store/keys.ts";
import type { Report, Run, SharedLevel } from "./store/records.ts";
import type { Store } from "./store/store.ts";
import { vetText } from "./vetting.ts";

/** A browser's second report of the same thing replaces its first. */
export function addReport(store: Store, { kind, id, reason = "" }: ReportRequest, reporter: string): Promise<void> {
  const cleanReason = reason.trim() && vetText("The reason", reason, MAX_REASON_LENGTH, "bad_request");
  return store.transact(async (operation) => {
    const target = isId(id) ? await store.get<Run | SharedLevel>(keys[kind](id)) : null;
    if (!target?.value || target.value.hidden) throw kind === "run" ? noSuchRun() : noSuchLevel();
    const report: Report = { kind, id, reporter, reason: cleanReason, at: store.now() };
    operation.check(target).set(keys.report(kind, id, reporter), report);
  });
}

/** The reports about each thing, the most reported first. */
export async function listReports(store: Store): Promise<Report[][]> {
  const reports = await Array.fromAsync(store.scan<Report>(keys.reports), ({ value }) => value);
  return [...Map.groupBy(reports, ({ kind, id }) => `${kind} ${id}`).values()].sort((a, b) => b.length - a.length);
}
