import type { JSX } from "preact";
import { furthestBoard } from "../lib/browser/medals.ts";
import { chosenDifficulty } from "../lib/browser/difficulty.ts";
import { useHydrated } from "../lib/ui/hydrated.ts";
import { link } from "../lib/ui/links.ts";

/** `campaign` has the ids of its levels, in order. */
export default function ContinueCampaign({ campaign }: { campaign: string[] }): JSX.Element {
  const hydrated = useHydrated();
  const board = hydrated ? furthestBoard(campaign) : 1;
  const start = { course: "campaign", difficulty: hydrated ? chosenDifficulty.value : undefined };
  return (
    <div class="actions">
      {board > 1 && (
        <a key={board} class="button" href={link("/play", { ...start, board })}>Continue from maze {board}, unranked</a>
      )}
      <a class="button primary" href={link("/play", start)}>Start the campaign</a>
    </div>
  );
}
