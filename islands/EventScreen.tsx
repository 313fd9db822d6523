/** An event's standings for a screen on a wall. Nobody scrolls it, so it turns its own pages. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { keepAwake, toggleFullscreen } from "../lib/browser/screen.ts";
import type { EventResults } from "../lib/protocol/clubs.ts";
import { EventTimes } from "../lib/ui/clubs/event-times.tsx";
import { eventLink } from "../lib/ui/clubs/links.ts";
import { Standings } from "../lib/ui/clubs/standings.tsx";
import { LiveText, UNTRANSLATED } from "../lib/ui/live-text.tsx";
import { MazeTitle } from "../lib/ui/maze-title.tsx";
import { useLiveResults } from "./clubs/live-results.ts";

const ROWS = 10;
const TURN_MS = 10_000;

export default function EventScreen({ rendered }: { rendered: EventResults }): JSX.Element {
  const { results, stale } = useLiveResults(rendered), { id, name, club, courses, standings } = results;
  const [turns, setTurns] = useState(0);
  useEffect(keepAwake, []);
  useEffect(() => {
    const timer = setInterval(() => setTurns((turns) => turns + 1), TURN_MS);
    return () => clearInterval(timer);
  }, []);
  const pages = Math.max(1, Math.ceil(standings.length / ROWS)), page = turns % pages;
  // The room is looking, so no row is "you".
  const rows = standings.slice(page * ROWS, (page + 1) * ROWS).map((row) => ({ ...row, mine: false }));
  return (
    <main class="event-screen">
      <header>
        <h1 {...UNTRANSLATED}>
          <MazeTitle title={name} />
        </h1>
        <EventTimes event={results} />
      </header>
      <Standings courses={courses} rows={rows} />
      <footer>
        <a href={eventLink(club.id, id)}>← Back to the event</a>
        {pages > 1 && <LiveText text={`Page ${page + 1} of ${pages}`} />}
        <span role="status">{stale && <LiveText text="Cannot refresh just now" />}</span>
        <button type="button" class="button" onClick={toggleFullscreen}>Full screen</button>
      </footer>
    </main>
  );
}
