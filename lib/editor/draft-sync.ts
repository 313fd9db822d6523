/**
 * Keeps a player's drafts in step with the server's copies.
 *
 * Beside each draft is a link, which says whose it is and which revision the two sides last agreed on. A side that has
 * moved on from that revision has changed, and a link with no draft is a deletion that the server has yet to hear of.
 * A change on one side is copied to the other, and wins over a deletion. If both have changed, the draft here takes a
 * new id on the server and the server's copy becomes another draft here, so an open draft is never disturbed.
 *
 * Other pages may write while a request is under way, so storage is read afresh after each.
 */
import type { DraftRequest, StoredDraft } from "../protocol/players.ts";
import { fromRecord, toRecord } from "./draft-record.ts";
import { DraftStore, type KeyValueStorage } from "./draft-store.ts";
import { type Draft, newId } from "./draft.ts";
import { push } from "./history.ts";

const LINKS = "linked-draft.";

interface Link {
  player: string;
  serverId: string;
  /** What both sides had when they last agreed: the server's name for it, and the draft's own. */
  version: string | null;
  revision: string | null;
  /** A revision that was sent with no answer, which the server may have or not. */
  sent?: string;
}

/** One player's drafts on the server. A write that is not based on the server's version gives `"changed"`. */
export interface DraftServer {
  list(): Promise<StoredDraft[]>;
  put(id: string, request: DraftRequest): Promise<{ version: string } | "changed">;
  remove(id: string, version: string): Promise<unknown | "changed">;
}

/** The undo history stays on its device. */
function contentOf(draft: Draft): unknown {
  const present = { ...draft.history.present, beforeResize: null };
  return toRecord({ ...draft, basedOn: null, history: { past: [], present, future: [] } });
}

function isSameWork(a: Draft, b: Draft): boolean {
  const [first, second] = [a, b].map(({ history: { present } }) => JSON.stringify([present.drawing, present.typed]));
  return first === second;
}

export class DraftSync {
  readonly #store: DraftStore;

  constructor(readonly storage: KeyValueStorage) {
    this.#store = new DraftStore(storage);
  }

