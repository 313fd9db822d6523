import type { JSX } from "preact";
import { CAMPAIGN } from "../../maze/levels/mod.ts";
import type { Medals } from "../../protocol/players.ts";
import { levelCourse } from "../../rules/course.ts";
import { MedalKey, MedalRow } from "../medals.tsx";
import { courseTitle } from "../titles.ts";

/** The campaign's mazes, each with a place for every medal. */
export function MedalList({ medals }: { medals: Medals }): JSX.Element {
  return (
    <>
      <ol class="medal-list">
        {CAMPAIGN.map(({ id }) => (
          <li key={id}>
            <a href={`/levels/${id}`}>{courseTitle(levelCourse(id))}</a>
            <MedalRow won={medals[id]} />
          </li>
        ))}
      </ol>
      <MedalKey />
    </>
  );
}
