/** Runs the browser's own modules in a page, for what has no face in the product: painters and the synthesiser. */
import { join } from "node:path";
import type { Page } from "playwright-core";
import { build } from "rolldown";
import { scriptOptions } from "../../tools/bundle/scripts.ts";

/** Makes a module's exports available in the page as `globalThis.probe`. */
export async function injectModule(page: Page, path: string) {
  const { output: [{ code }] } = await build({
    ...scriptOptions(join(import.meta.dirname!, "../.."), path),
    write: false,
    output: { format: "iife", name: "probe" },
  });
  await page.evaluate(`${code}; globalThis.probe = probe; 0`);
}
