/** Runs the browser's own modules in a page, for what has no face in the product: painters and the synthesiser. */
import { join } from "node:path";
import type { Page } from "playwright-core";
import { build } from "vite";

/** Makes a module's exports available in the page as `globalThis.probe`. */
export async function injectModule(page: Page, path: string) {
  const [{ output: [{ code }] }] = await build({
    configFile: false,
    logLevel: "silent",
    build: {
      write: false,
      lib: { entry: join(import.meta.dirname!, "../..", path), formats: ["iife"], name: "probe" },
    },
  });
  await page.evaluate(`${code}; globalThis.probe = probe; 0`);
}
