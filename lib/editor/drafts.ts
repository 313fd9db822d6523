/**
 * One page's view of all the drafts, and the rules by which none is lost:
 *
 * - Every change is written at once, and only over the revision that it was made from. If another page has written
 *   since, the change becomes a draft of its own.
 * - A page with nothing unsaved shows whatever is stored, so that such copies are rare.
 * - What storage refuses stays in memory and in the list, and is tried again at each change.
 * - Nothing is removed but by `remove`, and what that removes can be put back.
 */
import { computed, signal } from "@preact/signals";
import type { DraftStore } from "./draft-store.ts";
import { type Draft, isSameWork, newDraft, newId, push, withChanges } from "./draft.ts";
import { emptyRoom } from "./drawing.ts";
import { OpenDraft } from "./open-draft.ts";

export interface DraftEvents {
  /** Comes before each write of a draft. */
  writing?(id: string): void;
  /** The open draft has become a copy, because another page changed the original too. */
  copied?(): void;
  /** Another page has deleted the open draft. It stays on show, and a change would save it again. */
  deleted?(): void;
  /** The open draft shows a change that was made by another page or device. */
  changed?(): void;
}

export class Drafts {
  readonly open = new OpenDraft((draft) => this.#save(draft));
  readonly #unsaved = signal<Draft[]>([]);
  /** Counts changes of storage, for `all` to depend on. */
  readonly #changes = signal(0);
  /** Storage reports this page's own writes too, in the middle of them. */
  #writing = false;

  readonly unsavedIds = computed(() => this.#unsaved.value.map(({ id }) => id));
  /** The unsaved first, then the last saved. */
  readonly all = computed(() => {
    this.#changes.value;
    return [...this.#unsaved.value, ...this.store.list().filter(({ id }) => !this.unsavedIds.value.includes(id))];
  });

  readonly deleted = computed(() => {
    this.#changes.value;
    return this.store.listDeleted();
  });

  constructor(readonly store: DraftStore, readonly events: DraftEvents = {}) {}

  #find(id: string): Draft | null {
    return this.#unsaved.value.find((draft) => draft.id === id) ?? this.store.get(id);
  }

  /** Returns the draft, which may have a new id, if storage refuses it. */
  #write(draft: Draft): Draft | undefined {
    const stored = this.store.get(draft.id);
    const isStale = stored !== null && stored.revision !== draft.revision;
    const own = isStale ? { ...draft, id: newId(), revision: "" } : draft;
    const next = { ...own, at: this.store.now(), revision: newId(), basedOn: own.revision };
    this.events.writing?.(own.id);
    const kept = this.store.put(next);
    if (draft.id === this.open.id.value) {
      this.open.update(kept ? next : own);
      if (isStale) this.events.copied?.();
    }
    return kept ? undefined : own;
  }

  /** Writes what has changed, and tries again with whatever was refused before. */
  #save(...changed: Draft[]): void {
    const waiting = this.#unsaved.value.filter(({ id }) => !changed.some((draft) => draft.id === id));
    this.#writing = true;
    this.#unsaved.value = [...changed, ...waiting].flatMap((draft) => this.#write(draft) ?? []);
    this.#writing = false;
    this.#changes.value++;
  }

  /** Takes in what other pages have done. Call it whenever storage may have changed. */
  follow(): void {
    if (this.#writing) return;
    this.#save();
    const mine = this.open.whole.value;
    const stored = this.store.get(mine.id);
    if (this.unsavedIds.value.includes(mine.id) || (stored?.revision ?? "") === mine.revision) return;
    // A spare copy that two pages made by fetching a draft at once gives way to the other.
    const isTwin = (draft: Draft): boolean => draft.revision === mine.revision && isSameWork(draft, mine);
    const twin = stored ? undefined : this.store.list().find(isTwin);
    if (twin) {
      this.open.show(twin);
    } else if (!stored) {
      this.open.update({ ...mine, revision: "", basedOn: null });
      this.events.deleted?.();
    } else if (mine.revision && stored.basedOn === mine.basedOn) {
      // Two pages wrote in the same instant, and this one's write was overwritten.
      this.#save(mine);
    } else {
      this.open.show(stored);
      if (!isSameWork(stored, mine)) this.events.changed?.();
    }
  }

  /** Returns whether there is such a draft. */
  switchTo(id: string): boolean {
    const draft = this.#find(id);
    if (draft) this.open.show(draft);
    return draft !== null;
  }

  /** Adds a draft and opens it. An untouched one that is just the same is opened instead of being repeated. */
  start(draft: Draft): void {
    const isUntouched = ({ history }: Draft): boolean => history.past.length + history.future.length === 0;
    this.#changes.value++;
    const twin = this.all.value.find((each) =>
      isUntouched(each) && isSameWork(each, draft) && (!draft.published || each.published === draft.published)
    );
    this.open.show(twin ?? draft);
    if (!twin) this.#save(draft);
  }

  #change(id: string, change: (draft: Draft) => Draft): void {
    const open = this.open.whole.value;
    const draft = this.#find(id) ?? (id === open.id ? open : null);
    if (!draft) return;
    if (id === open.id && draft.revision !== open.revision) this.open.show(draft);
    this.#save(change(draft));
  }

  rename(id: string, name: string): void {
    this.#change(id, (draft) => ({
      ...draft,
      history: push(draft.history, withChanges(draft.history.present, { name })),
    }));
  }

  markPublished(id: string, level: string): void {
    this.#change(id, (draft) => ({ ...draft, published: level }));
  }

  /** Makes a draft a maze of its own, which replaces none of those that it has been published as. */
  startSeries(id: string): void {
    this.#change(id, (draft) => ({ ...draft, published: null, series: newId() }));
  }

  /** Returns the draft, which `putBack` takes. */
  remove(id: string): Draft | null {
    const draft = this.#find(id);
    const stored = this.store.get(id);
    this.#unsaved.value = this.#unsaved.value.filter((each) => each.id !== id);
    this.#writing = true;
    // What another page has stored under an unsaved draft's id is not what was listed here.
    if (stored?.revision === draft?.revision) this.store.remove(id);
    this.#writing = false;
    this.#save();
    if (id === this.open.id.value) this.open.show(this.all.value[0] ?? newDraft(emptyRoom()));
    return draft;
  }

  putBack(draft: Draft): void {
    this.#save(draft);
  }
}
