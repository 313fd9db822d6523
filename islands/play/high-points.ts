/** The high points of a solo game: a pellet, a chain of ghosts, the last dots, a clear, and passing a score to beat. */
import { EVENT, type Game } from "../../lib/mod.ts";
import {
  isLastGhost,
  isSpent,
  putLastDots,
  putWave,
  type Wave,
  wavesFrom,
} from "../../lib/plumbing/drawing/high-points.ts";
import type { Scene } from "../../lib/plumbing/drawing/scene.ts";
import { CHIME, playChain, playChase, playLastDot } from "../../lib/plumbing/sound/high-points.ts";
import type { Speaker } from "../../lib/plumbing/sound/speaker.ts";
import { theme } from "../../lib/plumbing/themes/mod.ts";
import { rivalsOf } from "../../lib/rivals/rivals.ts";
import type { Session } from "./session.ts";
import { type CourseSetup, isFair } from "./setup.ts";

export interface HighPoints {
  /** Call after each tick. */
  follow(game: Game): void;
  /** Call before each frame is drawn. */
  decorate(game: Game, blend: number): void;
}

/** The scores ahead that it is a feat to reach: the bots', and one more than a challenger's or the player's best. */
function milestonesOf({ setup, best }: Session, reached: number): number[] {
  if (!isFair(setup)) return [];
  const { course, difficulty, rival } = setup as CourseSetup;
  const isAhead = (score: number): boolean => score > reached;
  // A best that a continued game is level with is its own score so far.
  const toBeat = [best.peek(), rival?.score ?? 0].filter(isAhead).map((score) => score + 1);
  return [...toBeat, ...rivalsOf({ course, difficulty }).map(({ score }) => score).filter(isAhead)];
}

export function createHighPoints(session: Session, { stage, tracker }: Scene, speaker: Speaker): HighPoints {
  let followed: Game | undefined;
  let milestones: number[] = [];
  let waves: Wave[] = [];

  function coloursOf(game: Game, isMilestone: boolean): string[] {
    const { events, phase } = game;
    const { ghostColours, heroColour, highlight } = theme.peek();
    if (events & EVENT.phase && phase === "cleared") return [heroColour, ...ghostColours];
    if (events & EVENT.ghost && isLastGhost(game)) return ghostColours;
    if (isMilestone || events & EVENT.extraLife) return [heroColour, heroColour];
    return events & EVENT.pellet ? [highlight] : [];
  }

  return {
    follow(game) {
      const { events, score, tick } = game;
      if (game !== followed) {
        followed = game;
        milestones = milestonesOf(session, score);
        waves = [];
      }
      playChase(speaker, game);
      if (!events) return;
      const isMilestone = milestones.some((each) => each <= score);
      milestones = milestones.filter((each) => each > score);
      if (isMilestone) speaker.play(CHIME);
      if (events & EVENT.ghost) playChain(speaker, game);
      if (events & EVENT.dot) playLastDot(speaker, game);
      waves = waves.filter((wave) => !isSpent(wave, tick));
      waves.push(...wavesFrom(game.hero, tick, coloursOf(game, isMilestone)));
    },
    decorate(game, blend) {
      putLastDots(stage, game, theme.peek().highlight);
      if (game !== followed || !tracker.isOn(game)) return;
      for (const wave of waves) putWave(stage, wave, game.tick + blend);
    },
  };
}
