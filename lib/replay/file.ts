/** Replays as files. */
import { parseCourse } from "../rules/course.ts";
import { ReplayError } from "./error.ts";
import { type MatchReplay, type Replay, REPLAY_FORMAT } from "./format.ts";

/** Twice the inputs of four full seats. */
const MAX_FILE_MIB = 4;
const MOST_QUOTED = 40;

/** Throws a `ReplayError` if a file of this size cannot be a replay, so that it need not be read. */
export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_MIB * 1024 * 1024) throw new ReplayError(`It is over ${MAX_FILE_MIB} MiB, which no replay is.`);
}

function describeField(name: string, value: unknown): string {
  return `"${name}" is ${value === undefined ? "missing" : JSON.stringify(value).slice(0, MOST_QUOTED)}`;
}

/** Throws a `ReplayError` unless the text is a replay of some course. `openReplay` checks the rest. */
export function parseReplayFile(text: string): Replay | MatchReplay {
  if (text.trim() === "") throw new ReplayError("It is empty.");
  let parsed;
  try {
    parsed = JSON.parse(text);
  } catch (error) {
    throw new ReplayError(`It is not JSON: ${(error as Error).message.replace(/\s+/g, " ")}`);
  }
  if (typeof parsed !== "object" || !parsed || Array.isArray(parsed)) {
    throw new ReplayError("It is not a replay, which is one JSON object.");
  }
  const { format, course } = parsed;
  if (format !== REPLAY_FORMAT) {
    throw new ReplayError(`It is not a replay in format ${REPLAY_FORMAT}: its ${describeField("format", format)}.`);
  }
  if (typeof course !== "string" || !parseCourse(course)) {
    throw new ReplayError(`It names no course that this game knows: its ${describeField("course", course)}.`);
  }
  return parsed;
}
