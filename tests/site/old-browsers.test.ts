/** The build lowers syntax for old browsers, but adds nothing that they lack. */
import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { browserTest } from "../support/browser.ts";
import { startServer } from "../support/server.ts";

/** Each is missing from at least one of the browsers in tools/bundle/targets.ts. */
const TOO_NEW = [
  /\b(Map|Object)\.groupBy\b/,
  /\bPromise\.(withResolvers|try)\b/,
  /\b(AbortSignal\.any|URL\.(canParse|parse)|RegExp\.escape|Iterator\.from)\b/,
  /\.(toBase64|fromBase64|isSubsetOf|symmetricDifference|checkVisibility|requestClose)\(/,
  /\.(keys|values|entries)\(\)\.(map|filter|find|some|every|toArray|reduce|forEach|flatMap|take|drop)\(/,
];

Deno.test("the built scripts call nothing that a supported browser lacks", () => {
  const scripts = globSync(join(import.meta.dirname!, "../../build/public/**/*.js"));
  assert.ok(scripts.length > 0);
  for (const script of scripts) {
    const code = readFileSync(script, "utf8");
    assert.deepEqual(TOO_NEW.flatMap((pattern) => code.match(pattern)?.[0] ?? []), [], script);
  }
});

browserTest("a page has its theme before any module has loaded", async (open) => {
  await using server = await startServer();
  const page = await open();
  await page.addInitScript(() => localStorage["mazechomp.settings"] = '{"theme":"cookie"}');
  await page.route("**/*.js", (route) => route.abort());
  await page.goto(`${server.url}/how-to-play`);
  assert.equal(await page.locator("html").getAttribute("data-theme"), "cookie");
});