  #link(id: string): Link | null {
    const link = this.storage.load<Link | null>(LINKS + id, null);
    return typeof link?.player === "string" ? link : null;
  }

  #setLink(id: string, link: Link): boolean {
    return this.storage.save(LINKS + id, link);
  }

  #linksOf(player: string): Map<string, Link> {
    const ids = this.storage.keysStarting(LINKS).map((key) => key.slice(LINKS.length));
    return new Map(ids.filter((id) => this.ownerOf(id) === player).map((id) => [id, this.#link(id)!]));
  }

  #startLink(id: string, player: string): void {
    this.#setLink(id, { player, serverId: newId(), version: null, revision: null });
  }

  /** A player's id, or "" for a draft that has no player yet. */
  ownerOf(id: string): string {
    return this.#link(id)?.player ?? "";
  }

  draftsOf(owner: string): Draft[] {
    return this.#store.list().filter(({ id }) => this.ownerOf(id) === owner);
  }

  /** Gives a draft to a player, unless it has one. */
  claim(id: string, player: string): void {
    if (player && !this.ownerOf(id)) this.#startLink(id, player);
  }

  /** Either owner may be "". Between two players it is a merge, in which the server's copies have moved too. */
  transfer(from: string, to: string): void {
    if (!from) return this.draftsOf("").forEach(({ id }) => this.claim(id, to));
    for (const [id, link] of this.#linksOf(from)) {
      if (to) this.#setLink(id, { ...link, player: to });
      else this.storage.forget(LINKS + id);
    }
  }

  /** Those with work that the server lacks. */
  unsent(player: string): Draft[] {
    return this.draftsOf(player).filter(({ id, revision }) => this.#link(id)!.revision !== revision);
  }

  /** Takes a player's drafts off this device only. Those that the server lacks stay, unless `evenUnsent`. */
  drop(player: string, evenUnsent = false): void {
    for (const [id, link] of this.#linksOf(player)) {
      if (evenUnsent || this.#store.get(id)?.revision === link.revision) this.#remove(id);
    }
  }

  /** The link goes first: alone, it would ask for the server's copy to be deleted. */
  #remove(id: string): void {
    this.storage.forget(LINKS + id);
    this.#store.remove(id);
  }

  /** Takes in what other devices have done. Returns how many drafts had been changed on both sides. */
  async pull(player: string, server: DraftServer): Promise<number> {
    const before = this.#linksOf(player), listed = await server.list();
    let conflicts = 0;
    for (const [id, link] of before) {
      // If another page has moved the link on, the list is older than what it knows.
      if (JSON.stringify(this.#link(id)) !== JSON.stringify(link)) continue;
      const stored = listed.find((each) => each.id === link.serverId);
      if (!stored) this.#followDeletion(id, link);
      else if (stored.version !== link.version && !this.#followChange(id, link, stored)) {
        this.#startLink(id, player);
        this.#download(player, stored);
        conflicts++;
      }
    }
    const known = new Set([...before.values(), ...this.#linksOf(player).values()].map(({ serverId }) => serverId));
    for (const stored of listed) if (!known.has(stored.id)) this.#download(player, stored);
    return conflicts;
  }

  #followDeletion(id: string, link: Link): void {
    const here = this.#store.get(id);
    if (!here || here.revision === link.revision) this.#remove(id);
    else this.#setLink(id, { ...link, version: null, revision: null });
  }

  /** Returns false if the two copies must both be kept. */
  #followChange(id: string, link: Link, stored: StoredDraft): boolean {
    const here = this.#store.get(id), theirs = fromRecord(id, stored.content);
    if (!theirs) return false;
    const agreed = { ...link, version: stored.version, revision: theirs.revision, sent: undefined };
    if (theirs.revision === link.sent) {
      this.#setLink(id, agreed);
      return true;
    }
    if (here && here.revision !== link.revision && !isSameWork(here, theirs)) return false;
    const history = here && !isSameWork(here, theirs) ? push(here.history, theirs.history.present) : here?.history;
    const draft = { ...theirs, history: history ?? theirs.history, basedOn: here?.revision ?? null };
    if (this.#store.put(draft)) this.#setLink(id, agreed);
    return true;
  }

  #download(player: string, { id: serverId, version, content }: StoredDraft): void {
    const draft = fromRecord(newId(), content);
    if (!draft) return;
    // A browser that lost its cookie still has the drafts, though not their links.
    const neverSent = [...this.#linksOf(player)].filter(([, link]) => !link.version && !link.sent);
    const twin = neverSent.map(([id]) => this.#store.get(id)).find((here) => here && isSameWork(here, draft));
    if (twin) return void this.#setLink(twin.id, { player, serverId, version, revision: twin.revision });
    if (!this.#store.put(draft)) return;
    if (!this.#setLink(draft.id, { player, serverId, version, revision: draft.revision })) this.#store.remove(draft.id);
  }

  /** Returns whether the server had another version than the link says. */
  async #send(id: string, player: string, server: DraftServer): Promise<boolean> {
    const link = this.#link(id), draft = this.#store.get(id);
    if (link?.player !== player || (draft && draft.revision === link.revision)) return false;
    const isCurrent = (): boolean =>
      this.#link(id)?.serverId === link.serverId && this.#link(id)?.version === link.version;
    if (!draft) {
      if (link.version && await server.remove(link.serverId, link.version) === "changed") return true;
      if (!isCurrent()) return false;
      // It may have been put back meanwhile.
      if (this.#store.get(id)) this.#startLink(id, player);
      else this.storage.forget(LINKS + id);
      return false;
    }
    this.#setLink(id, { ...link, sent: draft.revision });
    const answer = await server.put(link.serverId, { version: link.version, content: contentOf(draft) });
    if (answer === "changed") return true;
    if (isCurrent()) this.#setLink(id, { ...link, version: answer.version, revision: draft.revision, sent: undefined });
    return false;
  }

  /** One draft that is refused does not hold up the rest. */
  async #sendAll(player: string, server: DraftServer): Promise<boolean> {
    let isBehind = false, failure: unknown;
    for (const id of this.#linksOf(player).keys()) {
      isBehind = await this.#send(id, player, server).catch((error) => void (failure ??= error)) || isBehind;
    }
    if (failure && !isBehind) throw failure;
    return isBehind;
  }

  /** Sends what has changed here, and makes no request if nothing has. Returns the same as `pull`. */
  async push(player: string, server: DraftServer): Promise<number> {
    const isInDoubt = [...this.#linksOf(player).values()].some(({ sent, version }) => sent || !version);
    let conflicts = isInDoubt ? await this.pull(player, server) : 0;
    if (await this.#sendAll(player, server)) {
      conflicts += await this.pull(player, server);
      await this.#sendAll(player, server);
    }
    return conflicts;
  }
}
