import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { request } from "../lib/browser/api.ts";
import { useHydrated } from "../lib/ui/hydrated.ts";
import { ShareButton } from "../lib/ui/share-button.tsx";
import { Confirm } from "./moderation/confirm.tsx";
import { Report, REPORTED } from "./moderation/report.tsx";

type Props = {
  id: string;
  title: string;
  /** Its author may withdraw a listed level, and anyone else may report a published one. */
  offer?: "withdraw" | "report";
};

export default function LevelActions({ id, title, offer }: Props): JSX.Element | null {
  const [stage, setStage] = useState<"offered" | "asking" | "done">("offered");
  const onClose = (done: boolean): void => setStage(done ? "done" : "offered");
  if (!useHydrated()) return null;
  return (
    <>
      <ShareButton path={`/levels/${id}`} title={title} />
      {offer && stage !== "done" && (
        <button type="button" class="button" onClick={() => setStage("asking")}>
          {offer === "report" ? "Report" : "Withdraw"}
        </button>
      )}
      <p class="outcome" role="status">
        {stage === "done" && (offer === "report" ? REPORTED : "Withdrawn from the lists. This link still works.")}
      </p>
      {stage === "asking" && offer === "report" && <Report kind="level" id={id} name={title} onClose={onClose} />}
      {stage === "asking" && offer === "withdraw" && (
        <Confirm
          title="Withdraw this level?"
          verb="Withdraw"
          act={() => request("DELETE", `/api/levels/${id}`)}
          onClose={onClose}
        >
          <p>
            <bdi class="quoted">{title}</bdi> will leave the lists. Its link and its scores will still work.
          </p>
        </Confirm>
      )}
    </>
  );
}
