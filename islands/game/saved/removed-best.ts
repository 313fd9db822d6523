import { type ApiError, request } from "../../../lib/browser/network/api.ts";
import { noteRemoval } from "../../../lib/browser/network/outbox.ts";
import { bestGame } from "../../../lib/browser/storage/history.ts";
import type { Session } from "../session.ts";
import { isTestPlay } from "../setup.ts";

/** A moderator or another device may have removed the run that this browser takes for its best, and the next best too. */
export async function dropRemovedBests(session: Session): Promise<void> {
  const { setup } = session, asked = new Set<string>();
  if (isTestPlay(setup)) return;
  const best = (): ReturnType<typeof bestGame> => bestGame(setup.course, setup.difficulty, session.playthrough?.at);
  for (let id; (id = best()?.id) && !asked.has(id);) {
    asked.add(id);
    const isGone = await request("GET", `/api/replays/${id}`).then(
      () => false,
      (error: ApiError) => error.code === "not_found",
    );
    if (!isGone) return;
    noteRemoval(id);
    session.best.value = best()?.score ?? 0;
  }
}
