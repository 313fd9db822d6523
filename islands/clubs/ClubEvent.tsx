/** An event's page: its courses to play, and its standings. */
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { COURSE_POINTS, type EventResults } from "../../lib/clubs/protocol.ts";
import { EventTimes } from "../../lib/clubs/ui/event-terms.tsx";
import { clubLink, eventLink } from "../../lib/clubs/ui/links.ts";
import { Standings } from "../../lib/clubs/ui/standings.tsx";
import { serverNow } from "../../lib/plumbing/browser/clock.ts";
import { removeFromServer } from "../../lib/plumbing/browser/remove.ts";
import { addressOf, request } from "../../lib/plumbing/browser/requests.ts";
import { t } from "../../lib/plumbing/messages/mod.ts";
import { link } from "../../lib/plumbing/ui/links.ts";
import { Pager } from "../../lib/plumbing/ui/pager.tsx";
import { sendScoreSoFar } from "../../lib/runs/browser/scores-so-far.ts";
import { ReportButton } from "../moderation/report.tsx";
import { Courses } from "./courses.tsx";
import { Ask } from "./forms.tsx";
import { mayGetScores, useChange, useEventState, useLive } from "./live.ts";
import { savedTries, triesToSend } from "./open-try.ts";

export default function ClubEvent({ rendered }: { rendered: EventResults }): JSX.Element {
  const { id, name, club } = rendered;
  const address = eventLink(club.id, id);
  const params = { id: club.id, event: id };
  const pageLink = (page: number): string => `${link(address, { page })}#standings`;
  // The owner may well show this page on a projector, where nobody touches it.
  const isWatched = (): boolean => rendered.isOwner && mayGetScores(rendered);
  const { latest, stale, reload } = useLive(rendered, {
    ask: (since) => request("GET /api/clubs/:id/events/:event", { params, query: { page: rendered.page, since } }),
    isWatched,
  });
  const results = { ...latest, state: useEventState(rendered) };
  const { page, pages } = results;

  // The club's version does not change when the event begins or ends, or when another tab spends a try.
  const savedStates = savedTries(club.id, id).map(({ summary, state }) => `${summary.at} ${state}`);
  useChange(results.state, reload);
  useChange(savedStates.join(), reload);
  useEffect(() => {
    // A try's page may have crashed, or its last request may still be on its way.
    const unsent = triesToSend(rendered, savedTries(club.id, id), serverNow());
    if (unsent.length > 0) Promise.all(unsent.map(sendScoreSoFar)).then(reload);
  }, []);

  async function remove(): Promise<string> {
    await removeFromServer("DELETE /api/clubs/:id/events/:event", { params });
    return clubLink(club.id);
  }

  return (
    <div class="club-panels">
      <p class="lede">
        <EventTimes event={results} />
      </p>
      <Courses results={results} />
      <section class="panel walled" id="standings">
        <header>
          <h2>{t("clubs:standings")}</h2>
          <div class="actions">
            <a class="button" href={`${address}/screen`}>{t("clubs:bigScreen")}</a>
            <a class="button" href={addressOf("GET /api/clubs/:id/events/:event/results.csv", { params })} download>
              {t("clubs:csv")}
            </a>
          </div>
        </header>
        <Standings courses={results.courses} rows={results.standings} />
        {pages > 1 && (
          <Pager
            previous={page > 1 && pageLink(page - 1)}
            next={page < pages && pageLink(page + 1)}
            position={t("clubs:pageOf", { page, pages })}
          />
        )}
        <p class="note">
          {t("clubs:scoring", { points: COURSE_POINTS })} {stale && t("clubs:staleStandings")}
        </p>
      </section>
      <div class="actions">
        {results.isOwner
          ? (
            <Ask label={t("clubs:deleteEvent")} title={t("clubs:deleteEventQuestion")} act={remove}>
              <p>{t("clubs:deleteEventWarning")}</p>
            </Ask>
          )
          : <ReportButton kind="event" id={id} name={name} />}
      </div>
    </div>
  );
}
