import type { Context } from "hono";
import Game from "../islands/Game.tsx";
import { completeSetup, readQuery } from "../islands/game/address.ts";
import type { CourseSetup } from "../islands/game/setup.ts";
import Rush from "../islands/Rush.tsx";
import { familyOf } from "../lib/rules/current-rules.ts";
import type { AppEnv } from "../lib/server/env.ts";
import { Refusal } from "../lib/server/refusal.ts";
import { Island } from "../lib/ui/island.tsx";
import { courseTitle } from "../lib/ui/titles.ts";
import { renderPage } from "./_app.tsx";
import { findCourse } from "./_course.ts";
import { isOfflineCopy } from "./_offline.ts";

async function readSetup(c: Context<AppEnv>): Promise<CourseSetup> {
  const query = readQuery(new URL(c.req.url).searchParams), { published } = await findCourse(c, query.course);
  try {
    return completeSetup({ ...query, title: courseTitle(query.course, published?.name), mazeText: published?.text });
  } catch (error) {
    throw error instanceof RangeError ? new Refusal("bad_request", error.message) : error;
  }
}

export default async function playPage(c: Context<AppEnv>): Promise<Response> {
  const setup = await readSetup(c), isRush = familyOf(setup.course) === "rush", standIn = isOfflineCopy(c) || undefined;
  const styles = isRush || standIn ? ["game.css", "rush.css"] : ["game.css"];
  return renderPage(
    c,
    {
      title: setup.title,
      description: isRush ? setup.about! : "Eat every dot and dodge the ghosts.",
      bare: true,
      styles,
    },
    <main>
      {isRush ? <Island of={Rush} props={setup} /> : <Island of={Game} props={{ ...setup, standIn }} />}
    </main>,
  );
}
