import type { JSX } from "preact";
import { clearedLevels } from "../lib/browser/cleared.ts";
import { useHydrated } from "../lib/ui/hydrated.ts";
import { Icon } from "../lib/ui/icon.tsx";
import { levelCourse, pictureLink } from "../lib/ui/links.ts";

export type LevelCard = {
  id: string;
  href: string;
  title: string;
  author?: string;
  /** Its place in the campaign. */
  number?: number;
  note: string;
};

/** Levels with their pictures, and a mark on those that have been cleared in this browser. */
export default function LevelGrid({ cards }: { cards: LevelCard[] }): JSX.Element {
  const cleared = useHydrated() ? clearedLevels.value : [];
  return (
    <ul class="level-grid">
      {cards.map(({ id, href, title, author, number, note }) => (
        <li key={id}>
          <a href={href}>
            <img src={pictureLink(levelCourse(id))} alt="" loading="lazy" />
            <b>
              {number && <span class="rank">{number}</span>} <bdi>{title}</bdi>
            </b>
            {author && (
              <small>
                by <bdi>{author}</bdi>
              </small>
            )}
            <small>{note}</small>
            {cleared.includes(id) && (
              <span class="badge">
                <Icon name="tick" />Cleared
              </span>
            )}
          </a>
        </li>
      ))}
    </ul>
  );
}
