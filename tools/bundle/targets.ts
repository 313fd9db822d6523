/** The oldest browsers whose syntax scripts and styles keep to, in the two forms that the bundlers take. */
import { browserslistToTargets } from "lightningcss";

const BROWSERS = ["chrome 111", "firefox 114", "safari 16.4"];

export const SCRIPT_TARGETS = BROWSERS.map((browser) => browser.replace(" ", ""));
export const STYLE_TARGETS = browserslistToTargets(BROWSERS);
