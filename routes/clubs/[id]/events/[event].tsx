import type { Context } from "hono";
import ClubEvent from "../../../../islands/clubs/ClubEvent.tsx";
import EventScreen from "../../../../islands/clubs/EventScreen.tsx";
import { RESULTS_QUERY } from "../../../../lib/clubs/api.ts";
import { openEvent, readResults } from "../../../../lib/clubs/server/results.ts";
import { clubLink } from "../../../../lib/clubs/ui/links.ts";
import type { AppEnv } from "../../../../lib/plumbing/http/env.ts";
import { rich, t } from "../../../../lib/plumbing/messages/mod.ts";
import { Island } from "../../../../lib/plumbing/ui/island.tsx";
import { MazeTitle } from "../../../../lib/plumbing/ui/maze-title.tsx";
import { UNTRANSLATED } from "../../../../lib/plumbing/ui/untranslated.ts";
import { renderPage } from "../../../plumbing/_app.tsx";

type EventContext = Context<AppEnv, "/:id/:event">;

export default async function eventPage(c: EventContext): Promise<Response> {
  const { store, browser } = c.var;
  const { id, event } = c.req.param();
  const { page = 1 } = RESULTS_QUERY.parse(c.req.query());
  const rendered = await readResults(await openEvent(store, { club: id, event }, browser), page);
  return renderPage(
    c,
    { title: rendered.name, description: t("clubs:eventDescription"), fromStore: true },
    <>
      <p>
        <a href={clubLink(id)}>
          {rich("clubs:backToClub", { club: <bdi {...UNTRANSLATED}>{rendered.club.name}</bdi> })}
        </a>
      </p>
      <h1 {...UNTRANSLATED}>
        <MazeTitle title={rendered.name} />
      </h1>
      <Island of={ClubEvent} props={{ rendered }} />
    </>,
  );
}

export async function eventScreenPage(c: EventContext): Promise<Response> {
  const { id: club, event } = c.req.param();
  const rendered = await readResults(await openEvent(c.var.store, { club, event }, c.var.browser), 1);
  return renderPage(
    c,
    { title: rendered.name, description: t("clubs:eventDescription"), fromStore: true, unframed: true },
    <Island of={EventScreen} props={{ rendered }} />,
  );
}
