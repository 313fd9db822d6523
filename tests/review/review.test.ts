import assert from "node:assert/strict";
import * as fc from "fast-check";
import { timeOf } from "../../islands/review/sentences.ts";
import { createPlaythrough, playToEnd } from "../../lib/engine/playthrough/playthrough.ts";
import { recordedSticks } from "../../lib/engine/playthrough/recorded.ts";
import { readChanges, tickOfChange } from "../../lib/engine/replay/inputs.ts";
import { advance, currentRules, EVENT, isFinished, openReplay, type Replay, ReplayError } from "../../lib/mod.ts";
import { type Moment, review } from "../../lib/review/mod.ts";
import AT_THE_DOOR from "./caught-at-the-door.json" with { type: "json" };
import { type Played, playedGame } from "./games.ts";

const THREE_SECONDS = 180;
const QUARTER_SECOND = 15;
const TENTH_OF_A_SECOND = 6;

const IDLE: Replay = { format: 1, rules: 1, course: "classic", difficulty: "arcade", seed: 1, ticks: 9000, inputs: "" };

const KINDS: Pick<Played, "course" | "difficulty" | "rules">[] = [
  { course: "classic", difficulty: "easy" },
  { course: "classic", difficulty: "arcade" },
  { course: "classic", difficulty: "hunter" },
  { course: "level-wormholes", difficulty: "arcade" },
  { course: "level-stampede", difficulty: "arcade" },
  { course: "rush", difficulty: "arcade", rules: 1 },
  { course: "rush", difficulty: "arcade", rules: 2 },
];

/** The ticks after which a seat had one of these events. */
function ticksOf(replay: Replay, event: number): number[] {
  const playback = openReplay(replay);
  const ticks: number[] = [];
  for (let hasEnded = false; !hasEnded;) {
    hasEnded = advance(playback, 1);
    if (playback.game.seats[0].events & event) ticks.push(playback.game.tick);
  }
  return ticks;
}

function changesBefore({ inputs }: Replay, tick: number): number[] {
  return readChanges(inputs).filter((change) => tickOfChange(change) < tick);
}

function assertEscapes(replay: Replay, tick: number, escape: Replay): void {
  assert.deepEqual(changesBefore(escape, tick - THREE_SECONDS), changesBefore(replay, tick - THREE_SECONDS));
  const earlierCatches = ticksOf(replay, EVENT.caught).filter((each) => each < tick);
  assert.deepEqual(ticksOf(escape, EVENT.caught), earlierCatches);
  const playback = openReplay(escape);
  advance(playback, escape.ticks);
  assert.ok(playback.game.tick >= tick + THREE_SECONDS || isFinished(playback.game));
  const own = new Set(readChanges(replay.inputs));
  readChanges(escape.inputs).forEach((change, index, changes) => {
    if (own.has(change) || index === 0) return;
    assert.ok(tickOfChange(change) - tickOfChange(changes[index - 1]) >= QUARTER_SECOND, "a hand can follow it");
  });
}

function assertWorksLate(replay: Replay, { better, from, mistake }: Moment): void {
  const sticks = recordedSticks(better.inputs);
  const late = createPlaythrough(openReplay(replay).game, [
    (game) =>
      sticks({ ...game, tick: game.tick < from ? game.tick : Math.max(from - 1, game.tick - TENTH_OF_A_SECOND) }, 0),
  ], better.ticks);
  playToEnd(late);
  const caught = ticksOf({ ...replay, ...late.recordings[0] }, EVENT.caught);
  assert.deepEqual(caught.filter((tick) => tick > from), [], `late presses at ${mistake.tick}`);
}

function assertEatsMore(replay: Replay, { mistake, better, from, eats }: Moment): void {
  if (mistake.kind === "caught") return;
  const event = mistake.kind === "ghosts" ? EVENT.ghost : EVENT.fruit;
  const eaten = ticksOf(replay, event).filter((tick) => tick >= from && tick <= mistake.tick);
  assert.equal(eaten.length, mistake.eaten.count);
  assert.equal(ticksOf({ ...replay, ...better }, event).filter((tick) => tick >= from).length, eats);
  assert.ok(eats > eaten.length);
}

