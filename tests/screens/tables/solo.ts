/** A game alone, from its title to its result, and its replay. */
import { Buffer } from "node:buffer";
import type { Page } from "playwright-core";
import { frames, playUntil } from "../../play/driver.ts";
import { winGuidedGame } from "../../play/guided.ts";
import { HOUR } from "../../support/server.ts";
import { asSaidOn } from "../wording.ts";
import { MY_NAME, readRecording, type Site } from "../site.ts";
import { closeAndPress, MORE_PHONES, press, type Screen } from "../tour.ts";

const RESULT_CARD = "play/result/result-card.tsx";

async function begin(page: Page) {
  await page.locator(".side .start").click();
  await page.locator(".game:not([data-phase=title])").waitFor();
}

async function playALittle(page: Page) {
  await playUntil(page, "playing");
  for (const key of ["ArrowLeft", "ArrowUp", "ArrowLeft", "ArrowDown"]) {
    await page.keyboard.press(key);
    await frames(page, 4, 100);
  }
}

async function beginAndPlay(page: Page) {
  await begin(page);
  await playALittle(page);
}

const pause = (page: Page) => page.keyboard.press("p");

/** The server is first given the time that the game would have taken. */
async function playToEnd(page: Page, { server }: Site) {
  server.skip(HOUR / 15);
  await playUntil(page, "over");
}

async function beginAndEnd(page: Page, site: Site) {
  await beginAndPlay(page);
  await playToEnd(page, site);
}

export async function seekToEnd(page: Page) {
  const slider = page.locator(".transport[aria-busy=false] [type=range]");
  await slider.fill((await slider.getAttribute("max"))!);
  await frames(page, 1);
}

/** From the page that opens replay files. */
async function openCoach(page: Page) {
  const idle = { format: 1, rules: 1, course: "classic", difficulty: "arcade", seed: 1, ticks: 9000, inputs: "" };
  const buffer = Buffer.from(JSON.stringify(idle));
  await page.locator("[type=file]").setInputFiles({ name: "idle.json", mimeType: "application/json", buffer });
  await page.locator(".coach-button").click();
}

/** The server's answer about rivals is held back until the game has been seen without "To beat". */
function withLateRivals(name: string, path: string): Screen[] {
  const rivals = Promise.withResolvers<void>();
  async function beginWithoutRivals(page: Page) {
    await page.route("**/api/rivals*", (route) => rivals.promise.then(() => route.continue()), { times: 1 });
    await begin(page);
  }
  return [
    { name: `${name} title`, path, moreSizes: MORE_PHONES },
    { name: `${name} countdown`, reach: beginWithoutRivals, shows: ".banner", moreSizes: MORE_PHONES },
    {
      name: `${name} play`,
      async reach(page) {
        rivals.resolve();
        await playALittle(page);
      },
      shows: ".stats .next",
      moreSizes: MORE_PHONES,
    },
  ];
}

