// Publishing levels, and finding the built-in or published one that an id names.
import { formatMaze } from "../maze/format.ts";
import { builtInLevel } from "../maze/levels/mod.ts";
import { type Maze, MazeError } from "../maze/maze.ts";
import { parseMaze } from "../maze/parse.ts";
import type { PublishAnswer, PublishRequest } from "../protocol/api.ts";
import { MAX_AUTHOR_LENGTH, MAX_TITLE_LENGTH } from "../protocol/limits.ts";
import { parseCourse } from "../rules/course.ts";
import { contentId } from "./digest.ts";
import { Refusal } from "./refusal.ts";
import { keys } from "./store/keys.ts";
import { isOwnLevel, readLevel } from "./store/levels.ts";
import { readMeta } from "./store/meta.ts";
import { blocked, findPlayer, heldPlayerEntry, heldPlayers } from "./store/players.ts";
import type { Level } from "./store/records.ts";
import type { Store } from "./store/store.ts";
import { changeLevel, likelyMaker, stageLevel } from "./store/write-levels.ts";
import { stagePlayer } from "./store/write-players.ts";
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

/** The level's id is a hash of its clean text, so one maze has one link however it was typed. */
export async function publishLevel(store: Store, request: PublishRequest, browser: string): Promise<PublishAnswer> {
  const maze = readMaze(request.text);
  if (maze.ghosts === 0) throw new Refusal("bad_maze", "A shared maze needs at least one ghost. Add a G.");
  const name = maze.name && vetPublicText("The title", maze.name, MAX_TITLE_LENGTH);
  const author = maze.author && vetPublicText("The author's name", maze.author, MAX_AUTHOR_LENGTH);
  const text = formatMaze({ ...maze, name, author });
  // Composing accents can lengthen a header, and what is stored must load.
  readMaze(text);

  const id = contentId(text);
  const [makerId] = await Promise.all([request.player ?? guessMaker(store, browser, author), readMeta(store)]);
  return store.transact(async (operation) => {
    const [[level, erased], maker] = await Promise.all([
      store.getMany<[Level, true]>([keys.level(id), keys.erasedLevel(id)]),
      makerId === null ? null : heldPlayerEntry(store, makerId, browser),
    ]);
    const stored = level.value;
    if (erased.value || stored?.hidden) throw new Refusal("removed", "A moderator has removed this level.");
    if (maker?.value.hidden) throw blocked();
    if (stored && !await isMadeBy(store, stored, browser)) {
      return { id, isNew: false, mine: false, listed: !stored.withdrawn };
    }

    const fresh = { id, name, author, text, at: store.now(), hidden: false, plays: 0, clears: 0 };
    const player = stored?.player ?? maker?.value.id ?? null;
    if (maker) stagePlayer(operation, maker, maker.value);
    operation.check(erased);
    stageLevel(operation, level, { ...stored ?? fresh, player, browser: player ? null : browser, withdrawn: false });
    return { id, isNew: !stored, mine: true, listed: true };
  }, id);
}

/** Takes a level off the lists. Links to it and scores on it stay, since other people hold those. */
export async function withdrawLevel(store: Store, id: string, browser: string | null): Promise<void> {
  const level = await readLevel(store, id, browser);
  if (!level) throw noSuchLevel();
  if (!level.mine) throw new Refusal("not_yours", "Only a level's maker can withdraw it.");
  await changeLevel(store, id, (stored) => ({ ...stored, withdrawn: true }));
}

async function guessMaker(store: Store, browser: string, author: string): Promise<string | null> {
  return likelyMaker(await heldPlayers(store, browser), author)?.id ?? null;
}

async function isMadeBy(store: Store, level: Level, browser: string): Promise<boolean> {
  return isOwnLevel(level, level.player ? await findPlayer(store, level.player) : null, browser);
}
