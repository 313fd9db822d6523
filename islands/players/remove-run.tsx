import type { JSX } from "preact";
import { noteRemoval } from "../../lib/browser/network/outbox.ts";
import { removeFromServer } from "../../lib/browser/network/remove.ts";
import type { RunSummary } from "../../lib/protocol/api.ts";
import { formatScore } from "../../lib/ui/format.ts";
import { Confirm } from "../common/confirm.tsx";

export function RemoveRun({ run, onClose }: { run: RunSummary; onClose(done: boolean): void }): JSX.Element {
  const remove = (): Promise<void> => removeFromServer(`/api/scores/${run.id}`).then(() => noteRemoval(run.id));
  return (
    <Confirm title="Remove your score?" verb="Remove" act={remove} onClose={onClose}>
      <p>
        Your {formatScore(run.score)} as <bdi class="quoted">{run.name}</bdi>{" "}
        and its replay will be gone for good. If it holds a row, your next best run takes that.
      </p>
    </Confirm>
  );
}
