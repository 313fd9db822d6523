import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { type ApiError, request } from "../lib/browser/api.ts";
import { useLiveLeaderboard } from "../lib/browser/live-leaderboard.ts";
import { noteRemoval } from "../lib/browser/outbox.ts";
import type { LeaderboardEntry, LeaderboardPage, LeaderboardQuery } from "../lib/protocol/api.ts";
import { parseCourse } from "../lib/rules/course.ts";
import { formatCount, formatScore } from "../lib/ui/format.ts";
import { useHydrated } from "../lib/ui/hydrated.ts";
import { Icon } from "../lib/ui/icon.tsx";
import { link } from "../lib/ui/links.ts";
import { LiveText } from "../lib/ui/live-text.tsx";
import { ScoreTable } from "../lib/ui/score-table.tsx";
import { Confirm } from "./moderation/confirm.tsx";
import { Report, REPORTED } from "./moderation/report.tsx";

function Paging({ query, page }: { query: LeaderboardQuery; page: LeaderboardPage }): JSX.Element {
  const { course, difficulty, period } = query;
  const to = (place: Partial<LeaderboardQuery>): string =>
    link("/leaderboard", { course, difficulty, period, ...place });
  const mineInView = page.entries.some((entry) => entry.mine), moreRows = page.total > page.entries.length;
  return (
    <div class="actions">
      {(query.cursor || query.around) && moreRows && <a class="button" href={to({})}>↑ Top</a>}
      {!mineInView && moreRows && query.around !== "me" && <a class="button" href={to({ around: "me" })}>Around me</a>}
      {page.cursor && <a class="button" rel="next" href={to({ cursor: page.cursor })}>Next →</a>}
    </div>
  );
}

type Props = {
  query: LeaderboardQuery;
  page: LeaderboardPage;
  caption: string;
  /** Why no new game can join it, if none can. */
  closed?: string;
};

/** A removal whose answer was lost is not found the second time. */
async function removeRun(id: string): Promise<void> {
  await request("DELETE", `/api/scores/${id}`).catch((error: ApiError) => {
    if (error.code !== "not_found") throw error;
  });
  noteRemoval(id);
}

export default function Leaderboard({ query, page: rendered, caption, closed }: Props): JSX.Element {
  const { page: fetched, stale, refresh } = useLiveLeaderboard(query, rendered), page = fetched ?? rendered;
  const hydrated = useHydrated();
  const [asking, setAsking] = useState<LeaderboardEntry>();
  const [notice, setNotice] = useState("");
  const root = useRef<HTMLDivElement>(null);

  function onClose(done: boolean): void {
    setAsking(undefined);
    if (!done) return;
    if (!asking!.mine) return setNotice(REPORTED);
    setNotice("Your score was removed.");
    // The button that had the focus is about to go with its row.
    root.current!.focus();
    refresh();
  }

  const action = (entry: LeaderboardEntry): JSX.Element => (
    <button
      type="button"
      class="icon-button"
      disabled={!hydrated}
      title={entry.mine ? "Remove" : "Report"}
      aria-label={entry.mine ? `Remove your score as ${entry.name}` : `Report ${entry.name}`}
      onClick={() => (setNotice(""), setAsking(entry))}
    >
      <Icon name={entry.mine ? "bin" : "flag"} />
    </button>
  );

  return (
    <div class="board" ref={root} tabIndex={-1}>
      {closed && <p class="note">{closed}</p>}
      {query.around === "me" && page.total > 0 && !page.entries.some((entry) => entry.mine) && (
        <p class="note">You have no score on this board, so here is the top.</p>
      )}
      {page.entries.length > 0
        ? (
          <ScoreTable
            caption={caption}
            entries={page.entries}
            singleMaze={parseCourse(query.course)?.kind === "level"}
            action={action}
          />
        )
        : (
          <p class="empty">
            <LiveText
              text={page.total
                ? "The board ends before this page."
                : closed
                ? "No scores."
                : "No scores yet. Be the first."}
            />
          </p>
        )}
      <div class="board-foot">
        <p class="note">
          {page.total > 0 && <LiveText text={formatCount(page.total, "player")} />}
          {stale && <LiveText text=" (cannot refresh just now)" />}
        </p>
        <Paging query={query} page={page} />
      </div>
      <p class="toast" role="status">{notice && <LiveText text={notice} />}</p>
      {asking && !asking.mine && <Report kind="run" id={asking.id} name={asking.name} onClose={onClose} />}
      {asking?.mine && (
        <Confirm
          title="Remove your score?"
          verb="Remove"
          act={() => removeRun(asking.id)}
          onClose={onClose}
        >
          <p>
            Your {formatScore(asking.score)} as <bdi class="quoted">{asking.name}</bdi>{" "}
            and its replay will be gone for good. Your next best run, if you have one, takes the row.
          </p>
        </Confirm>
      )}
    </div>
  );
}
