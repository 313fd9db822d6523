import axe from "axe-core";
import type { Page } from "playwright-core";

/** Options for a page that is only audited. Axe reads no pixels, so more than one to a CSS pixel would be wasted. */
export const FOR_AUDIT = { deviceScaleFactor: 1 };

/** What axe objects to, and whether the page is wider than the window that it was opened in. */
export async function accessFaults(page: Page): Promise<string[]> {
  if (await page.evaluate(() => !globalThis.axe)) await page.evaluate(axe.source);
  return await page.evaluate(async (width) => {
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    return document.documentElement.scrollWidth > width ? [...found, "scrolls sideways"] : found;
  }, page.viewportSize().width);
}
