import assert from "node:assert/strict";
import { browserTest } from "../support/browser.ts";
import { injectModule } from "../support/bundle.ts";

/** In the page: plays into a rebuild, and gives the share of the picture that differs from the plain scene's, by tick. */
function differencesAfterRebuild(ticks: number[]) {
  const { createRushScene, createScene, createGame, chooseStick, step, RUSH_EVENT } = probe;
  const views = [createRushScene, createScene].map((create) => {
    const area = document.body.appendChild(document.createElement("div")), canvas = document.createElement("canvas");
    area.style.cssText = "width: 240px; height: 264px";
    return { canvas, scene: create(canvas, area, new AbortController().signal) };
  });
  const game = createGame({ course: "rush", ghosts: false });
  const tick = () => {
    step(game, chooseStick(game));
    for (const { scene } of views) scene.follow(game);
  };
  while (!(game.events & RUSH_EVENT.rebuilt)) tick();
  const rebuiltAt = game.tick;
  return ticks.map((after) => {
    while (game.tick < rebuiltAt + after) tick();
    const [rush, plain] = views.map(({ canvas, scene }) => {
      scene.draw(game, 0);
      return new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    });
    return rush.filter((pixel, index) => pixel !== plain[index]).length / rush.length;
  });
}

browserTest("old walls are swept away and leave nothing behind, and sooner with reduced motion", async (open) => {
  for (const [reducedMotion, goneBy] of [["no-preference", 32], ["reduce", 13]]) {
    const page = await open("desktop", { reducedMotion });
    await injectModule(page, "tests/rush/probe.ts");
    const [first, last] = await page.evaluate(differencesAfterRebuild, [1, goneBy]);
    assert.ok(first > 0.08 && last < 0.03, `${reducedMotion}: ${first}, ${last}`);
  }
});

browserTest("the music grows faster and fuller with the speed and at the end, and never clips", async (open) => {
  const page = await open();
  await injectModule(page, "tests/rush/probe.ts");
  const byTheme = await page.evaluate(() =>
    Promise.all(
      Object.values(probe.themes).map(({ voice }) =>
        Promise.all([[1, false], [5, false], [9, false], [9, true]].map(async ([speed, isLastStretch]) => {
          const context = new OfflineAudioContext(1, 16_000 * 4, 16_000), band = probe.createBand(context.destination);
          let seconds = 0;
          for (let phrase = 0; phrase < 4; phrase++) {
            seconds = band.play(phrase, { speed, isLastStretch }, voice, seconds);
          }
          const samples = (await context.startRendering()).getChannelData(0);
          const power = samples.reduce((sum, sample) => sum + sample ** 2, 0) / seconds;
          return {
            seconds,
            power,
            peak: samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0),
          };
        }))
      ),
    )
  );
  for (const [slow, middle, top, last] of byTheme) {
    assert.ok(slow.seconds > middle.seconds && middle.seconds > top.seconds && top.seconds > last.seconds);
    assert.ok(slow.power * 1.2 < middle.power && middle.power < top.power, JSON.stringify([slow, middle, top]));
    for (const { peak } of [slow, middle, top, last]) assert.ok(peak > 0.1 && peak < 0.6, `${peak}`);
  }
});
