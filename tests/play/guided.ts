/** Plays the guided game in a page whose frames the test controls. */
import type { Page } from "playwright-core";
import { eventually } from "../support/eventually.ts";

/** Runs one display frame in the page. See driver.ts. */
declare function frame(ms?: number): number;

/** Presses arrows at random until the game is won, which its endless lives allow. Gives the hints that were shown. */
export async function winGuidedGame(page: Page) {
  const hints = await page.evaluateHandle(() => new Set<string>());
  // A try that does not win goes on from where the last one stopped.
  return await eventually(() =>
    hints.evaluate(async (hints) => {
      let random = 1;
      for (let presses = 0; presses < 4000; presses++) {
        if (document.querySelector("[data-phase=won]")) return [...hints];
        hints.add(document.querySelector(".hint p")?.textContent ?? "");
        random = random * 48271 % 2147483647;
        const code = `Arrow${["Up", "Left", "Down", "Right"][random % 4]}`;
        dispatchEvent(new KeyboardEvent("keydown", { code }));
        for (let i = 0; i < 4; i++) frame(200);
        dispatchEvent(new KeyboardEvent("keyup", { code }));
        await null;
      }
      throw new Error("The guided game was not won.");
    })
  );
}
