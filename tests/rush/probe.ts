/** What show.test.ts calls inside the page. */
export { createRushScene } from "../../lib/browser/draw/rush/scene.ts";
export { createScene } from "../../lib/browser/draw/scene.ts";
export { createBand } from "../../lib/browser/sound/rush/music.ts";
export { playCue } from "../../lib/browser/sound/synth.ts";
export { chooseStick } from "../../lib/bot/mod.ts";
export { createGame, isFinished, RUSH_EVENT, rushOf, step } from "../../lib/mod.ts";
export { themes } from "../game/probe.ts";
export { EVENT } from "../../lib/rules/game.ts";