Deno.test("every catch is listed, every escape is one, and every moment is borne out by its replay", () => {
  const seen = new Set<string>();
  let catches = 0;
  let escapes = 0;
  for (const [index, kind] of KINDS.entries()) {
    const players = fc.record({ seed: fc.nat(), reactionMs: fc.constantFrom(300, 450, 700) });
    const holds = fc.property(players, (player) => {
      const replay = playedGame({ ...kind, ...player, ticks: 4500 });
      const reviewed = review(replay);
      assert.deepEqual(reviewed.catches.map(({ tick }) => tick), ticksOf(replay, EVENT.caught));
      for (const { tick, escape } of reviewed.catches) {
        catches++;
        if (!escape) continue;
        escapes++;
        assertEscapes(replay, tick, escape);
      }
      assert.ok(reviewed.moments.length <= 3);
      assert.equal(
        reviewed.moments.some(({ mistake }) => mistake.kind === "caught"),
        reviewed.catches.some(({ escape }) => escape),
      );
      for (const moment of reviewed.moments) {
        seen.add(moment.mistake.kind);
        assertWorksLate(replay, moment);
        assertEatsMore(replay, moment);
      }
    });
    fc.assert(holds, { seed: 21 + index, numRuns: 2, endOnFailure: true });
  }
  assert.deepEqual([...seen].sort(), ["caught", "fruit", "ghosts"]);
  assert.ok(catches >= 20 && escapes >= 0.9 * catches, `${escapes} escapes from ${catches} catches`);
});

Deno.test("a hero who never steers is caught standing, and shown a way out each time", () => {
  const { catches, moments, ghostsLeft, fruitMissed } = review(IDLE);
  assert.equal(catches.length, 3);
  for (const { tick, escape } of catches) assertEscapes(IDLE, tick, escape!);
  assert.deepEqual(moments.map(({ mistake }) => mistake.kind === "caught" && mistake.cause), Array(3).fill("standing"));
  assert.deepEqual([ghostsLeft, fruitMissed], [0, 0]);
});

Deno.test("a catch by a ghost that is leaving the house is reviewed like any other", () => {
  const { tick, escape } = review(AT_THE_DOOR as Replay).catches.at(-1)!;
  assert.equal(tick, 8781);
  assertEscapes(AT_THE_DOOR as Replay, tick, escape!);
});

Deno.test("a catch that nothing could avoid has no escape, and is no moment", () => {
  const maze = ["#########", "#P.....G#", "#########"].join("\n");
  const { catches, moments } = review({ ...IDLE, course: "level-0123456789ab", maze });
  assert.ok(catches.length > 0);
  assert.deepEqual(catches.filter(({ escape }) => escape), []);
  assert.deepEqual(moments, []);
});

Deno.test("an empty game has nothing to review, and a match or a faulty replay is refused", () => {
  assert.deepEqual(review({ ...IDLE, ticks: 0 }), { catches: [], moments: [], ghostsLeft: 0, fruitMissed: 0 });
  assert.throws(() => review({ ...IDLE, inputs: "5X" }), ReplayError);
  const match = { ...IDLE, rules: currentRules("classic", "team"), mode: "team", inputs: ["", ""] };
  assert.throws(() => review(match as unknown as Replay), /solo game/);
});

Deno.test("in Rush, a moment's time is what the clock showed", () => {
  const replay: Replay = { ...IDLE, course: "rush", rules: 2, ticks: 1200 };
  const [{ mistake }] = review(replay).moments;
  const playback = openReplay(replay);
  advance(playback, mistake.tick);
  assert.equal(timeOf(mistake), `2:${Math.ceil(playback.game.ticksLeft / 60) - 120}`);
});
