/** The menu's parts. */
import type { JSX } from "preact";
import type { LeaderboardQuery } from "../protocol/api.ts";
import { Icon, type IconName } from "./icon.tsx";

export const TOP_FIVE: LeaderboardQuery = { course: "classic", difficulty: "arcade", limit: 5 };

function Face({ icon, title, note }: { icon: IconName; title: string; note: string }): JSX.Element {
  return (
    <>
      <Icon name={icon} />
      <b>{title}</b>
      <small>{note}</small>
    </>
  );
}

/** The buttons submit the menu's form, so that each carries the chosen difficulty to /play. */
export function Modes(): JSX.Element {
  return (
    <div class="modes">
      <button type="submit" name="course" value="campaign">
        <Face icon="steps" title="Campaign" note="Twelve mazes to win" />
      </button>
      <button type="submit" name="course" value="daily">
        <Face icon="calendar" title="Daily maze" note="One for everyone" />
      </button>
      <button type="submit" name="course" value="random">
        <Face icon="dice" title="Surprise me" note="A brand-new maze" />
      </button>
      <button type="submit" name="practice" value="1">
        <Face icon="rewind" title="Practice" note="Slow down, rewind" />
      </button>
      <a href="/levels">
        <Face icon="grid" title="Levels" note="Ours and players'" />
      </a>
      <a href="/editor">
        <Face icon="pencil" title="Editor" note="Draw, test, share" />
      </a>
    </div>
  );
}
