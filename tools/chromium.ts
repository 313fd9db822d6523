/** Finds and starts the Chromium that the tests and the icon maker drive. */
import { existsSync } from "node:fs";
import { type Browser, chromium } from "playwright-core";
import { findProgram } from "./programs.ts";

const PROGRAMS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
/** A name for this machine that the browser does not trust as it does localhost, like a host on a home network. */
export const LAN_HOST = "arcade.test";

/** Playwright's own choice, as far as it bears on us. Chromium heeds only the last list, so ours must repeat it. */
const OFF_FOR_PLAYWRIGHT = [
  "AimEnabled",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "SuppressFullscreenFromUnfocusedView",
  "ThirdPartyStoragePartitioning",
];
/** For each window, Chromium would load its address bar's pop-ups and start a spare process: half of a short test. */
const OFF_FOR_SPEED = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"];

const FLAGS = [
  `--disable-features=${[...OFF_FOR_PLAYWRIGHT, ...OFF_FOR_SPEED]}`,
  `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`,
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export const NO_CHROMIUM = "Chromium was not found. Install it or Chrome, and put it on PATH or in CHROME_PATH.";

/** Looks in CHROME_PATH, then on PATH, then has Playwright fetch its own. */
export function findChromium(): string | undefined {
  const fetched = chromium.executablePath();
  const found = findProgram("CHROME_PATH", PROGRAMS) ?? (existsSync(fetched) ? fetched : undefined);
  // Each test file asks afresh, and they share only the environment. One failed download is enough.
  if (found || Deno.env.has("MAZECHOMP_NO_BROWSER")) return found;
  const args = ["run", "--allow-all", "npm:playwright-core", "install", "--no-shell", "chromium"];
  new Deno.Command(Deno.execPath(), { args, stdout: "inherit", stderr: "inherit" }).outputSync();
  if (existsSync(fetched)) return fetched;
  Deno.env.set("MAZECHOMP_NO_BROWSER", "1");
}

export function launchChromium(executablePath: string | undefined): Promise<Browser> {
  if (!executablePath) throw new Error(NO_CHROMIUM);
  return chromium.launch({ executablePath, args: FLAGS });
}
