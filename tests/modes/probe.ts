/** What the tests of a match's pictures and sounds call inside the page. */
export * from "../../lib/browser/draw/match/painters.ts";
export { createMatchScene } from "../../lib/browser/draw/match/scene.ts";
export { MATCH_SOUNDS } from "../../lib/browser/sound/match-speaker.ts";
export { playCue } from "../../lib/browser/sound/synth.ts";
export { copyGame, createGame, loadRuleset, step } from "../../lib/mod.ts";
export { themes } from "../game/probe.ts";
