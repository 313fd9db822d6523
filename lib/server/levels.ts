// Publishing levels, and finding the built-in or published one that an id names.
import { formatMaze } from "../maze/format.ts";
import { builtInLevel } from "../maze/levels/mod.ts";
import { type Maze, MazeError } from "../maze/maze.ts";
import { parseMaze } from "../maze/parse.ts";
import { MAX_AUTHOR_LENGTH, MAX_TITLE_LENGTH } from "../protocol/limits.ts";
import { parseCourse } from "../rules/course.ts";
import { contentId } from "./digest.ts";
import { Refusal } from "./refusal.ts";
import { readLevel } from "./store/levels.ts";
import { readMeta } from "./store/meta.ts";
import type { Store } from "./store/store.ts";
import { changeLevel } from "./store/write-levels.ts";
import { vetPublicText } from "./vetting.ts";

/** Enough to work from. A grid of unknown characters would have thousands. */
const MAX_PROBLEMS = 50;

export function noSuchLevel(): Refusal {
  return new Refusal("not_found", "There is no level with that id. It may have been removed.");
}

export async function levelText(store: Store, id: string): Promise<string> {
  const level = builtInLevel(id) ?? await readLevel(store, id, null);
  if (!level) throw noSuchLevel();
  return level.text;
}

export async function checkCourseExists(store: Store, courseId: string): Promise<void> {
  const course = parseCourse(courseId);
  if (course?.kind === "level") await levelText(store, course.id);
}

function readMaze(text: string): Maze {
  try {
    return parseMaze(text);
  } catch (error) {
    if (!(error instanceof MazeError)) throw error;
    const problems = error.problems.slice(0, MAX_PROBLEMS);
    throw new Refusal("bad_maze", `The maze has a problem at ${error.message}.`, { problems });
  }
}

/** Gives the level's id. That is a hash of its clean text, so one maze has one link however it was typed. */
export async function publishLevel(store: Store, typed: string, owner: string): Promise<string> {
  const maze = readMaze(typed);
  if (maze.ghosts === 0) throw new Refusal("bad_maze", "A shared maze needs at least one ghost. Add a G.");
  const name = maze.name && vetPublicText("The title", maze.name, MAX_TITLE_LENGTH);
  const author = maze.author && vetPublicText("The author's name", maze.author, MAX_AUTHOR_LENGTH);
  const text = formatMaze({ ...maze, name, author });
  // Composing accents can lengthen a header, and what is stored must load.
  readMaze(text);

  const id = contentId(text);
  await readMeta(store);
  await changeLevel(store, id, (stored, erased) => {
    if (erased || stored?.hidden) throw new Refusal("removed", "A moderator has removed this level.");
    if (stored) return stored.withdrawn && stored.owner === owner ? { ...stored, withdrawn: false } : stored;
    return { id, owner, name, author, text, at: store.now(), withdrawn: false, hidden: false, plays: 0, clears: 0 };
  });
  return id;
}

/** Takes a level off the lists. Links to it and scores on it stay, since other people hold those. */
export async function withdrawLevel(store: Store, id: string, owner: string | null): Promise<void> {
  const level = await readLevel(store, id, owner);
  if (!level) throw noSuchLevel();
  if (!level.mine) throw new Refusal("not_yours", "Only the browser that published a level can withdraw it.");
  await changeLevel(store, id, (stored) => stored && { ...stored, withdrawn: true });
}
