/**
 * Keeps this browser in step with the server: whom it holds, and their medals, bests, streaks and drafts. It asks once
 * as a visit begins, and again only after half an hour, or when it has reason to think that something has changed.
 */
import { computed } from "@preact/signals";
import { hasUnsentMedals, syncMedals } from "../../lib/campaign/browser/medal-sync.ts";
import { keepMedalsOf, medalsEarnedHere } from "../../lib/campaign/browser/medals.ts";
import { DAY_MS, dayAt, parseCourse } from "../../lib/engine/rules/course.ts";
import {
  addPerson,
  GUEST,
  heldPlayers,
  isHere,
  isPlayer,
  isPlayerId,
  playerId,
  readPeople,
  readPersonId,
  switchTo,
} from "../../lib/players/browser/people.ts";
import { followPersonal, personalChanges, personalKey } from "../../lib/players/browser/personal-storage.ts";
import { playerLink } from "../../lib/players/ui/links.ts";
import { serverNow } from "../../lib/plumbing/browser/clock.ts";
import { request } from "../../lib/plumbing/browser/requests.ts";
import { keep, load, save } from "../../lib/plumbing/browser/storage.ts";
import type { OwnProgress } from "../../lib/profiles/protocol.ts";
import { absentPeople } from "../../lib/runs/browser/belongings.ts";
import {
  forgetGames,
  type PastGame,
  readServerRecord,
  SERVER_RECORD,
  type ServerRecord,
} from "../../lib/runs/browser/history.ts";
import { tidySavedGames } from "../../lib/runs/browser/removal.ts";
import { readSavedGame, readSavedGames, savedGames } from "../../lib/runs/browser/saved-games.ts";
import { sendLeftDailyGames } from "../../lib/runs/browser/scores-so-far.ts";
import { keepBeatenBy, showWhoWon } from "./beaten.ts";
import { followDeparture, hasWork, resumeSignedOutGames } from "./departures.ts";
import { sendDrafts } from "./drafts.ts";

/** The server's name for the cookie, when it last held a player. */
const BROWSER = "browser";
const REFRESHED_AT = "refreshedAt";
const FRESH_MS = 30 * 60_000;

let queueEnd: Promise<unknown> = Promise.resolve();

/** Queues work behind all that was queued before, so that a slow answer cannot undo a later one. */
export function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const turn = queueEnd.then(work);
  queueEnd = turn.catch(() => {});
  return turn;
}

/** A line for each run that this browser has sent. It changes when the run is accepted, moved or removed. */
function describeRuns(): string[] {
  return readSavedGames().flatMap(({ answer, state }) => answer ? `${answer.id} ${answer.player} ${state}` : []);
}

/** Stores a player's bests and Rush days as the server gave them. `since` is the first day that it covered, if not all. */
function keepRecord(player: string, { bests, rush }: OwnProgress, since?: string): void {
  const old = readServerRecord(player).rush;
  const days = [...rush.days, ...old.days.filter((day) => since && day < since)];
  const times = [...rush.times, ...old.times.filter((time) => since && dayAt(time) < since)];
  const record: ServerRecord = { fetchedAt: serverNow(), bests, rush: { ...rush, days, times } };
  keep(personalKey(player, SERVER_RECORD), record);

  // A run that beats the player's best on the server is not theirs any more: it was removed, or given away elsewhere.
  function isGone({ id, at, course, difficulty, score, assisted }: PastGame): boolean {
    if (!id || readSavedGame(at)?.state === "queued") return false;
    const parsed = parseCourse(course);
    if (parsed?.kind === "rush" && parsed.date) return !days.includes(parsed.date);
    const rows = bests.filter((best) => best.course === course && best.difficulty === difficulty);
    return score > (rows.find((best) => best.assisted === assisted)?.score ?? 0);
  }
  forgetGames(player, isGone);
}

