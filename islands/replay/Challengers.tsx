import type { JSX } from "preact";
import type { RunSummary } from "../../lib/protocol/api.ts";
import { formatScore } from "../../lib/ui/format.ts";
import { UNTRANSLATED } from "../../lib/ui/live-text.tsx";

function outcomeOf(lead: number): string {
  return lead > 0 ? "won" : lead < 0 ? "lost" : "tied";
}

/** Who has taken a run on, with a link to the best try of each. */
export function Challengers({ run, challengers }: { run: RunSummary; challengers: RunSummary[] }): JSX.Element {
  return (
    <section class="challengers">
      <h2>Taken on by</h2>
      <ol>
        {challengers.map(({ id, name, tag, score }) => (
          <li key={id} data-outcome={outcomeOf(score - run.score)}>
            <a href={`/replays/${id}`} title={`${name} #${tag}`}>
              <bdi {...UNTRANSLATED}>{name}</bdi>
            </a>{" "}
            {formatScore(score)} <small>{outcomeOf(score - run.score)}</small>
          </li>
        ))}
      </ol>
    </section>
  );
}
