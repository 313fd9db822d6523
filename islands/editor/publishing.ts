/** Publishing outlives its dialog, so that closing the dialog never hides how it went. */
import { effect } from "@preact/signals";
import { type ApiError, request } from "../../lib/browser/network/api.ts";
import type { Drawing } from "../../lib/editor/drawing.ts";
import type { PublishAnswer, PublishRequest } from "../../lib/protocol/api.ts";
import { playerId } from "../players/sync.ts";
import type { EditorState } from "./state.ts";
import { findWin } from "./test-wins.ts";

export type Publication =
  & { draftId: string; drawing: Drawing }
  & ({ state: "sending" } | { state: "failed"; message: string } | { state: "published"; answer: PublishAnswer });

/** Opens the dialog again on an outcome that has not been seen, as soon as nothing else is under way. */
export function showOutcomes({ publication, overlay, draft }: EditorState, signal: AbortSignal): void {
  const stop = effect(() => {
    const hasOutcome = publication.value !== null && publication.value.state !== "sending";
    if (hasOutcome && !overlay.value && !draft.stroking.value) overlay.value = { kind: "publish" };
  });
  signal.addEventListener("abort", stop);
}

/** `replaces` is the id of a level whose place in the lists this one is to take. */
export async function publish(editor: EditorState, replaces?: string): Promise<void> {
  const { draft, publication } = editor;
  if (publication.value?.state === "sending") return;
  const sent = { draftId: draft.id.value, drawing: draft.content.value.drawing };
  publication.value = { ...sent, state: "sending" };
  editor.tell("Publishing…");
  try {
    const body: PublishRequest = {
      text: draft.mazeText.value,
      player: playerId.peek() || undefined,
      replaces,
      win: findWin(sent.drawing.rows),
    };
    const answer = await request<PublishAnswer>("POST", "/api/levels", body);
    if (answer.mine) editor.drafts.markPublished(sent.draftId, answer.id);
    publication.value = { ...sent, state: "published", answer };
    editor.tell(answer.isNew ? "Published." : "This maze had been published already.");
  } catch (error) {
    const { status, message } = error as ApiError;
    const advice = status ? "" : " Your draft is kept: publish it when you are back online.";
    publication.value = { ...sent, state: "failed", message: message + advice };
    editor.warn("The maze was not published.");
  }
}
