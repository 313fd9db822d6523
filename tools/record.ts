/**
 * `deno task record [NAME...]`: makes the games in tests/recordings/ afresh. They guard the rules, so run it only for
 * a new game, or for a change of outcome that is meant.
 */
import { chooseStick } from "../lib/bot/mod.ts";
import { CAMPAIGN } from "../lib/maze/levels/mod.ts";
import { GOLDEN, mix } from "../lib/maze/random.ts";
import { copyGame, createGame, createRecording, DIRECTIONS, isFinished, parseMaze, record, step } from "../lib/mod.ts";
import {
  type Difficulty,
  type Direction,
  type Game,
  type Recording,
  type Replay,
  REPLAY_FORMAT,
  RULES,
} from "../lib/mod.ts";
import { outcomeOf } from "../tests/recordings/outcome.ts";
import { fail } from "./cli.ts";

interface Script {
  course: string;
  difficulty?: Difficulty;
  maze?: string;
  /** After this board the stick is let go, and the ghosts end the game. Without it the course is played to a win. */
  boards?: number;
}

const FOLDER = new URL("../tests/recordings/", import.meta.url);
const WORKSHOP = await Deno.readTextFile(new URL("workshop.txt", FOLDER));
const SEED = 1980;
const CHECKPOINT_TICKS = 30;
const MAX_RETRIES = 20_000;

const SCRIPTS: Record<string, Script> = {
  ...Object.fromEntries(CAMPAIGN.map(({ id }) => [`level-${id}`, { course: `level-${id}` }])),
  "campaign": { course: "campaign" },
  "classic-easy": { course: "classic", difficulty: "easy", boards: 8 },
  // Board 21 is the last row of the level table.
  "classic-arcade": { course: "classic", boards: 21 },
  "classic-hunter": { course: "classic", difficulty: "hunter", boards: 8 },
  "daily": { course: "daily-2027-01-01", boards: 3 },
  "random": { course: "random-4294967295", difficulty: "hunter", boards: 3 },
  "published-arcade": { course: "level-workshop", maze: WORKSHOP },
  "published-hunter": { course: "level-workshop", difficulty: "hunter", maze: WORKSHOP },
};

/** Lets the bot play. When it loses its last life too soon, goes back a little, nudges the stick and tries again. */
function play(start: Game, boards: number): Recording {
  const checkpoints: [Game, Recording][] = [];
  let game = start, recording = createRecording(), draws = 0, retries = 0, furthest = 0, stuck = 0;
  const roll = (limit: number): number => mix(Math.imul(++draws, GOLDEN)) % limit;
  let nudge: { stick: Direction; until: number } = { stick: "up", until: 0 };
  while (!isFinished(game)) {
    if (game.tick === checkpoints.length * CHECKPOINT_TICKS) checkpoints.push([copyGame(game), { ...recording }]);
    const stick = game.board > boards ? null : game.tick < nudge.until ? nudge.stick : chooseStick(game);
    record(recording, stick);
    step(game, stick);
    if (game.phase !== "dying" || game.lives > 1 || game.board > boards) continue;

    if (++retries > MAX_RETRIES) fail(`The bot cannot get past board ${game.board}.`);
    // The longer it fails to eat more than before, the further back the mistake may lie.
    stuck = game.eaten.dots > furthest ? 0 : stuck + 1;
    furthest = Math.max(furthest, game.eaten.dots);
    checkpoints.length = Math.max(1, checkpoints.length - 1 - roll(2 + (stuck >> 2)));
    const [savedGame, savedRecording] = checkpoints.at(-1)!;
    [game, recording] = [copyGame(savedGame), { ...savedRecording }];
    nudge = { stick: DIRECTIONS[roll(4)], until: game.tick + roll(2 * CHECKPOINT_TICKS) };
  }
  return recording;
}

function replayOf({ course, difficulty = "arcade", maze, boards = Infinity }: Script): Replay {
  const game = createGame({ course: maze ? [parseMaze(maze)] : course, difficulty, seed: SEED });
  const { ticks, inputs } = play(game, boards);
  return { format: REPLAY_FORMAT, rules: RULES, course, difficulty, seed: SEED, ticks, inputs, maze };
}

for (const name of Deno.args.length > 0 ? Deno.args : Object.keys(SCRIPTS)) {
  if (!Object.hasOwn(SCRIPTS, name)) fail(`No recording is called "${name}". Try: ${Object.keys(SCRIPTS).join(", ")}`);
  const replay = replayOf(SCRIPTS[name]), expected = outcomeOf(replay);
  await Deno.writeTextFile(new URL(`${name}.json`, FOLDER), JSON.stringify({ ...replay, expected }, null, 2) + "\n");
  console.log(`${name}: ${expected.phase} on board ${expected.board} with ${expected.score}`);
}
