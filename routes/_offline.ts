import type { Context, MiddlewareHandler } from "hono";
import { buildManifest } from "../lib/server/http/assets.ts";

/**
 * The service worker fetches the pages that it keeps as `?offline=BUILD_ID`. Such a copy holds nothing from the
 * store, because it may be shown months later.
 */
export function isOfflineCopy(c: Context): boolean {
  return c.req.query("offline") !== undefined;
}

/** Stops a worker that is installing during a release from keeping one build's pages with another's scripts. */
export const sameBuildOnly: MiddlewareHandler = async (c, next) => {
  if (isOfflineCopy(c) && c.req.query("offline") !== buildManifest().id) {
    return c.text("This server runs another build.", 409);
  }
  await next();
};
