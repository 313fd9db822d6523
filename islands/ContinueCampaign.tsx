import type { JSX } from "preact";
import { furthestCampaignBoard } from "../lib/browser/history.ts";
import { settings } from "../lib/browser/settings.ts";
import { useHydrated } from "../lib/ui/hydrated.ts";
import { link } from "../lib/ui/links.ts";

export default function ContinueCampaign(): JSX.Element {
  const hydrated = useHydrated();
  const board = hydrated ? furthestCampaignBoard() : 1;
  const start = { course: "campaign", difficulty: hydrated ? settings.value.difficulty : undefined };
  return (
    <div class="actions">
      {board > 1 && <a class="button" href={link("/play", { ...start, board })}>Continue from maze {board}, unranked
      </a>}
      <a class="button primary" href={link("/play", start)}>Start the campaign</a>
    </div>
  );
}
