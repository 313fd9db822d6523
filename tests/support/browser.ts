/** Tests that drive a real Chromium. Importing this file brings build/ up to date. */
import assert from "node:assert/strict";
import type { Browser, BrowserContext, BrowserContextOptions, Page } from "playwright-core";
import { build } from "../../tools/build.ts";
import { findChromium, launchChromium, NO_CHROMIUM } from "../../tools/chromium.ts";
import { findProgram } from "../../tools/programs.ts";
import { DEVICES } from "./devices.ts";
import { PATIENCE_MS } from "./eventually.ts";
import { type Program, testWith } from "./programs.ts";

/** Opens a blank page as a new player, with cookies and storage of its own. Service workers are off unless allowed. */
export type OpenPage = (device?: keyof typeof DEVICES, options?: BrowserContextOptions) => Promise<Page>;

/** The headless shell is Chromium without its windows and tabs, and takes a quarter less time. */
const CHROMIUM: Program = {
  path: findProgram("CHROME_PATH", ["chromium-headless-shell"]) ?? findChromium(),
  advice: NO_CHROMIUM,
};
let browser: Browser | undefined;

await build();
Deno.test.afterAll(() => browser?.close());

/** Like Deno.test, but it also fails if a page throws or breaks the content security policy. */
export function browserTest(
  name: string,
  test: (open: OpenPage, t: Deno.TestContext) => Promise<void>,
  alsoNeeds: Program[] = [],
): void {
  testWith([CHROMIUM, ...alsoNeeds], name, async (t) => {
    browser ??= await launchChromium(CHROMIUM.path);
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    const open: OpenPage = async (device = "desktop", options = {}) => {
      const context = await browser!.newContext({ ...DEVICES[device], serviceWorkers: "block", ...options });
      contexts.push(context);
      context.setDefaultTimeout(PATIENCE_MS);
      context.on("weberror", (fault) => faults.push(fault.error().stack ?? fault.error().message));
      context.on("console", (message) => {
        if (/Content.Security.Policy/i.test(message.text())) faults.push(message.text());
      });
      return context.newPage();
    };
    try {
      await test(open, t);
    } catch (error) {
      // A fault in the page is the likely cause of whatever the test was left waiting for.
      throw faults.length ? new Error(faults.join("\n"), { cause: error }) : error;
    } finally {
      await Promise.all(contexts.map((context) => context.close()));
    }
    assert.deepEqual(faults, []);
  });
}
