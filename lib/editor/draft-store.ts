/** Drafts in storage, each under a key of its own, so that writing one can never harm another. */
import { fromRecord, toRecord } from "./draft-record.ts";
import type { Draft } from "./draft.ts";

/** Every key that the editor's drafts use begins with this. */
export const DRAFT_KEYS = "draft";
const ONE_DRAFT = "draft.";
/** The first release kept all drafts in one array. Each moves out when it is next saved, so full storage loses none. */
const FIRST_RELEASE_LIST = "drafts";

export interface KeyValueStorage {
  load<T>(key: string, fallback: T): T;
  /** Returns whether the value was kept. */
  save(key: string, value: unknown): boolean;
  forget(key: string): void;
  keysStarting(start: string): string[];
}

export function draftKey(id: string): string {
  return ONE_DRAFT + id;
}

export class DraftStore {
  /** `isShown` leaves out the drafts of the browser's other players. */
  constructor(readonly storage: KeyValueStorage, readonly isShown: (id: string) => boolean = () => true) {}

  #firstRelease(): { id: string; record: unknown }[] {
    return this.storage.load<({ id?: number } | null)[]>(FIRST_RELEASE_LIST, []).map((record) => {
      // A page of that release that is still open can put back, with new work, a draft that has moved out.
      let id = String(record?.id);
      while (this.storage.load(draftKey(id), null)) id += "+";
      return { id, record };
    });
  }

  get(id: string): Draft | null {
    if (!this.isShown(id)) return null;
    const record = this.storage.load(draftKey(id), null) ?? this.#firstRelease().find((old) => old.id === id)?.record;
    return fromRecord(id, record);
  }

  /** The last saved first. */
  list(): Draft[] {
    const ids = this.storage.keysStarting(ONE_DRAFT).map((key) => key.slice(ONE_DRAFT.length));
    const drafts = [...ids, ...this.#firstRelease().map(({ id }) => id)].map((id) => this.get(id));
    return drafts.filter((draft) => draft !== null).sort((a, b) => b.at - a.at);
  }

  /** Returns whether it was kept. If not, nothing has changed. */
  put(draft: Draft): boolean {
    const old = this.#firstRelease(), kept = this.storage.save(draftKey(draft.id), toRecord(draft));
    if (kept) this.#dropFromFirstRelease(old, draft.id);
    return kept;
  }

  remove(id: string): void {
    this.#dropFromFirstRelease(this.#firstRelease(), id);
    this.storage.forget(draftKey(id));
  }

  #dropFromFirstRelease(all: { id: string; record: unknown }[], id: string): void {
    const others = all.filter((old) => old.id !== id).map(({ record }) => record);
    if (others.length < all.length) this.storage.save(FIRST_RELEASE_LIST, others);
  }
}
