import assert from "node:assert/strict";
import { chooseStick } from "../../lib/bot/mod.ts";
import { createMatch, isOver, playUntil, tickMatch } from "../../lib/match/match.ts";
import { replayMatch, resumeMatch } from "../../lib/match/recorded.ts";
import { copyGame, createGame, EVENT, playReplay, snapshot } from "../../lib/mod.ts";

const OPTIONS = { course: "classic", difficulty: "arcade", seed: 11 };
const bot = (game) => chooseStick(game);

function botMatch(ticks) {
  const match = createMatch(createGame(OPTIONS), [bot], ticks);
  playUntil(match, () => false);
  const [{ inputs }] = match.recordings;
  return { match, replay: { format: 1, rules: 1, ...OPTIONS, ticks, inputs } };
}

Deno.test("what a match records is what the server's playback and a replayed match both play", () => {
  const { match, replay } = botMatch(3000), again = replayMatch(replay);
  playUntil(again, () => false);
  assert.ok(snapshot(match.game).score > 1000);
  assert.equal(playReplay(replay).score, snapshot(match.game).score);
  assert.deepEqual([again.game, again.recordings], [match.game, match.recordings]);
});

Deno.test("a match that another source takes over goes on as if it had never stopped", () => {
  const resumed = resumeMatch(createGame(OPTIONS), botMatch(1000).replay, bot), { match } = botMatch(2000);
  playUntil(resumed, ({ tick }) => tick === 2000);
  assert.deepEqual([resumed.game, resumed.recordings], [match.game, match.recordings]);
});

Deno.test("recorded sticks follow a game that is put back to an earlier tick", () => {
  const { match: whole, replay } = botMatch(2000), match = replayMatch(replay);
  playUntil(match, ({ tick }) => tick === 500);
  const earlier = copyGame(match.game);
  playUntil(match, ({ tick }) => tick === 1500);
  match.game = earlier;
  playUntil(match, () => false);
  assert.deepEqual(snapshot(match.game), snapshot(whole.game));
});

Deno.test("a source is asked once a tick, and not at all once the match is over", () => {
  let asked = 0, events = 0;
  const match = createMatch(createGame(OPTIONS), [() => (asked++, null)]);
  while (!isOver(match)) events |= tickMatch(match);
  assert.deepEqual([tickMatch(match), match.game.phase, asked], [0, "over", match.game.tick]);
  assert.ok(events & EVENT.dot && events & EVENT.phase);
});
