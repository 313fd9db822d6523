import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { request } from "../lib/browser/api.ts";
import type { LeaderboardEntry, LeaderboardPage, LeaderboardQuery } from "../lib/protocol/api.ts";
import { formatCount, formatScore } from "../lib/ui/format.ts";
import { useHydrated } from "../lib/ui/hydrated.ts";
import { Icon } from "../lib/ui/icon.tsx";
import { link } from "../lib/ui/links.ts";
import { ScoreTable } from "../lib/ui/score-table.tsx";
import { Confirm } from "./moderation/confirm.tsx";
import { Report, REPORTED } from "./moderation/report.tsx";

const REFRESH_MS = 15_000;

/** Keeps a page of a board fresh while the tab is in view. `stale` is true after a refresh has failed. */
function useLiveBoard(
  query: LeaderboardQuery,
  first: LeaderboardPage,
): { page: LeaderboardPage; stale: boolean; refresh: () => void } {
  const [state, setState] = useState({ page: first, stale: false });
  const latest = useRef(0);

  async function refresh(): Promise<void> {
    // A slow answer from before a removal must not bring the row back.
    const asked = ++latest.current;
    const fresh = await request<LeaderboardPage>("GET", link("/api/scores", { ...query })).catch(() => null);
    if (asked === latest.current) setState(({ page }) => ({ page: fresh ?? page, stale: !fresh }));
  }

  useEffect(() => {
    const refreshIfSeen = (): unknown => document.hidden || refresh();
    const timer = setInterval(refreshIfSeen, REFRESH_MS);
    document.addEventListener("visibilitychange", refreshIfSeen);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refreshIfSeen);
    };
  }, []);
  return { ...state, refresh };
}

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

export default function Leaderboard(
  props: { query: LeaderboardQuery; page: LeaderboardPage; caption: string },
): JSX.Element {
  const { query, caption } = props;
  const { page, stale, refresh } = useLiveBoard(query, props.page);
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
      {query.around === "me" && page.total > 0 && !page.entries.some((entry) => entry.mine) && (
        <p class="note">You have no score on this board yet, so here is the top.</p>
      )}
      {page.entries.length > 0
        ? (
          <ScoreTable
            caption={caption}
            entries={page.entries}
            singleMaze={/^level-/.test(query.course)}
            action={action}
          />
        )
        : <p class="empty">{page.total ? "The board ends before this page." : "No scores yet. Be the first."}</p>}
      <div class="board-foot">
        <p class="note">
          {page.total > 0 && formatCount(page.total, "player")}
          {stale && " (cannot refresh just now)"}
        </p>
        <Paging query={query} page={page} />
      </div>
      <p class="toast" role="status">{notice}</p>
      {asking && !asking.mine && <Report kind="run" id={asking.id} name={asking.name} onClose={onClose} />}
      {asking?.mine && (
        <Confirm
          title="Remove your score?"
          verb="Remove"
          act={() => request("DELETE", `/api/scores/${asking.id}`)}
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
