/** The engine that the game and the server run, open to bot authors. See docs/engine.md. */
export { formatMaze } from "./maze/format.ts";
export { generateMaze } from "./maze/generator/mod.ts";
export { cellOfPixel, DOT, neighbour, PELLET, tileOf } from "./maze/grid.ts";
export { type Maze, MazeError, type Problem } from "./maze/maze.ts";
export { parseMaze } from "./maze/parse.ts";
export { mix } from "./maze/random.ts";
export { createRoll } from "./maze/roll.ts";
export { ReplayError } from "./replay/error.ts";
export { type MatchReplay, MAX_INPUTS_LENGTH, MAX_TICKS, type Replay, REPLAY_FORMAT } from "./replay/format.ts";
export {
  advance,
  type MatchResult,
  openReplay,
  type Playback,
  playReplay,
  type Result,
  resultOf,
} from "./replay/playback.ts";
export { createRecording, record, type Recording } from "./replay/recording.ts";
export {
  type Direction,
  DIRECTIONS,
  EVENT,
  type Game,
  type Ghost,
  isFinished,
  LEAVING,
  type Phase,
  ROAMING,
  type Seat,
  TICKS_PER_SECOND,
} from "./rules/game.ts";
export { loadRuleset } from "./rules/catalogue.ts";
export { currentRules, difficultiesOf, RULES } from "./rules/current-rules.ts";
export { checksum } from "./rules/checksum.ts";
export { copyGame } from "./rules/copy.ts";
export { courseBoards, courseMaze } from "./rules/course-boards.ts";
export { createGame, type GameOptions } from "./rules/create.ts";
export { ghostOf, MATCH_EVENT, matchOf, type MatchState, modeOf } from "./rules/modes/state.ts";
export { setAids } from "./rules/practice.ts";
export { type Mode, MODES, type Ruleset } from "./rules/ruleset.ts";
export { isRush, RUSH_EVENT, rushOf, type RushState } from "./rules/rush/state.ts";
export { shortenWait } from "./rules/shorten-wait.ts";
export { type Snapshot, snapshot } from "./rules/snapshot.ts";
export { step } from "./rules/step.ts";
export type { Stick } from "./rules/sticks.ts";
export { DIFFICULTIES, type Difficulty } from "./rules/tuning.ts";
