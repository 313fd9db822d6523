/** Joins the editor to whoever is playing, whose drafts follow them between devices. */
import { watchStorage } from "../../lib/browser/storage/storage.ts";
import { DRAFT_KEYS } from "../../lib/editor/draft-store.ts";
import { draftConflicts, playerId, startSync, syncDrafts } from "../players/sync.ts";
import type { EditorState } from "./state.ts";

/** Strokes come in bursts, and a whole class may share one address's allowance of writes. */
const SEND_AFTER_MS = 15_000;

export function followPlayer(editor: EditorState, signal: AbortSignal): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function send(): void {
    clearTimeout(timer);
    timer = undefined;
    syncDrafts(false);
  }
  watchStorage(DRAFT_KEYS, () => timer ??= setTimeout(send, SEND_AFTER_MS));
  document.addEventListener("visibilitychange", () => document.hidden && send(), { signal });

  let shownPlayer = playerId.peek();
  const stops = [
    playerId.subscribe((player) => {
      // Nothing of one player's may stay on show for the next.
      if (shownPlayer && player !== shownPlayer) location.reload();
      else editor.drafts.follow();
      shownPlayer = player;
    }),
    draftConflicts.subscribe((count) => {
      if (count > 0) editor.warn("Another device changed a draft too. Both copies are under Drafts.");
    }),
  ];
  signal.addEventListener("abort", () => stops.forEach((stop) => stop()));
  // On a new device, the editor turns from its empty room to the latest draft, unless work has begun there.
  startSync({ drafts: true }).then(() => {
    const { drafts, draft, overlay } = editor, [latest] = drafts.all.value;
    const isUntouched = draft.whole.value.at === 0 && !draft.whole.value.revision && !draft.stroking.value;
    if (latest && isUntouched && !draft.canUndo.value && !overlay.value) drafts.switchTo(latest.id);
  });
}
