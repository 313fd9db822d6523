/** What a solo game adds at its high points, followed through a whole maze with no browser. */
import assert from "node:assert/strict";
import { createHighPoints } from "../../islands/play/high-points.ts";
import { chooseStick } from "../../lib/bot/mod.ts";
import { createGame, step } from "../../lib/mod.ts";
import { LAST_DOTS } from "../../lib/plumbing/drawing/high-points.ts";
import { CHIME } from "../../lib/plumbing/sound/high-points.ts";
import { rivalsOf } from "../../lib/rivals/rivals.ts";

const motion = { matches: false, onchange() {} };
globalThis.matchMedia = () => motion;

const SETUP = { course: "classic", difficulty: "easy" };
const BEST = 500;

function clearMaze(reducesMotion: boolean, continuedAt = 0) {
  motion.matches = reducesMotion;
  motion.onchange();
  const seen = { waves: 0, mostRings: 0, chimes: 0, music: 0 };
  let rings = 0;
  const stage = { sketch: () => seen.waves++, put: () => rings++ };
  const speaker = {
    play(cue, isMusic) {
      if (cue === CHIME) seen.chimes++;
      if (isMusic) seen.music++;
    },
  };
  const session = { setup: SETUP, best: { peek: () => BEST } };
  const highPoints = createHighPoints(session, { stage, tracker: { isOn: () => true } }, speaker);
  const game = createGame({ ...SETUP, seed: 1 });
  while (game.score < continuedAt) step(game, chooseStick(game));
  while (game.board === 1 && game.phase !== "over") {
    step(game, chooseStick(game));
    highPoints.follow(game);
    rings = 0;
    highPoints.decorate(game, 0);
    seen.mostRings = Math.max(seen.mostRings, rings);
  }
  return { ...seen, score: game.score };
}

Deno.test("each score passed chimes once, the last dots are ringed, and reduced motion has no waves", () => {
  const lively = clearMaze(false);
  const rivalsReached = rivalsOf(SETUP).filter(({ score }) => score <= lively.score).length;
  assert.deepEqual([lively.chimes, lively.mostRings], [1 + rivalsReached, LAST_DOTS]);
  assert.ok(lively.waves > 0 && lively.music > 0);
  assert.deepEqual(clearMaze(true), { ...lively, waves: 0 });
});

Deno.test("a continued game does not chime for passing its own score so far", () => {
  assert.equal(clearMaze(false, BEST).chimes, clearMaze(false).chimes - 1);
});
