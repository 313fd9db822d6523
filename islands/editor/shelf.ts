/** Keeps drafts in the browser's storage. */
import { effect } from "@preact/signals";
import { load, save } from "../../lib/browser/storage.ts";
import { type Draft, readShelf, shelve } from "../../lib/editor/draft.ts";
import type { Workbench } from "./workbench.ts";

const KEY = "drafts";

/** The latest first. */
export function storedDrafts(): Draft[] {
  return readShelf(load<unknown>(KEY, []));
}

/** Takes up the latest draft, and saves every change until the returned function is called. */
export function keepDrafts({ desk, saved, textShown }: Workbench): () => void {
  const [latest] = storedDrafts();
  if (latest) desk.restore(latest);
  textShown.value = desk.textProblems.value.length > 0;
  /** What the shelf held for each draft when this tab last looked, as JSON. */
  const seen = new Map<number, string>();
  return effect(() => {
    // The shelf is read afresh, as another tab may have put a draft of its own on it, or changed this one.
    const draft = desk.draft.value, shelf = storedDrafts();
    const mine = JSON.stringify(draft), stored = JSON.stringify(shelf.find(({ id }) => id === draft.id) ?? draft);
    if (stored !== mine && stored !== seen.get(draft.id)) return desk.fork();
    const kept = save(KEY, shelve(shelf, draft));
    seen.set(draft.id, kept ? mine : stored);
    saved.value = kept || !draft.edited;
  });
}
