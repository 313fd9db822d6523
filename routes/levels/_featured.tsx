/** The player's maze that the menu shows: the first of the players' tab. */
import type { JSX } from "preact";
import type { PublishedLevel } from "../../lib/protocol/api.ts";
import { levelCourse } from "../../lib/rules/course.ts";
import { levelPage } from "../../lib/server/store/levels.ts";
import type { Store } from "../../lib/server/store/store.ts";
import { publishedCard } from "../../lib/ui/levels/level-card.ts";
import { pictureLink, PLAYERS_MAZES } from "../../lib/ui/links.ts";

export async function readFeatured(store: Store): Promise<PublishedLevel | null> {
  return (await levelPage(store, { sort: "liked", show: "cleared", limit: 1 }, null)).levels[0] ?? null;
}

export function Featured({ level }: { level: PublishedLevel }): JSX.Element {
  const { id, href, title, author, note } = publishedCard(level);
  return (
    <section class="panel featured">
      <h2>Featured maze</h2>
      <a class="featured-maze" href={href}>
        <img src={pictureLink(levelCourse(id))} alt="" loading="lazy" />
        <span>
          <b>
            <bdi>{title}</bdi>
          </b>
          {author && (
            <small>
              by <bdi>{author}</bdi>
            </small>
          )}
          <small>{note}</small>
        </span>
      </a>
      <a class="button" href={PLAYERS_MAZES}>More by players</a>
    </section>
  );
}
