// An event as one member sees it: its courses, their tries, and the standings as a page or as a CSV file.
import { csvFormatRow } from "d3-dsv";
import { findLevel, publishedLevelId } from "../../levels/server/read-levels.ts";
import { summarisePlayer } from "../../players/server/read-players.ts";
import type { Player } from "../../players/server/records.ts";
import { t } from "../../plumbing/messages/mod.ts";
import type { Store } from "../../plumbing/store/store.ts";
import { asCellText } from "../../plumbing/text/csv.ts";
import { isCourseOpen } from "../../runs/server/tickets.ts";
import type { EventCourse, EventResults } from "../protocol.ts";
import { readClubVersion, versionTag } from "./club-version.ts";
import { summariseEvent } from "./events.ts";
import { enterEvent, ownerOf, summariseClub } from "./read-clubs.ts";
import { triesAtEvent } from "./read-tries.ts";
import type { ClubEvent } from "./records.ts";
import { readStandings, type Standings } from "./standings.ts";

/** A page of standings has about this many cells, which is 50 rows for one course and 20 for ten. */
const CELLS_PER_PAGE = 300;
/** A row's rank, name and points take as many bytes as this many scores. */
const LEADING_CELLS = 5;

export interface EventAddress {
  club: string;
  event: string;
}

/** All of an event's results that need neither the standings nor the club's owner. */
export type EventDetails = Omit<EventResults, "isOwner" | "standings" | "total" | "page" | "pages">;

export interface OpenEvent {
  details: EventDetails;
  readOwner(): Promise<string | undefined>;
  readStandings(): Promise<Standings>;
}

/** Null if the course is a maze that has been taken down. */
async function describeCourse(store: Store, { course, difficulty, rules }: EventCourse): Promise<EventCourse | null> {
  const levelId = publishedLevelId(course);
  const level = levelId ? await findLevel(store, levelId) : undefined;
  if (level === null || level?.hidden) return null;
  const described: EventCourse = { course, difficulty, rules, levelName: level?.name };
  if (level?.retired) described.closed = "removed";
  else if (!isCourseOpen(course, store.now())) described.closed = "other_day";
  return described;
}

async function describeEntrant(
  store: Store,
  event: ClubEvent,
  courses: EventCourse[],
  player: Player,
): Promise<EventResults["entrants"][number]> {
  const tries = await triesAtEvent(store, event.id, player.id);
  const spent = courses.map(({ course }) => tries.find((each) => each.course === course)?.spent ?? 0);
  return { ...summarisePlayer(player), spent };
}

/** Refuses anyone but a member. The owner and the standings are read only if they are asked for. */
export async function openEvent(
  store: Store,
  address: EventAddress,
  browser: string | null,
): Promise<OpenEvent> {
  const version = await readClubVersion(store, address.club);
  const { club, mine, event: { value: event } } = await enterEvent(store, address.event, browser, address.club);
  const described = await Promise.all(event.courses.map((course) => describeCourse(store, course)));
  const courses = described.filter((course) => course !== null);
  const details = {
    ...summariseEvent(event, store.now()),
    version: versionTag(club.id, version),
    club: summariseClub(club),
    courses,
    entrants: await Promise.all(mine.map((player) => describeEntrant(store, event, courses, player))),
  };
  const shown = event.courses.filter((_, i) => described[i]);
  return {
    details,
    readOwner: () => ownerOf(store, club),
    readStandings: () => readStandings(store, version, club, event, shown),
  };
}

/** With a `page`, the standings are that page's rows and the browser's own. Without one they are all the rows. */
export async function readResults(
  { details, readOwner, readStandings }: OpenEvent,
  wantedPage?: number,
): Promise<EventResults> {
  const [{ rows }, clubOwner] = await Promise.all([readStandings(), readOwner()]);
  const perPage = wantedPage ? Math.floor(CELLS_PER_PAGE / (LEADING_CELLS + details.courses.length)) : Infinity;
  const pages = Math.max(1, Math.ceil(rows.length / perPage));
  const page = Math.min(wantedPage ?? 1, pages);
  const mine = new Set(details.entrants.map(({ id }) => id));
  const standings = rows.flatMap((row, i) => {
    const isOnPage = Math.floor(i / perPage) + 1 === page;
    if (!isOnPage && !mine.has(row.owner)) return [];
    const { owner, ...shown } = row;
    return [{ ...shown, mine: mine.has(owner) }];
  });
  const isOwner = details.entrants.some(({ id }) => id === clubOwner);
  return { ...details, isOwner, standings, total: rows.length, page, pages };
}

/** Tells Excel that the file is UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";

/** `titles` are those of the event's courses. Members who have no score come last, with no rank. */
export function standingsCsv(titles: string[], { rows, unscored }: Standings): string {
  const heading = [
    t("clubs:rank"),
    t("clubs:playerName"),
    t("clubs:tag"),
    t("clubs:points"),
    ...titles.map(asCellText),
  ];
  const ranked = rows.map(({ rank, name, tag, points, runs }) => {
    return [rank, asCellText(name), `#${tag}`, points, ...runs.map((run) => run?.score ?? "")].map(String);
  });
  const unranked = unscored.map(({ name, tag }) => ["", asCellText(name), `#${tag}`, "0", ...titles.map(() => "")]);
  return BYTE_ORDER_MARK + [heading, ...ranked, ...unranked].map((row) => `${csvFormatRow(row)}\r\n`).join("");
}

/** The Content-Disposition of a file such as `Class-7B-Winter-Cup-2027-01-04.csv`. The date tells weekly events apart. */
export function csvDisposition(club: string, event: string, startsAt: number): string {
  const date = new Date(startsAt).toISOString().slice(0, 10);
  const words = `${club} ${event} ${date}`.match(/[\p{L}\p{M}\p{N}]+/gu)!;
  const name = `${words.join("-")}.csv`;
  const asciiName = name.replace(/[^\w.-]/gu, "_");
  return `attachment; filename="${asciiName}"; filename*=UTF-8''${encodeURIComponent(name)}`;
}
