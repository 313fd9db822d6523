import type { Context } from "hono";
import Together from "../islands/Together.tsx";
import { readChoice } from "../islands/together/address.ts";
import type { AppEnv } from "../lib/server/http/env.ts";
import { findRoomCourse } from "../lib/server/rooms/look-up.ts";
import { Island } from "../lib/ui/island.tsx";
import { renderPage } from "./_app.tsx";
import { isOfflineCopy } from "./_offline.ts";

const DESCRIPTION = "Two to four players in one maze, as a team, in battle or at tag. Share a screen, or send a link.";

export default async function togetherPage(c: Context<AppEnv>): Promise<Response> {
  const { mode, course } = readChoice(new URL(c.req.url).searchParams), { level } = await findRoomCourse(c.var, course);
  const props = { mode, maze: { course, ...level }, hasRooms: c.var.rooms !== null, standIn: isOfflineCopy(c) };
  return renderPage(
    c,
    { title: "Together", description: DESCRIPTION, bare: true, styles: ["together.css"] },
    <main>
      <Island of={Together} props={props} />
    </main>,
  );
}
