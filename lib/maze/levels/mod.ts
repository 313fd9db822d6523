import type { Maze } from "../maze.ts";
import { parseMaze } from "../parse.ts";
import * as campaign from "./campaign.ts";
import classic from "./classic.txt" with { type: "text" };

/** A built-in maze. Its id is what follows `level-` in a course's id. */
export interface Level {
  id: string;
  text: string;
}

export const CLASSIC: Level = { id: "classic", text: classic };

/** In playing order: maze i is played at board i + 1. */
export const CAMPAIGN: Level[] = Object.entries(campaign)
  .sort(([a], [b]) => parseInt(a) - parseInt(b))
  .map(([name, text]) => ({ id: name.replace(/^\d+-/, ""), text }));

export function builtInLevel(id: string): Level | undefined {
  return [CLASSIC, ...CAMPAIGN].find((level) => level.id === id);
}

const parsed = new WeakMap<Level, Maze>();

/** The level's maze, parsed on first use. */
export function levelMaze(level: Level): Maze {
  if (!parsed.has(level)) parsed.set(level, parseMaze(level.text));
  return parsed.get(level)!;
}
