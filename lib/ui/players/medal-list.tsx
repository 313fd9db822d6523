import type { JSX } from "preact";
import { CAMPAIGN } from "../../maze/levels/mod.ts";
import { type Medal, MEDALS, type Medals } from "../../protocol/players.ts";
import { levelCourse } from "../links.ts";
import { courseTitle } from "../titles.ts";

const MEDAL_NAMES: Record<Medal, string> = { cleared: "Cleared", flawless: "No life lost", par: "Par score" };

/** The campaign's mazes, each with a place for every medal. */
export function MedalList({ medals }: { medals: Medals }): JSX.Element {
  return (
    <>
      <ol class="medal-list">
        {CAMPAIGN.map(({ id }) => {
          const won = MEDALS.filter((medal) => medals[id]?.includes(medal));
          return (
            <li key={id}>
              <a href={`/levels/${id}`}>{courseTitle(levelCourse(id))}</a>
              <span role="img" aria-label={won.map((medal) => MEDAL_NAMES[medal]).join(", ") || "No medals"}>
                {MEDALS.map((medal) => (
                  <i
                    key={medal}
                    class="medal"
                    data-medal={won.includes(medal) ? medal : undefined}
                    title={MEDAL_NAMES[medal]}
                  />
                ))}
              </span>
            </li>
          );
        })}
      </ol>
      <p class="note medal-key">
        {MEDALS.map((medal) => (
          <span key={medal}>
            <i class="medal" data-medal={medal} /> {MEDAL_NAMES[medal]}
          </span>
        ))}
      </p>
    </>
  );
}
