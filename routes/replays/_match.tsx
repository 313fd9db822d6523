import type { Context } from "hono";
import MatchReplay, { type MatchReplayProps } from "../../islands/MatchReplay.tsx";
import type { AppEnv } from "../../lib/server/env.ts";
import { capitalise, formatTicks } from "../../lib/ui/format.ts";
import { Island } from "../../lib/ui/island.tsx";
import { renderPage } from "../_app.tsx";

/** The page of a replay that has several seats. */
export function matchReplayPage(c: Context<AppEnv>, match: MatchReplayProps): Response {
  const { mode, names, title, ticks } = match;
  return renderPage(
    c,
    {
      title: `${capitalise(mode)}: ${names.join(", ")}`,
      description: `A match in ${title}, ${formatTicks(ticks)} long. Watch every move.`,
      bare: true,
      styles: ["game.css", "replay.css", "match.css"],
    },
    <main>
      <Island of={MatchReplay} props={match} />
    </main>,
  );
}
