import type { Context } from "hono";
import Replay from "../../islands/Replay.tsx";
import type { AppEnv } from "../../lib/server/env.ts";
import { summariseRun, watchRun } from "../../lib/server/store/runs.ts";
import { formatScore, formatTicks } from "../../lib/ui/format.ts";
import { Island } from "../../lib/ui/island.tsx";
import { courseTitle } from "../../lib/ui/titles.ts";
import { renderPage } from "../_app.tsx";
import { findCourse } from "../_course.ts";
import { matchReplayPage } from "./_match.tsx";

export default async function replayPage(c: Context<AppEnv, "/:id">): Promise<Response> {
  const watched = await watchRun(c.var.store, c.req.param("id"));
  if (!watched) return matchReplayPage(c, c.req.param("id"));
  const { course, difficulty } = watched.replay, run = summariseRun(watched.run, watched.player, c.var.browser);
  const title = courseTitle(course, (await findCourse(c, course)).published?.name);
  return renderPage(
    c,
    {
      title: `${run.name} scored ${formatScore(run.score)}`,
      description: `${title} on ${difficulty}, in ${formatTicks(run.ticks)}. Watch every move, then race it.`,
      bare: true,
      styles: ["game.css", "replay.css", "rush.css"],
    },
    <main>
      <Island of={Replay} props={{ run, course, title, difficulty }} />
    </main>,
  );
}
