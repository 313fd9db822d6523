/**
 * Keeps a player's drafts in step with the server's copies.
 *
 * Beside each draft that has been sent is a link, which says which revision the two sides last agreed on. A side that
 * has moved on from that revision has changed, and a link with no draft is a deletion that the server has yet to hear
 * of. A change on one side is copied to the other, and wins over a deletion. If both have changed, the draft here takes
 * a new id on the server and the server's copy becomes another draft here, so an open draft is never disturbed.
 *
 * Other pages may write while a request is under way, so storage is read afresh after each. Their writes arrive a moment
 * late, so two pages may also do the same work at once, and must end with one draft between them.
 */
import { t } from "../plumbing/messages/mod.ts";
import { fromRecord, toRecord } from "./draft-record.ts";
import { DRAFT_KEYS, draftKey, DraftStore, type KeyValueStorage } from "./draft-store.ts";
import { type Draft, isSameWork, newId, push } from "./draft.ts";
import type { DraftRequest, StoredDraft } from "./protocol.ts";

const LINKS = "linked-draft.";
const MAX_WRITERS = 30;

/**
 * The last revision that each device has written, by the id that the draft has on that device. A page that closes
 * never hears the answer to its last write. This tells its device that the write arrived, even if others followed it.
 */
type Writers = Record<string, string>;

interface Link {
  serverId: string;
  /** What both sides had when they last agreed: the server's name for it, and the draft's own. */
  version: string | null;
  revision: string | null;
  writers?: Writers;
  /** A revision that was sent with no answer, which the server may have or not. */
  sent?: string;
}

/** One player's drafts on the server. A write that is not based on the server's version gives `"changed"`. */
export interface DraftServer {
  list(): Promise<StoredDraft[]>;
  put(id: string, request: DraftRequest): Promise<{ version: string } | "changed">;
  remove(id: string, version: string): Promise<unknown | "changed">;
}

/** The link of a draft whose `revision` is the server's copy. */
function agreedLink({ id, version, content }: StoredDraft, revision: string): Link {
  return { serverId: id, version, revision, writers: (content as Pick<Link, "writers">).writers };
}

/** Records this device's write last, and drops the devices that wrote longest ago. */
function withLatestWrite(writers: Writers, { id, revision }: Draft): Writers {
  const others = Object.entries(writers).filter(([writer]) => writer !== id);
  const all = [...others, [id, revision]];
  return Object.fromEntries(all.slice(-MAX_WRITERS));
}

/** What the server is sent of a draft. The undo history stays on its device. */
function contentOf(draft: Draft, writers: Writers): unknown {
  const present = { ...draft.history.present, beforeResize: null };
  return { ...toRecord({ ...draft, basedOn: null, history: { past: [], present, future: [] } }), writers };
}

/** A draft that has not been published itself learns from another copy what the maze was published as. */
function withPublished(draft: Draft, copy: Draft | null): Draft {
  if (draft.published || !copy?.published) return draft;
  return { ...draft, published: copy.published, series: copy.series, revision: newId() };
}

export class DraftSync {
  readonly #store: DraftStore;

  constructor(readonly storage: KeyValueStorage, readonly server: DraftServer, now?: () => number) {
    this.#store = new DraftStore(storage, now);
  }

