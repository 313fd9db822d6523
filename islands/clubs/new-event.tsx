import type { ComponentChildren, JSX } from "preact";
import { type EventRequest, MAX_EVENT_COURSES, MAX_TRIES } from "../../lib/clubs/protocol.ts";
import { eventLink } from "../../lib/clubs/ui/links.ts";
import { DAY_MS, levelCourse, parseCourse } from "../../lib/engine/rules/course.ts";
import { courseTitle } from "../../lib/levels/ui/titles.ts";
import { DIFFICULTIES, type Difficulty } from "../../lib/mod.ts";
import { serverNow } from "../../lib/plumbing/browser/clock.ts";
import { optional } from "../../lib/plumbing/browser/optional.ts";
import { request } from "../../lib/plumbing/browser/requests.ts";
import { rich, t } from "../../lib/plumbing/messages/mod.ts";
import { isolate } from "../../lib/plumbing/ui/format.ts";
import { DIFFICULTY_LABELS } from "../../lib/plumbing/ui/labels.ts";
import { resolveCourse } from "../../lib/plumbing/ui/links.ts";
import { courseOfLeaderboard } from "../../lib/runs/ui/links.ts";
import { Ask, TitleField } from "./forms.tsx";

const OFFERED = ["rush", "classic", "campaign"];
const USUAL_DAYS = 7;
const TIME_LIMITS = { min: "2000-01-01T00:00", max: "2999-12-31T23:59" };
/** The course that a page plays when its address names none. */
const DEFAULT_COURSES = new Map([["/play", "classic"], ["/campaign", "campaign"]]);

/** A moment as the value of a datetime-local field. */
function localTime(at: number): string {
  return new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

function courseAt(url: URL): string | undefined {
  const level = url.pathname.match(/^\/levels\/([^/]+)/)?.[1];
  if (level) return levelCourse(level);
  const { pathname, searchParams } = new URL(resolveCourse(url, serverNow()) ?? url, url);
  // A challenge's address names a run, and not the maze that it was on.
  if (searchParams.has("rival") || searchParams.has("from")) return undefined;
  const path = pathname.replace(/\/$/, "");
  if (path === "/leaderboard") return courseOfLeaderboard(searchParams, serverNow());
  return searchParams.get("course") || DEFAULT_COURSES.get(path);
}

/** The course of a link to a maze's page or to a game, with or without its beginning. Other text may be a course's id. */
function courseOf(text: string): string {
  const path = text.match(/^(?:https?:\/\/)?[^/]*(\/.*?)[.;:!?)\]>'"’”]*$/i)?.[1];
  const url = optional(() => new URL(path ?? `/play?course=${encodeURIComponent(text)}`, location.origin));
  const course = url && courseAt(url);
  if (course && parseCourse(course)) return course;
  throw new Error(t("clubs:notAMazeLink", { text: isolate(text) }));
}

function readEvent(fields: FormData): EventRequest {
  const field = (name: string): string => String(fields.get(name));
  const others = field("others").split(/[\s,]+/).filter(Boolean).map(courseOf);
  const courses = [...new Set([...fields.getAll("course").map(String), ...others])];
  const from = Date.parse(field("from"));
  const to = Date.parse(field("to"));
  if (courses.length === 0) throw new Error(t("clubs:noCourses"));
  if (courses.length > MAX_EVENT_COURSES) {
    throw new Error(t("clubs:tooManyCourses", { max: MAX_EVENT_COURSES, count: courses.length }));
  }
  if (to <= serverNow()) throw new Error(t("clubs:endHasPassed"));
  const difficulty = field("difficulty") as Difficulty;
  const tries = Number(field("tries")) || null;
  return { name: field("title"), courses, difficulty, from, to, tries, admitsAssists: fields.has("assists") };
}

function hint(text: ComponentChildren): JSX.Element {
  return <small>{text}</small>;
}

function Fields(): JSX.Element {
  const now = serverNow();
  return (
    <div class="event-fields">
      <TitleField label={t("clubs:nameField")} />
      <fieldset>
        <legend>{t("clubs:courses")}</legend>
        {OFFERED.map((course, i) => (
          <label key={course} class="tick">
            <input type="checkbox" name="course" value={course} defaultChecked={i === 0} />
            {courseTitle(course)}
          </label>
        ))}
      </fieldset>
      <label>
        {rich("clubs:otherMazes", { hint })}
        <input name="others" autocomplete="off" spellcheck={false} />
      </label>
      <div class="pair">
        <label>
          {t("clubs:starts")}
          <input type="datetime-local" name="from" required {...TIME_LIMITS} defaultValue={localTime(now)} />
        </label>
        <label>
          {t("clubs:ends")}
          <input
            type="datetime-local"
            name="to"
            required
            {...TIME_LIMITS}
            defaultValue={localTime(now + USUAL_DAYS * DAY_MS)}
          />
        </label>
        <label>
          {rich("clubs:difficultyField", { hint })}
          <select name="difficulty">
            {DIFFICULTIES.map((each) => (
              <option key={each} value={each} selected={each === "arcade"}>{t(DIFFICULTY_LABELS[each])}</option>
            ))}
          </select>
        </label>
        <label>
          {t("clubs:triesField")}
          <input type="number" name="tries" min={1} max={MAX_TRIES} placeholder={t("clubs:noLimit")} />
        </label>
      </div>
      <label class="tick">
        <input type="checkbox" name="assists" />
        {t("clubs:admitAssists")}
      </label>
      <p class="note">{t("clubs:timeZoneNote")}</p>
    </div>
  );
}

export function NewEvent({ club }: { club: string }): JSX.Element {
  async function create(fields: FormData): Promise<string> {
    const { id } = await request("POST /api/clubs/:id/events", { params: { id: club }, body: readEvent(fields) });
    return eventLink(club, id);
  }
  return (
    <Ask label={t("clubs:addEvent")} title={t("clubs:newEvent")} act={create}>
      <Fields />
    </Ask>
  );
}
