/** On the result card of a campaign maze: the medals that this game earned. */
import type { JSX } from "preact";
import type { Game } from "../../../lib/mod.ts";
import { medalsFor } from "../../../lib/protocol/medals.ts";
import { MEDALS } from "../../../lib/protocol/players.ts";
import { formatScore } from "../../../lib/ui/format.ts";
import { MEDAL_NAMES, MedalIcon } from "../../../lib/ui/medals.tsx";

export function EarnedMedals({ game, par }: { game: Game; par: number }): JSX.Element {
  const earned = medalsFor(game, par), names = { ...MEDAL_NAMES, par: `Par ${formatScore(par)}` };
  return (
    <ul class="earned" aria-label="Medals">
      {MEDALS.map((medal) => (
        <li key={medal} class={earned.includes(medal) ? undefined : "note"}>
          <MedalIcon medal={medal} won={earned.includes(medal)} />
          {names[medal]}
          <span class="sr-only">{earned.includes(medal) ? ": earned" : ": missed"}</span>
        </li>
      ))}
    </ul>
  );
}
