import type { Context } from "hono";
import type { JSX } from "preact";
import Demo from "../islands/Demo.tsx";
import DifficultyPicker from "../islands/DifficultyPicker.tsx";
import Settings from "../islands/Settings.tsx";
import TopFive from "../islands/TopFive.tsx";
import type { LeaderboardPage } from "../lib/protocol/api.ts";
import { assetUrl } from "../lib/server/assets.ts";
import type { AppEnv } from "../lib/server/env.ts";
import { Refusal } from "../lib/server/refusal.ts";
import { readLeaderboard } from "../lib/server/store/leaderboards.ts";
import { Icon } from "../lib/ui/icon.tsx";
import { Island } from "../lib/ui/island.tsx";
import { Modes, TOP_FIVE } from "../lib/ui/menu.tsx";
import { renderPage } from "./_app.tsx";
import { isOfflineCopy } from "./_offline.ts";

const DESCRIPTION =
  "Eat every dot and outwit four ghosts. Play the classic, the campaign or today's maze, or draw your own.";

/** Null when the scores cannot be had. The game plays without them, so the menu must open too. */
async function topFive(c: Context<AppEnv>): Promise<LeaderboardPage | null> {
  if (isOfflineCopy(c)) return null;
  try {
    return await readLeaderboard(c.var.store, TOP_FIVE, c.var.browser);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

function Menu({ scores }: { scores: LeaderboardPage | null }): JSX.Element {
  return (
    <div class="menu">
      <form class="menu-start" action="/play">
        <h1 class="wordmark">
          <span>Maze</span>
          <span class="dot-trail">
            <img src={assetUrl("icon.svg")} alt="" width="64" height="64" />
          </span>
          <b>chomp</b>
        </h1>
        <p class="lede">Eat every dot. Outwit four ghosts. Draw your own maze.</p>
        <Island of={DifficultyPicker} props={{}} />
        <button type="submit" class="button primary big" name="course" value="classic">
          <Icon name="play" />Play classic
        </button>
        <Modes />
      </form>
      <div class="menu-demo">
        <Island of={Demo} props={{}} />
      </div>
      <Island of={TopFive} props={{ rendered: scores }} />
      <section class="panel menu-settings">
        <h2>Make it yours</h2>
        <Island of={Settings} props={{}} />
        <p class="note">
          Themes change only the looks and the sound, so every score counts the same. Your choices stay in this browser.
        </p>
      </section>
    </div>
  );
}

export default async function menuPage(c: Context<AppEnv>): Promise<Response> {
  return renderPage(
    c,
    { description: DESCRIPTION, fromStore: true, styles: ["widgets.css"] },
    <Menu scores={await topFive(c)} />,
  );
}