  #link(id: string): Link | null {
    const link = this.storage.load<Link | null>(LINKS + id, null);
    return typeof link?.serverId === "string" ? link : null;
  }

  #setLink(id: string, link: Link): boolean {
    return this.storage.save(LINKS + id, link);
  }

  #links(): Map<string, Link> {
    const ids = this.storage.keysStarting(LINKS).map((key) => key.slice(LINKS.length));
    return new Map(ids.filter((id) => this.#link(id)).map((id) => [id, this.#link(id)!]));
  }

  /** Two pages that send a draft at once must give it one id on the server, so a random id is the last resort. */
  #newLink(id: string): Link {
    // The id of a draft from an earlier release may end in a "+", which the server refuses.
    const wanted = id.replaceAll("+", "-");
    const isTaken = [...this.#links().values()].some(({ serverId }) => serverId === wanted);
    return { serverId: isTaken ? newId() : wanted, version: null, revision: null };
  }

  /** Two pages that fetch a draft at once each store it. One copy stays, and so does any that has been worked on. */
  #dropSpareCopies(): void {
    // Every page must keep the same copy. Someone who has deleted one of the two wants the other.
    const stored = new Set(this.storage.keysStarting(DRAFT_KEYS));
    const rank = (id: string): number => stored.has(draftKey(id)) ? 0 : 1;
    const links = [...this.#links()].sort(([a], [b]) => rank(a) - rank(b) || a.localeCompare(b));
    const linked = new Set<string>();
    for (const [id, { serverId, revision }] of links) {
      if (linked.has(serverId)) {
        this.storage.forget(LINKS + id);
        if (this.#store.get(id)?.revision === revision) this.storage.forget(draftKey(id));
      }
      linked.add(serverId);
    }
  }

  #isSent({ id, revision }: Draft): boolean {
    return this.#link(id)?.revision === revision;
  }

  /** Those with work that the server lacks. */
  unsent(): Draft[] {
    return this.#store.list().filter((draft) => !this.#isSent(draft));
  }

  /**
   * The keys of drafts that the server has, and of deleted ones. Remove them in this order, since a link that is left
   * without its draft would delete the draft on the server.
   */
  syncedKeys(): string[] {
    const sent = this.#store.list().filter((draft) => this.#isSent(draft));
    return [...sent.flatMap(({ id }) => [LINKS + id, draftKey(id)]), ...this.#store.deletedKeys()];
  }

  /** The ids of the drafts that have been changed or deleted here. */
  #changedIds(): string[] {
    const deleted = [...this.#links().keys()].filter((id) => !this.#store.get(id));
    return [...this.unsent().map(({ id }) => id), ...deleted];
  }

  /** Takes in what other devices have done. Returns how many drafts had been changed on both sides. */
  async pull(): Promise<number> {
    this.#dropSpareCopies();
    const before = this.#links();
    const listed = await this.server.list();
    let conflicts = 0;
    for (const [id, link] of before) {
      // If another page has moved the link on, the list is older than what it knows.
      if (JSON.stringify(this.#link(id)) !== JSON.stringify(link)) continue;
      const stored = listed.find((each) => each.id === link.serverId);
      if (!stored) this.#followDeletion(id, link);
      else if (stored.version !== link.version && !this.#followChange(id, link, stored)) {
        this.#keepBoth(id, stored);
        conflicts++;
      }
    }
    const known = new Set([...before.values(), ...this.#links().values()].map(({ serverId }) => serverId));
    for (const stored of listed) if (!known.has(stored.id)) this.#download(stored, null);
    return conflicts;
  }

  #followDeletion(id: string, link: Link): void {
    const here = this.#store.get(id);
    if (here && here.revision !== link.revision) {
      this.#setLink(id, { ...link, version: null, revision: null });
      return;
    }
    this.storage.forget(LINKS + id);
    this.#store.remove(id);
  }

  /** Returns false if the two copies must both be kept. */
  #followChange(id: string, link: Link, stored: StoredDraft): boolean {
    const here = this.#store.get(id);
    const theirs = fromRecord(id, stored.content);
    if (!theirs) return false;
    const agreed = agreedLink(stored, theirs.revision);
    const lastWrite = agreed.writers?.[id];
    if (theirs.revision === link.sent || theirs.revision === lastWrite) {
      this.#setLink(id, agreed);
      return true;
    }
    const isUnchanged = here?.revision === link.revision || here?.revision === lastWrite;
    if (here && !isUnchanged && !isSameWork(here, theirs)) return false;
    this.#take(theirs, here, agreed);
    return true;
  }

  #keepBoth(id: string, stored: StoredDraft): void {
    const here = this.#store.get(id);
    this.#setLink(id, this.#newLink(`${id}.${stored.version}`));
    this.#download(stored, here);
    if (!here) return;
    const informed = withPublished(here, fromRecord(id, stored.content));
    if (informed !== here) this.#store.put({ ...informed, basedOn: here.revision });
  }

  /** Replaces a draft with the server's copy, in a step that Undo takes back. */
  #take(theirs: Draft, here: Draft | null, agreed: Link): void {
    let history = here?.history ?? theirs.history;
    if (here && !isSameWork(here, theirs)) history = push(history, theirs.history.present);
    const draft = withPublished({ ...theirs, history, basedOn: here?.revision ?? null }, here);
    if (this.#store.put(draft)) this.#setLink(draft.id, agreed);
  }

  /** Stores the server's draft as a new one here. After a conflict, `copy` is this device's side of it. */
  #download(stored: StoredDraft, copy: Draft | null): void {
    const draft = fromRecord(newId(), stored.content);
    if (!draft) return;
    const agreed = agreedLink(stored, draft.revision);
    // A browser that has been signed out may still have the draft, though not its link.
    const neverSent = this.unsent().filter(({ id }) => !this.#link(id)?.version && !this.#link(id)?.sent);
    const twin = neverSent.find((here) => isSameWork(here, draft));
    if (twin) return this.#take({ ...draft, id: twin.id }, twin, agreed);
    if (!this.#store.put(withPublished(draft, copy))) return;
    if (!this.#setLink(draft.id, agreed)) this.storage.forget(draftKey(draft.id));
  }

  #isStillLinked(id: string, link: Link): boolean {
    const now = this.#link(id);
    return now?.serverId === link.serverId && now.version === link.version;
  }

  /** Returns whether the server refused, because another device had changed the draft. */
  async #sendDeletion(id: string, link: Link): Promise<boolean> {
    if (link.version) {
      const answer = await this.server.remove(link.serverId, link.version);
      if (answer === "changed") return true;
    }
    // A draft that has been put back meanwhile is then sent as a new one.
    if (this.#isStillLinked(id, link)) this.storage.forget(LINKS + id);
    return false;
  }

  /** Returns whether the server had another version than the link says. */
  async #send(id: string): Promise<boolean> {
    const draft = this.#store.get(id);
    const link = this.#link(id) ?? this.#newLink(id);
    if (!draft) return this.#sendDeletion(id, link);
    if (draft.revision === link.revision) return false;
    const writers = withLatestWrite(link.writers ?? {}, draft);
    // Sent without a link, the draft would come back as a second one.
    const isLinkSaved = this.#setLink(id, { ...link, sent: draft.revision });
    if (!isLinkSaved) throw new Error(t("editor:storageFull"));
    const answer = await this.server.put(link.serverId, { version: link.version, content: contentOf(draft, writers) });
    if (answer === "changed") return true;
    const agreed = { serverId: link.serverId, version: answer.version, revision: draft.revision, writers };
    if (this.#isStillLinked(id, link)) this.#setLink(id, agreed);
    return false;
  }

  /** One draft that is refused does not hold up the rest. Returns whether another device had changed any of them. */
  async #sendAll(): Promise<boolean> {
    let isBehind = false;
    let failure: unknown;
    for (const id of this.#changedIds()) {
      try {
        if (await this.#send(id)) isBehind = true;
      } catch (error) {
        failure ??= error;
      }
    }
    if (failure && !isBehind) throw failure;
    return isBehind;
  }

  /** Sends what has changed here, and makes no request if nothing has. Returns the same as `pull`. */
  async push(): Promise<number> {
    this.#dropSpareCopies();
    // The server may already have a draft that is new here, or whose last write went unanswered.
    const isInDoubt = this.#changedIds().some((id) => this.#link(id)?.sent || !this.#link(id)?.version);
    let conflicts = isInDoubt ? await this.pull() : 0;
    if (await this.#sendAll()) {
      conflicts += await this.pull();
      await this.#sendAll();
    }
    return conflicts;
  }

  /**
   * For a page that may be closing: starts every request before it returns, and asks nothing first. A draft whose last
   * write is still unanswered, or that the server refuses, is left for `push`.
   */
  async pushAtOnce(): Promise<void> {
    const ids = this.#changedIds().filter((id) => !this.#link(id)?.sent);
    await Promise.allSettled(ids.map((id) => this.#send(id)));
  }
}
