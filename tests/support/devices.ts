import type { BrowserContextOptions } from "playwright-core";

export const DEVICES = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true },
} satisfies Record<string, BrowserContextOptions>;

/** The tightest window that pages must fit. */
export const SMALL_PHONE = { viewport: { width: 360, height: 560 }, deviceScaleFactor: 1 };