/** Asks whom this browser holds, and for the progress of whoever is playing. Call it through `inTurn`. */
export async function refreshPlayers(): Promise<void> {
  const before = readPeople().filter(isPlayer).map(({ id }) => id);
  // The server knows nothing of a newcomer, who may be absent only because another tab is still adding them.
  const absent = absentPeople().filter(isPlayerId);
  const runs = describeRuns();
  const player = readPersonId();
  const { fetchedAt } = readServerRecord(player);
  // A game that began before midnight lands after it.
  const since = fetchedAt ? dayAt(fetchedAt - DAY_MS) : undefined;
  const query = before.includes(player) ? { player, since } : {};
  const { players, browser, progress, beatenBy } = await request("GET /api/me", { query });

  // Another tab may have signed somebody out while the answer was on its way.
  const held = players.filter(({ id }) => !before.includes(id) || isHere(id));
  const arrivals = held.filter(({ id }) => !before.includes(id));
  held.forEach(addPerson);
  const hasLostCookie = browser !== load(BROWSER, browser ?? "");
  for (const id of [...before, ...absent]) {
    if (!players.some((each) => each.id === id)) await followDeparture(id, hasLostCookie && before.includes(id));
  }
  for (const { id } of held) resumeSignedOutGames(id, !before.includes(id));
  if (players.length > 0) save(BROWSER, browser);
  keep(REFRESHED_AT, serverNow());
  // The guest's work may be anyone's, so a guest who has some is left to say who they are.
  if (arrivals.length > 0 && readPersonId() === GUEST && !hasWork(GUEST)) switchTo(arrivals.at(-1)!.id);

  if (!progress || !isHere(player)) return;
  const haveRunsChanged = describeRuns().some((run) => !runs.includes(run));
  const isOutOfDate = haveRunsChanged || (!!since && !readServerRecord(player).fetchedAt);
  if (isOutOfDate) return refreshPlayers();
  keepRecord(player, progress, since);
  keepBeatenBy(player, beatenBy);
  await syncMedals(player, progress.medals);
}

/** Whether the page was opened from outside the site, or reloaded. */
function isStartOfVisit(): boolean {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (navigation?.type === "back_forward") return false;
  return navigation?.type === "reload" || !document.referrer.startsWith(location.origin);
}

/** Set when there is reason to ask the server at once, until it has answered. */
let mustRefresh = false;
let isSyncQueued = false;

function needsRefresh(): boolean {
  const player = playerId.peek();
  const refreshedAt = player ? readServerRecord(player).fetchedAt : load(REFRESHED_AT, 0);
  return mustRefresh || Math.abs(serverNow() - refreshedAt) > FRESH_MS;
}

async function sync(): Promise<void> {
  isSyncQueued = false;
  if (needsRefresh()) {
    await refreshPlayers();
    mustRefresh = false;
  }
  const sendings = heldPlayers.peek().map(async ({ id }) => {
    if (hasUnsentMedals(id)) await syncMedals(id);
    await sendDrafts(id);
  });
  await Promise.allSettled([...sendings, showWhoWon(playerId.peek())]);
}

/** What fails is left for the next page, the next change or the return of the network. */
function syncSoon(): void {
  if (isSyncQueued) return;
  isSyncQueued = true;
  inTurn(sync).catch(() => {});
}

/** For a page that has seen a sign that the list of players is out of date. */
export function refreshSoon(): void {
  mustRefresh = true;
  syncSoon();
}

const lacksRecord = followPersonal((person) => !readServerRecord(person).fetchedAt);

/** Changes when a medal is to be sent or withdrawn. */
const unsentMedals = computed(() => {
  savedGames.value;
  personalChanges.value;
  const players = heldPlayers.value.filter(({ id }) => hasUnsentMedals(id));
  return JSON.stringify(players.map(({ id }) => [id, medalsEarnedHere(id)]));
});

/** Counts the games that the server has refused for a player whom this browser still seems to hold. */
const unexpectedRefusals = computed(() =>
  Object.values(savedGames.value)
    .filter(({ state, owner }) => state === "signedOut" && heldPlayers.value.some(({ id }) => id === owner))
    .length
);

let isStarted = false;

/** Safe to call again. Settles once the first round is over. */
export function startSync(): Promise<unknown> {
  if (isStarted) return queueEnd;
  isStarted = true;
  // Storage may have had no room for a newcomer's name.
  const playing = readPersonId();
  if (!isPlayerId(playing) && !isHere(playing)) switchTo(GUEST);
  tidySavedGames(keepMedalsOf);
  // A score so far is in no history, so the streak learns of it from the server.
  const sendLeftGames = (): void => sendLeftDailyGames(refreshSoon);
  // A tab that crashed has sent nothing. During play, the unfinished game is this page's own and can wait.
  if (!document.querySelector(".game:not([data-phase=title])")) sendLeftGames();
  // A page that plays added its listeners earlier, so its game has been saved by the time that these are called.
  addEventListener("pagehide", sendLeftGames);
  document.addEventListener("visibilitychange", () => document.hidden && sendLeftGames());
  mustRefresh ||= isStartOfVisit();
  syncSoon();
  // A hidden tab leaves the work to the one in which the change was made.
  const syncIfSeen = (): void => void (document.hidden || syncSoon());
  for (const cause of [playerId, lacksRecord, unsentMedals]) cause.subscribe(syncIfSeen);
  unexpectedRefusals.subscribe((count) => count > 0 && refreshSoon());
  addEventListener("online", syncIfSeen);
  document.addEventListener("visibilitychange", syncIfSeen);
  playerId.subscribe((id) => document.querySelector("a[data-own-page]")?.setAttribute("href", playerLink(id || "me")));
  return queueEnd;
}
