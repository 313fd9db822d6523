/** What the title, pause and result screens say of a try. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { request } from "../../lib/browser/network/api.ts";
import type { EventResults } from "../../lib/protocol/clubs.ts";
import { eventLink } from "../../lib/ui/clubs/links.ts";
import { describeTries } from "../../lib/ui/clubs/tries.ts";
import { formatRank } from "../../lib/ui/format.ts";
import { LiveText } from "../../lib/ui/live-text.tsx";
import type { Variant } from "../game/variants/variant.ts";
import { isTryUnderWay } from "./open-try.ts";
import type { TrySession } from "./try-session.ts";

function adviceFor({ setup, screen }: TrySession): string {
  if (screen.value === "paused") return "Quit keeps this try for later. Restart ends it, and sends its score.";
  if (screen.value === "title" && isTryUnderWay(setup.page)) return "Start goes on with the one that is under way.";
  return setup.tries === null ? "Your best counts." : "Start spends one, and your best counts.";
}

/** A note, since a phone hides `.rules` to make room for saved games, and nobody may spend a try unwarned. */
function Options({ session }: { session: TrySession }): JSX.Element {
  const { tries, player, club, event } = session.setup;
  return (
    <p class="note">
      <bdi>{player.name}</bdi>:{" "}
      <LiveText text={`${describeTries(tries, session.spent.value)}. ${adviceFor(session)}`} />{" "}
      <a href={eventLink(club, event)}>Standings</a>
      <span class="by-touch">Swipe anywhere to steer.</span>
    </p>
  );
}

function Result({ session }: { session: TrySession }): JSX.Element {
  const { tries, player, club, event, course } = session.setup, answer = session.saved()?.answer;
  const [place, setPlace] = useState("");
  useEffect(() => {
    if (!answer) return;
    if (!answer.event) return setPlace("It came too late for the event. ");
    if (answer.moved) setPlace("It counts in the event only if it is moved back among people. ");
    request<EventResults>("GET", `/api${eventLink(club, event)}`).then(({ standings, entrants, courses }) => {
      const row = standings.find((row) => row.player === player.id),
        entrant = entrants.find(({ id }) => id === player.id);
      if (row && !answer.moved) {
        setPlace(`Rank ${formatRank({ rank: row.rank, total: standings.length })} in the event. `);
      }
      session.spent.value = entrant?.spent[courses.findIndex((on) => on.course === course)] ?? session.spent.value;
    }, () => {});
  }, [answer?.id]);
  return (
    <p class="note">
      <LiveText text={`${place}${describeTries(tries, session.spent.value)}.`} />{" "}
      <a href={eventLink(club, event)}>Standings</a>
    </p>
  );
}

export function tryVariant(session: TrySession): Variant {
  return {
    follow() {},
    decorate() {},
    Status: () => null,
    Options: () => <Options session={session} />,
    Result: () => <Result session={session} />,
  };
}
