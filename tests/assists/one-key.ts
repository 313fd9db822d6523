/** A player who has only the space bar, and sees only what is being offered. */
import type { Page } from "playwright-core";
import { takeOverFrames } from "../play/driver.ts";

/** Time on the page passes only when this player lets it, so that no offer goes by before a press arrives. */
export async function withOneKey(page: Page) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
  await page.addInitScript(takeOverFrames);

  const onOffer = () =>
    page.evaluate(() => {
      const focused = document.activeElement as HTMLInputElement;
      if (!document.documentElement.matches(".one-switch") || focused === document.body) return "";
      return (focused.ariaLabel ?? focused.labels?.[0]?.textContent ?? focused.textContent).trim();
    }).catch(() => "");

  /** Waits until a control with this name is offered, and presses the key. */
  async function choose(name: RegExp) {
    await page.clock.runFor(300);
    const seen = new Set();
    for (let looks = 0; !name.test(await onOffer()); looks++) {
      if (looks === 200) throw new Error(`${name} was not among ${[...seen].join(" | ")}`);
      seen.add(await onOffer());
      await page.clock.runFor(800);
    }
    await page.keyboard.press("Space");
  }

  /** Runs frames until a way is offered, and gives it. Gives null when play has stopped. */
  function nextWay(other?: string) {
    return page.evaluate(async (other) => {
      const root = document.querySelector<HTMLElement>(".game")!;
      while (!["over", "won", "paused"].includes(root.dataset.phase!)) {
        frame(100);
        await new Promise((resolve) => queueMicrotask(() => queueMicrotask(resolve)));
        const way = root.querySelector<HTMLElement>("[data-offered]")?.dataset.offered;
        if (way && way !== other) return way;
      }
      return null;
    }, other);
  }

  /** The same in the coach's try. */
  function nextWayInTry() {
    return page.evaluate(async () => {
      const root = document.querySelector<HTMLElement>(".coach-try")!;
      while (["waiting", "playing"].includes(root.dataset.state!)) {
        frame(100);
        await new Promise((resolve) => queueMicrotask(() => queueMicrotask(resolve)));
        const way = root.querySelector<HTMLElement>("[data-offered]")?.dataset.offered;
        if (way) return way;
      }
      return null;
    });
  }

  return { choose, nextWay, nextWayInTry };
}
