import type { JSX } from "preact";
import { removeFromServer } from "../../lib/plumbing/browser/remove.ts";
import { rich, t } from "../../lib/plumbing/messages/mod.ts";
import { noteRemoval } from "../../lib/runs/browser/outbox.ts";
import { dropGameOfRun } from "../../lib/runs/browser/scores-so-far.ts";
import type { RunSummary } from "../../lib/runs/protocol.ts";
import { Confirm } from "../plumbing/confirm.tsx";

export function RemoveRun({ run, onClose }: { run: RunSummary; onClose(done: boolean): void }): JSX.Element {
  async function remove(): Promise<void> {
    await removeFromServer("DELETE /api/scores/:id", { params: { id: run.id } });
    await dropGameOfRun(run.id);
    noteRemoval(run.id);
  }
  return (
    <Confirm title={t("runs:removeScoreTitle")} verb={t("runs:remove")} act={remove} onClose={onClose}>
      <p>
        {rich("runs:removeScoreWarning", { score: run.score, name: <bdi class="quoted">{run.name}</bdi> })}
      </p>
    </Confirm>
  );
}
