import type { Context } from "hono";
import type { JSX } from "preact";
import DifficultyPicker from "../../islands/DifficultyPicker.tsx";
import LevelGrid from "../../islands/LevelGrid.tsx";
import { CAMPAIGN, CLASSIC, levelMaze } from "../../lib/maze/levels/mod.ts";
import { LEVEL_SORTS, type LevelPage, type LevelSort } from "../../lib/protocol/api.ts";
import type { AppEnv } from "../../lib/server/env.ts";
import { parseLevelQuery } from "../../lib/server/requests.ts";
import { levelPage, type LevelQuery } from "../../lib/server/store/levels.ts";
import { formatCount } from "../../lib/ui/format.ts";
import { Icon } from "../../lib/ui/icon.tsx";
import { Island } from "../../lib/ui/island.tsx";
import { type LevelCard, publishedCard } from "../../lib/ui/level-card.ts";
import { levelCourse, link } from "../../lib/ui/links.ts";
import { Tabs } from "../../lib/ui/tabs.tsx";
import { renderPage } from "../_app.tsx";
import { isOfflineCopy } from "../_offline.ts";

const SORT_NAMES: Record<LevelSort, string> = { liked: "Liked this week", played: "Most played", newest: "Newest" };

/** A level's own page needs the server, so offline its card leads straight to the game. */
function BuiltIn({ offline }: { offline: boolean }): JSX.Element {
  const cards = [CLASSIC, ...CAMPAIGN].map((level, number): LevelCard => {
    const { id } = level, maze = levelMaze(level);
    const href = offline ? link("/play", { course: levelCourse(id) }) : `/levels/${id}`;
    const note = number ? formatCount(maze.ghosts, "ghost") : "Our signature maze, board after board, ever faster";
    return { id, href, title: maze.name, number: number || undefined, note };
  });
  return (
    <section class="shelf built-in">
      <header>
        <h2>Built in</h2>
        <a class="button primary" href="/campaign">Campaign map</a>
      </header>
      <Island of={LevelGrid} props={{ cards }} />
    </section>
  );
}

/** The courses that have no one maze to show. */
function Generated(): JSX.Element {
  return (
    <section class="shelf">
      <header>
        <h2>Other courses</h2>
      </header>
      <form class="actions other-courses" action="/play">
        <Island of={DifficultyPicker} props={{}} />
        <button type="submit" class="button" name="course" value="daily">
          <Icon name="calendar" />Daily maze
        </button>
        <button type="submit" class="button" name="course" value="random">
          <Icon name="dice" />Surprise me
        </button>
        <a class="button" href="/play?course=rush">
          <Icon name="bolt" />All-time Rush
        </a>
      </form>
    </section>
  );
}

function Published({ query: { sort, cursor }, page }: { query: LevelQuery; page: LevelPage }): JSX.Element {
  const to = (sort: LevelSort, cursor?: string): string => `${link("/levels", { sort, cursor })}#published`;
  return (
    <section class="shelf" id="published">
      <header>
        <h2>Made by players</h2>
        <div class="actions">
          <Tabs
            label="Order"
            tabs={LEVEL_SORTS.map((each) => ({ label: SORT_NAMES[each], href: to(each), current: each === sort }))}
          />
          <a class="button primary" href="/editor">Draw your own</a>
        </div>
      </header>
      {page.levels.length
        ? <Island of={LevelGrid} props={{ cards: page.levels.map(publishedCard) }} />
        : (
          <p class="empty">
            {cursor ? "There are no more." : "Nobody has published a maze yet. Yours could be first."}
          </p>
        )}
      <div class="actions">
        {cursor && <a class="button" href={to(sort)}>← First page</a>}
        {page.cursor && <a class="button" rel="next" href={to(sort, page.cursor)}>Next →</a>}
      </div>
    </section>
  );
}

export default async function levelsPage(c: Context<AppEnv>): Promise<Response> {
  const query = parseLevelQuery(c.req.query()), offline = isOfflineCopy(c);
  const page = offline ? null : await levelPage(c.var.store, query, c.var.browser);
  return renderPage(
    c,
    {
      title: "Levels",
      description: "The classic maze, the campaign, and the mazes that players have drawn.",
      fromStore: true,
    },
    <>
      <div class="levels-title">
        <h1>Levels</h1>
        {page && !query.cursor && <a href="#published">Players' mazes</a>}
      </div>
      {!query.cursor && <Generated />}
      {!query.cursor && <BuiltIn offline={offline} />}
      {page ? <Published query={query} page={page} /> : <p class="empty">Players' mazes need a connection.</p>}
    </>,
  );
}
