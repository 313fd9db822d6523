import type { JSX } from "preact";
import type { PlayerSummary } from "../../lib/protocol/players.ts";
import { Confirm } from "../common/confirm.tsx";
import { merge } from "./account.ts";

interface Props {
  into: Pick<PlayerSummary, "id" | "name">;
  others: PlayerSummary[];
  onClose(done: boolean): void;
}

/** Nobody is ticked to begin with: on a shared computer the others are other people, and a merge cannot be undone. */
export function MergeDialog({ into, others, onClose }: Props): JSX.Element {
  async function mergeTicked(fields: FormData): Promise<void> {
    if (!fields.has("player")) throw new Error("Tick the players who are you, or keep them apart.");
    for (const id of fields.getAll("player")) await merge(String(id), into.id);
  }
  return (
    <Confirm title="Is this you too?" verb="Merge" refusal="Keep apart" act={mergeTicked} onClose={onClose}>
      <p>
        Merging gives a player's scores, mazes, medals, drafts and devices to{" "}
        <bdi class="quoted">{into.name}</bdi>. It cannot be undone.
      </p>
      {others.map(({ id, name, tag }) => (
        <label key={id} class="tick">
          <input type="checkbox" name="player" value={id} />
          <bdi>{name}</bdi> <span class="tag">#{tag}</span>
        </label>
      ))}
    </Confirm>
  );
}
