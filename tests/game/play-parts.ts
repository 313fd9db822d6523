/** What each page of simulated-browser.ts runs: all of /play but its components, drawing and devices. */
export { createPlayLoop } from "../../islands/game/play-loop.ts";
export { discard, restore } from "../../islands/game/restoring.ts";
export { Session } from "../../islands/game/session.ts";
export { keepTrying } from "../../lib/browser/api.ts";
export { awardMedals, furthestBoard } from "../../lib/browser/medals.ts";
export { pastGames } from "../../lib/browser/history.ts";
export { noteRemoval, startOutbox } from "../../lib/browser/outbox.ts";
export { keepGame, savedGames } from "../../lib/browser/saved-games.ts";
export { changeSettings } from "../../lib/browser/settings.ts";
