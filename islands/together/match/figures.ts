/** What a match's HUD shows, whether the match is played or watched. */
import { computed, type ReadonlySignal } from "@preact/signals";
import type { Game } from "../../../lib/mod.ts";
import { formatNumber } from "../../../lib/plumbing/messages/mod.ts";
import { type Standings, standingsOf } from "../../../lib/together/match/standings.ts";
import { MODE_VIEWS } from "../../../lib/together/modes.ts";
import { MOST_SEATS } from "../../../lib/together/room-protocol.ts";
import { formatTimeLeft, HURRY_SECONDS } from "../../../lib/together/ui/hud.tsx";
import type { Scoreboard } from "../../plumbing/scoreboard.ts";

/** A gauge of the score shows the way to the target in so many steps. */
const STEPS_TO_TARGET = 40;

export interface MatchFigures {
  /** Null while there is no match. It is not renewed for a change of the time or the scores alone. */
  standings: ReadonlySignal<Standings | null>;
  time: ReadonlySignal<string>;
  /** By seat. */
  scores: ReadonlySignal<string>[];
}

/** Takes the scores from the predicted game, and all else from the game that the server has confirmed. */
function readStandings(game: Game, settled: Game): Standings {
  const standings = standingsOf(settled);
  game.seats.forEach(({ score }, seat) => standings.seats[seat].score = score);
  return standings;
}

/** Differs whenever the page must be rendered again. */
function renderKeyOf(standings: Standings | null): string {
  if (!standings) return "";
  const { mode, phase, round, lives, secondsLeft, target, seats } = standings;
  const steps = MODE_VIEWS[mode].gauge === "score" ? STEPS_TO_TARGET : 0;
  const bySeat = seats.map(({ status, wins, score }) => [status, wins, Math.floor(steps * score / target)]);
  return [mode, target, phase, round, lives, secondsLeft <= HURRY_SECONDS, bySeat].join();
}

export function matchFiguresOf({ figure }: Scoreboard): MatchFigures {
  function scoreOf(seat: number): ReadonlySignal<string> {
    const score = figure<number | null>((game) => game.seats[seat]?.score ?? 0, null);
    return computed(() => score.value === null ? "" : formatNumber(score.value));
  }
  return {
    standings: figure<Standings | null>(readStandings, null, renderKeyOf),
    time: figure((_, settled) => formatTimeLeft(settled), ""),
    scores: Array.from({ length: MOST_SEATS }, (_, seat) => scoreOf(seat)),
  };
}
