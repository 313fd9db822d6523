// What a feature declares, in its server/feature.ts, to join the store. lib/features.ts lists the features, and a store
// is opened with that list. Exports, imports, jobs, merges, erasures and moderation all work from it.
import type { Refusal } from "../server/refusal.ts";
import type { JobHandler } from "./jobs.ts";
import type { Entry } from "./key.ts";
import type { RecordType } from "./record-types.ts";
import type { Store } from "./store.ts";

export interface Feature {
  parts?: Part[];
  jobs?: JobHandler[];
  moderated?: Moderated[];
  /** What it does when a feature below it calls a hook. */
  hooks?: HookHandler[];
}

/** One kind of thing that the store keeps, with all that must happen to it when a player or the store moves. */
export interface Part {
  /** Its key in a player's download. */
  name: string;
  /** Its lines in an export. */
  records: RecordType[];
  /** What a player is given of it when they ask for everything. */
  download?(store: Store, player: string): AsyncIterable<unknown>;
  /** Set if a player may have thousands. A merge or an erasure then comes to these last. */
  isLong?: true;
  limit?: PlayerLimit;
  /** Gives one player's things to another. This and `erase` run in a job, so they may be cut short and run again. */
  merge?(store: Store, from: string, into: string): Promise<void>;
  /** Gives the subjects, if any, for which it may have recorded further jobs. */
  erase?(store: Store, player: string): Promise<string[] | void>;
}

/** How many things of one kind a player may have. A merge that would exceed it is refused. */
export interface PlayerLimit {
  most: number;
  /** A name for each that a player has. Two with the same name become one in a merge. */
  names(store: Store, player: string): Promise<string[]>;
  refusal(total: number): string;
}

export function partsOf(features: Feature[]): Part[] {
  return features.flatMap(({ parts = [] }) => parts);
}

interface Hideable {
  id: string;
  hidden: boolean | string | null;
}

/** One kind of thing that players can report, and that a moderator can hide, restore and erase. */
export interface Moderated<T extends Hideable = Hideable> {
  kind: string;
  /** The thing, hidden or not. */
  find(store: Store, id: string): Promise<Entry<T> | null>;
  scan(store: Store): AsyncIterable<T>;
  /** The answer to a report about one that is missing or hidden. */
  missing(): Refusal;
  /** Refuses a browser that may not see the thing, and so may not report it. */
  checkAccess?(store: Store, id: string, browser: string): Promise<unknown>;
  /** A line for the moderator. It names the thing's player or owner, so that a report leads to them. */
  describe(store: Store, thing: T): Promise<string>;
  /** Gives the words for what it has acted on. */
  moderate(store: Store, id: string, action: "hide" | "restore" | "erase"): Promise<string>;
}

/**
 * A point at which a feature tells or asks the features above it, which it may not import. The lower feature declares
 * the hook in its hooks.ts, and a higher one lists `hook.handledBy(...)` in its feature.ts.
 */
export class Hook<Args extends unknown[], Answer = void> {
  handledBy(handle: (store: Store, ...args: Args) => Promise<Answer>): HookHandler<Args, Answer> {
    return { hook: this, handle };
  }

  /** Runs every handler, one after another, in the order of the list of features. */
  async tell(store: Store, ...args: Args): Promise<void> {
    for (const { handle } of this.handlersIn(store)) await handle(store, ...args);
  }

  /** Gives the answer of the hook's only handler. */
  ask(store: Store, ...args: Args): Promise<Answer> {
    const handlers = this.handlersIn(store);
    if (handlers.length !== 1) throw new TypeError(`A hook that is asked needs one handler, not ${handlers.length}.`);
    return handlers[0].handle(store, ...args);
  }

  private handlersIn({ features }: Store): HookHandler<Args, Answer>[] {
    const handlers = features.flatMap(({ hooks = [] }) => hooks);
    return handlers.filter((handler): handler is HookHandler<Args, Answer> => handler.hook === this);
  }
}

interface HookHandler<Args extends unknown[] = unknown[], Answer = unknown> {
  hook: object;
  handle(store: Store, ...args: Args): Promise<Answer>;
}
