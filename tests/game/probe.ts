/** What art.test.ts and sound.test.ts call inside the page. */
export { paintFruit } from "../../lib/browser/draw/fruit.ts";
export * from "../../lib/browser/sound/synth.ts";
import contrast from "../../lib/browser/themes/contrast.ts";
import cookie from "../../lib/browser/themes/cookie.ts";
import { neon } from "../../lib/browser/themes/neon.ts";

export const themes = { neon, cookie, contrast };
