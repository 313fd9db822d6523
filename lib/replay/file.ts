/** Replays as files. */
import { type MatchReplay, type Replay, ReplayError } from "./format.ts";

/** Twice the inputs of four full seats. */
const MAX_FILE_MIB = 4;

/** Throws a `ReplayError` if a file of this size cannot be a replay, so that it need not be read. */
export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_MIB * 1024 * 1024) throw new ReplayError(`It is over ${MAX_FILE_MIB} MiB, which no replay is.`);
}

/** Throws a `ReplayError` unless the text is a JSON object. `openReplay` checks the rest. */
export function parseReplayFile(text: string): Replay | MatchReplay {
  if (text.trim() === "") throw new ReplayError("It is empty.");
  let parsed;
  try {
    parsed = JSON.parse(text);
  } catch (error) {
    throw new ReplayError(`It is not JSON: ${(error as Error).message}`);
  }
  if (typeof parsed !== "object" || !parsed || Array.isArray(parsed)) {
    throw new ReplayError("It is not a replay, which is one JSON object.");
  }
  return parsed;
}
