/** Joins a page's drafts to the browser: its storage, which draft a tab comes back to, and which tab owns it. */
import { effect, untracked } from "@preact/signals";
import { own, ownedElsewhere, type Ownership } from "../../lib/browser/storage/ownership.ts";
import { forget, keysStarting, load, save, watchStorage } from "../../lib/browser/storage/storage.ts";
import { DRAFT_KEYS, draftKey, DraftStore } from "../../lib/editor/draft-store.ts";
import { Drafts } from "../../lib/editor/drafts.ts";
import { draftSync } from "../players/belongings.ts";
import { playerId } from "../players/sync.ts";
import type { EditorState } from "./state.ts";

const LAST_OPENED = "last-draft";

let owned: { id: string; ownership: Ownership } | undefined;

function takeOwnership(id: string): void {
  if (owned?.id === id && owned.ownership.isHeld()) return;
  owned?.ownership.release();
  // Each change is written as it is made, and `Drafts.follow` takes in the next owner's.
  owned = { id, ownership: own(draftKey(id), { save() {}, lost() {} }) };
}

export function isOpenElsewhere(id: string): boolean {
  return ownedElsewhere.value.includes(draftKey(id));
}

export function createDrafts(warn: (text: string) => void): Drafts {
  const isShown = (id: string): boolean => ["", playerId.peek()].includes(draftSync.ownerOf(id));
  const drafts: Drafts = new Drafts(new DraftStore({ load, save, forget, keysStarting }, isShown), {
    writing(id) {
      draftSync.claim(id, playerId.peek());
      if (id === drafts.open.id.value) takeOwnership(id);
    },
    copied: () => warn("Another tab changed this draft too, so yours goes on as a copy. Both are under Drafts."),
    deleted: () => warn("This draft was deleted in another tab or on another device. Change it here to keep it."),
  });
  return drafts;
}

/** Opens the draft that this tab had, or else the one that was opened last, and follows storage from then on. */
export function keepDrafts(editor: EditorState, signal: AbortSignal): void {
  const { drafts, draft } = editor;
  const reopened = [history.state?.draft, load(LAST_OPENED, "")].some((id) => id && drafts.switchTo(id));
  const latest = reopened ? undefined : drafts.all.value[0];
  if (latest) drafts.switchTo(latest.id);
  watchStorage(DRAFT_KEYS, () => drafts.follow());
  const stop = effect(() => {
    const id = draft.id.value;
    untracked(() => {
      editor.showWholeDraft();
      history.replaceState({ draft: id }, "");
      save(LAST_OPENED, id);
      if (isOpenElsewhere(id)) owned?.ownership.release();
      else takeOwnership(id);
    });
  });
  signal.addEventListener("abort", stop);
  addEventListener("beforeunload", (event) => drafts.unsavedIds.value.length > 0 && event.preventDefault(), { signal });
}
