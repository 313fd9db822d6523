/** What is to be played: a course, as address.ts reads it from the query of /play, or the editor's draft. */
import { parseCourse } from "../../lib/engine/rules/course.ts";
import { type Difficulty, type GameOptions, parseMaze } from "../../lib/mod.ts";
import type { PlayerSummary } from "../../lib/players/protocol.ts";
import { link, TODAYS_RUSH } from "../../lib/plumbing/ui/links.ts";
import type { RivalMedal } from "../../lib/rivals/rivals.ts";

/** The run that a challenge is to beat. */
export interface Rival {
  id: string;
  name: string;
  score: number;
  /** Set for one of the course's own bots, to whom nothing can be sent back. */
  medal?: RivalMedal;
}

export interface CourseSetup {
  course: string;
  title: string;
  /** What the course is, for its title screen. */
  about?: string;
  /** For the campaign: the title of each maze, in order. The server passes them, so /play needs no code for them. */
  mazeTitles?: string[];
  difficulty: Difficulty;
  /** The maze of a published level. */
  mazeText?: string;
  /** Where they may be earlier than the current ones. A ticket has the last word. */
  rules?: number;
  /** Starts further on, unranked. */
  board?: number;
  practice?: boolean;
  /** The run, and the tick of it, at which practice takes over. */
  from?: { id: string; name: string; tick: number };
  rival?: Rival;
  /** Why no game on this page counts, as a whole sentence. Nothing of such a game is saved. */
  unranked?: string;
  /** Where leaving leads, if not to the menu. */
  exitTo?: string;
  /** For a try at an event: the address of its page, where alone it can be continued. */
  page?: string;
  /** For a try: the player who spends it, whoever else is playing at this browser. */
  player?: PlayerSummary;
  /** For a try: when it must have been sent, to count for its event. */
  sendBy?: number;
}

/** The editor's test play. A draft is no course, so nothing of it is ranked, saved or linked to. */
export interface TestSetup {
  testPlay: true;
  title: string;
  difficulty: Difficulty;
  mazeText: string;
}

export type Setup = CourseSetup | TestSetup;

export function isTestPlay(setup: Setup): setup is TestSetup {
  return "testPlay" in setup;
}

/** The address of a course by itself, with no rival and no run to take over. */
export function playLink({ course, difficulty, board, practice }: Omit<CourseSetup, "title">): string {
  return link("/play", { course, difficulty, board, practice: practice ? 1 : 0 });
}

/** Today's Rush or daily maze, for a player who is on another day's. */
export function todaysLink(setup: Setup): string {
  const isRush = !isTestPlay(setup) && parseCourse(setup.course)?.kind === "rush";
  return playLink({ course: isRush ? TODAYS_RUSH : "daily", difficulty: setup.difficulty });
}

export function gameOptions(setup: Setup): GameOptions {
  if (isTestPlay(setup)) return { course: [parseMaze(setup.mazeText)], difficulty: setup.difficulty };
  const { course, mazeText, difficulty, board, rules } = setup;
  return { course: mazeText ? [parseMaze(mazeText)] : course, difficulty, board, rules };
}

/** Whether its games are saved. In practice, test play and a warm-up, one game follows another and none is missed. */
export function isSaved(setup: Setup): boolean {
  return !isTestPlay(setup) && !setup.practice && !setup.unranked;
}

/** Whether it is a try at an event, which always has a ticket and cannot be given away. */
export function isTry(setup: Setup): boolean {
  return !isTestPlay(setup) && !!setup.page;
}

/** Whether it is a whole course, unaided. Only such a game can be ranked or be a personal best. */
export function isFair(setup: Setup): boolean {
  return !isTestPlay(setup) && isSaved(setup) && setup.board === undefined;
}
