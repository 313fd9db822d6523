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
  return effect(() => {
    // The shelf is read afresh, as another tab may have put a draft of its own on it.
    const draft = desk.draft.value;
    saved.value = save(KEY, shelve(storedDrafts(), draft)) || !draft.edited;
  });
}
