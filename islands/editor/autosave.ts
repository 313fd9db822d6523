/** Keeps drafts in the browser's storage. */
import { effect } from "@preact/signals";
import { load, save } from "../../lib/browser/storage.ts";
import { type Draft, readShelf, shelve } from "../../lib/editor/draft.ts";
import type { EditorState } from "./state.ts";

const KEY = "drafts";

/** The latest first. */
export function storedDrafts(): Draft[] {
  return readShelf(load<unknown>(KEY, []));
}

/** Takes up the latest draft, and saves every change until the returned function is called. */
export function keepDrafts({ draft, saved, textShown }: EditorState): () => void {
  const [latest] = storedDrafts();
  if (latest) draft.restore(latest);
  textShown.value = draft.textProblems.value.length > 0;
  /** What the shelf held for each draft when this tab last looked, as JSON. */
  const seen = new Map<number, string>();
  return effect(() => {
    // The shelf is read afresh, as another tab may have put a draft of its own on it, or changed this one.
    const content = draft.content.value, shelf = storedDrafts();
    const mine = JSON.stringify(content), stored = JSON.stringify(shelf.find(({ id }) => id === content.id) ?? content);
    if (stored !== mine && stored !== seen.get(content.id)) return draft.fork();
    const kept = save(KEY, shelve(shelf, content));
    seen.set(content.id, kept ? mine : stored);
    saved.value = kept || !content.edited;
  });
}
