import type { RecordLine } from "../parts/part.ts";
import type { Player } from "../store/records.ts";
import {
  type OldLevel,
  type OldPlayer,
  type OldReport,
  type OldRun,
  upgradeLevel,
  upgradePlayer,
  upgradeReport,
  upgradeRun,
} from "./format-1.ts";

/** Runs are held back, up to these bounds, so that their players can go before them in one batch. */
const HELD_RUNS = 8192;
const HELD_CHARACTERS = 8_000_000;

/** Turns the records of an export in format 1 into those of format 2. `upgradeLevels` must follow their import. */
export async function* upgradeRecords(lines: AsyncIterable<RecordLine>): AsyncGenerator<RecordLine> {
  const hidden = new Set<string>();
  const players = new Map<string, Player>();
  const runs: RecordLine[] = [];
  let characters = 0;

  function* release(): Generator<RecordLine> {
    for (const player of players.values()) yield { type: "player", ...player };
    yield* runs.splice(0);
    players.clear();
    characters = 0;
  }

  for await (const line of lines) {
    if (line.type !== "run" || runs.length === HELD_RUNS || characters > HELD_CHARACTERS) yield* release();
    if (line.type === "run") {
      const old = line as RecordLine & OldRun & { inputs: string };
      const run = upgradeRun(old);
      if (!hidden.has(run.player) && !players.has(run.player)) players.set(run.player, upgradePlayer(old, false));
      runs.push({ type: "run", ...run });
      characters += old.inputs.length;
    } else if (line.type === "hiddenPlayer") {
      const player = upgradePlayer(line as RecordLine & OldPlayer, true);
      hidden.add(player.id);
      yield { type: "player", ...player };
    } else if (line.type === "level") yield { type: "level", ...upgradeLevel(line as RecordLine & OldLevel) };
    else if (line.type === "report") yield { type: "report", ...upgradeReport(line as RecordLine & OldReport) };
    else yield line;
  }
  yield* release();
}