export const SOLO: Screen[] = [
  ...withLateRivals("classic", "/play"),
  { name: "pause", reach: pause, dialog: "play/cards.tsx" },
  { name: "settings in a game", reach: press("Settings"), dialog: "settings/settings-dialog.tsx" },
  { name: "settings with keys", reach: (page) => page.locator(".bindings summary").click(), shows: ".bindings li" },
  { name: "title with a game to continue", path: "/play", shows: ".side .note .text-button" },
  { name: "who is playing", reach: (page) => page.locator(".owner button").click(), dialog: "play/who.tsx" },
  {
    name: "classic result",
    path: "/play",
    reach: beginAndEnd,
    shows: ".standing",
    dialog: RESULT_CARD,
    moreSizes: MORE_PHONES,
  },

  ...withLateRivals("Rush", "/play?course=rush"),
  { name: "Rush result", reach: playToEnd, shows: ".graph", dialog: RESULT_CARD, moreSizes: MORE_PHONES },

  {
    name: "Rush result with its text to copy",
    async reach(page) {
      // As on plain HTTP.
      await page.evaluate(() => Object.defineProperties(navigator, { clipboard: {}, share: {} }));
      await page.locator(".card .choices > :nth-child(2)").click();
    },
    shows: ".card textarea",
  },

  {
    name: "newcomer's Rush result",
    path: "/play?course=rush",
    asNewcomer: true,
    reach: beginAndEnd,
    shows: ".card:has(.graph) .outcome",
    moreSizes: MORE_PHONES,
  },
  {
    name: "newcomer's result",
    path: "/play?course=level-first-bite",
    asNewcomer: true,
    reach: beginAndEnd,
    shows: ".card progress",
    moreSizes: MORE_PHONES,
  },
  { name: "newcomer's name", reach: press("Join the leaderboard"), shows: ".card input", moreSizes: MORE_PHONES },
  {
    name: "newcomer's rank",
    async reach(page) {
      await page.locator(".card input").fill(MY_NAME);
      await page.keyboard.press("Enter");
    },
    shows: ".standing",
  },

  {
    name: "guided game",
    path: "/learn",
    asNewcomer: true,
    reach: (page) => playUntil(page, "playing"),
    shows: ".hint p",
    moreSizes: MORE_PHONES,
  },
  { name: "guided game's result", reach: winGuidedGame, dialog: "play/GuidedGame.tsx", moreSizes: MORE_PHONES },

  { name: "level's title", path: "/play?course=level-{level}" },
  {
    name: "result that cannot be sent",
    async reach(page, site) {
      await page.route("**/api/scores", (route) => route.abort());
      await beginAndEnd(page, site);
    },
    shows: ".outcome .note",
  },
  {
    name: "notice on a title",
    async reach(page, { server }) {
      await page.goto(`${server.url}/healthz`);
      await page.unrouteAll();
      await page.goto(`${server.url}/play`);
    },
    shows: ".notices [role=alert]",
  },
  { name: "campaign's countdown", path: "/play?course=campaign", reach: begin, shows: ".banner" },
  { name: "past Rush's title", path: "/play?course=rush-2024-02-29", shows: ".side .note" },

  { name: "challenge's title", path: "/play?rival={levelRun}", shows: ".beat" },
  { name: "challenge in Rush", path: "/play?rival={rushRun}", reach: begin, shows: ".rival" },
  { name: "challenge's countdown", path: "/play?rival={run}", reach: begin, shows: ".rival" },
  { name: "challenge in play", reach: playALittle },
  { name: "challenge's result", reach: playToEnd, shows: ".verdict" },

  {
    name: "coach",
    path: "/replays",
    reach: openCoach,
    shows: ".coach-clips",
    dialog: "review/review-dialog.tsx",
  },
  { name: "coach's try", reach: press("Try it"), shows: ".coach-try" },

  { name: "embedded maze", path: "/embed/level-{level}", shows: ".embed-cover :enabled" },
  { name: "embedded maze in play", reach: (page) => page.locator(".embed-cover button").click(), shows: ".banner" },
  { name: "embedded maze's result", reach: playToEnd, dialog: "embed/Embed.tsx" },
  { name: "embedded maze that has gone", path: "/embed/level-gone" },

  { name: "slowed game's title", path: "/play?assist=slow", asNewcomer: true, shows: ".side .note" },
  { name: "title by ear", path: "/play?assist=ear", asNewcomer: true, shows: ".ear-introduction" },
  { name: "lesson by ear", reach: press("Learn the sounds"), dialog: "ear/lesson.tsx" },
  {
    name: "play by ear",
    async reach(page, site) {
      await closeAndPress()(page);
      await beginAndPlay(page, site);
    },
  },
  {
    name: "coach's try by ear",
    path: "/replays?assist=ear",
    asNewcomer: true,
    async reach(page) {
      await openCoach(page);
      await press("Try it")(page);
    },
    shows: ".coach-try .ear-questions",
  },
  {
    name: "spelling with one switch",
    path: "/players?assist=switch",
    asNewcomer: true,
    async reach(page) {
      await page.waitForSelector("html.one-switch", { state: "attached" });
      // A tap holds the focus still, and the switch then chooses what has it.
      await page.locator("main input[type=text]").click();
      await page.mouse.click(1, 400);
    },
    dialog: "assists/speller.tsx",
  },

  { name: "practice's title", path: "/play?practice=1&course=level-{level}", shows: ".options" },
  { name: "practice in play", reach: beginAndPlay, shows: ".hold" },
  { name: "practice's pause", reach: pause, shows: ".card .options" },

  { name: "try's title", path: "/clubs/{club}/events/{event}/play?course=level-{level}&player={me}" },
  { name: "try in play", reach: beginAndPlay },
  { name: "try's result", reach: playToEnd, shows: ".standing" },
  { name: "warm-up's title", path: "/clubs/{club}/events/{event}/warm-up?course=rush" },
  { name: "warm-up in play", reach: beginAndPlay, shows: ".unranked" },

  { name: "replay", path: "/replays/{run}", reach: seekToEnd, shows: ".challengers", moreSizes: ["915x412"] },
  { name: "report on a replay", reach: press(/^Report/), shows: "dialog" },
  { name: "replay of Rush", path: "/replays/{rushRun}", reach: seekToEnd },
  { name: "replay of a level", path: "/replays/{levelRun}", shows: ".banner" },
  { name: "replay among bots", path: "/replays/{botRun}", shows: ".badge" },
  { name: "replay of a rival", path: "/replays/silver-easy-1-level-first-bite", shows: ".transport[aria-busy=false]" },
  { name: "replay without a file", path: "/replays" },
  {
    name: "replay of a file",
    reach: (page) =>
      page.locator("[type=file]").setInputFiles({
        name: "starter-versus-cautious-classic-arcade-seed-1980.json",
        mimeType: "application/json",
        buffer: Buffer.from(JSON.stringify(readRecording("level-first-bite"))),
      }),
    shows: ".file-name",
  },
  {
    name: "plain result",
    path: "/play",
    async reach(page, site) {
      await page.route("**/after-play-*.js", (route) => route.abort());
      await page.reload();
      await beginAndEnd(page, site);
      await page.getByText(await asSaidOn(page, "Your game is saved.")).waitFor();
      await page.unroute("**/after-play-*.js");
    },
    dialog: "play/cards.tsx",
  },
];
