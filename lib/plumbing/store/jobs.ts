// A change that takes many commits is a job. The commit that makes the change take effect also records the job, which
// stays on record until some server has done the rest: see job-queues.ts.
import * as v from "valibot";
import { ID } from "../server/schemas.ts";
import type { Feature } from "./feature.ts";
import { key, under } from "./key.ts";
import type { Operation } from "./operation.ts";
import { type RecordOf, type RecordType, recordType, scanValues } from "./record-types.ts";
import type { Store } from "./store.ts";

export interface Job {
  /** A queue is in the alphabetical order of its kinds: erasures, then "hideOrRestore", "merge" and "move". */
  kind: string;
  /** The id of the player, level or club in whose queue the job waits. */
  subject: string;
  /** A mark of whoever took the job last. */
  worker?: string;
}

interface JobType<J extends Job = Job> {
  kind: string;
  /** What a job of this type has besides its kind and its subject. */
  fields: v.ObjectEntries;
  /** Set if an import has no need to be told of it, so that exports leave it out. */
  isUnexported?: true;
  /** Where a subject may have several jobs of this type, what tells them apart. */
  idOf?(job: J): string;
  /** A subject whose queue must be emptied before the job begins. */
  waitsFor?(job: J): string;
}

/** Ties the type of the jobs to their fields. */
export function jobType<const E extends v.ObjectEntries>(
  type: JobType<Job & RecordOf<E>> & { fields: E },
): JobType<Job & RecordOf<E>> {
  return type;
}

export interface JobHandler<J extends Job = Job> {
  type: JobType<J>;
  /**
   * It may be cut short after any commit, and is then begun again from the top. So it must walk a list that shrinks as
   * it goes, or pass over what is done. Each commit may have seven checks of its own.
   * Gives the subjects, if any, for which it may have recorded further jobs.
   */
  run(store: Store, job: J): Promise<string[] | void>;
}

export function jobHandler<J extends Job>(type: JobType<J>, run: JobHandler<J>["run"]): JobHandler {
  return { type, run };
}

export function handlerOf({ features }: Store, { kind }: Job): JobHandler {
  const handler = features.flatMap(({ jobs = [] }) => jobs).find(({ type }) => type.kind === kind);
  if (!handler) throw new TypeError(`No feature does jobs of the kind "${kind}".`);
  return handler;
}

export const jobKeys = {
  jobs: key<Job>("job"),
  jobsOf: (subject: string) => key<Job>("job", subject),
  jobsOfType: <J extends Job>(subject: string, type: JobType<J>) => key<J>("job", subject, type.kind),
};

/** One that is on record already is replaced, and begins again. */
export function stageJob<J extends Job>(operation: Operation, type: JobType<J>, fields: Omit<J, "kind">): void {
  const job = { kind: type.kind, ...fields } as J;
  const prefix = jobKeys.jobsOfType(job.subject, type);
  operation.set(type.idOf ? under(prefix, type.idOf(job)) : prefix, job);
}

/** The export's lines for jobs that are unfinished. An import finishes them. */
export function jobRecordType(features: Feature[]): RecordType {
  const types = features.flatMap(({ jobs = [] }) => jobs).map(({ type }) => type);
  const exported = types.filter(({ isUnexported }) => !isUnexported);
  const schemas = exported.map(({ kind, fields }) => v.object({ ...fields, subject: ID, kind: v.literal(kind) }));
  const schema = v.variant("kind", schemas);
  return recordType({
    type: "job",
    fields: { job: schema },
    async *read(store) {
      for await (const { worker: _, ...job } of scanValues(store, jobKeys.jobs)) {
        if (v.is(schema, job)) yield { job };
      }
    },
    stage(store, operation, records) {
      for (const { job } of records) stageJob(operation, handlerOf(store, job).type, job);
    },
  });
}
