/** The whole site as one handler, and the one place where an error becomes an answer. */
import { type Context, Hono } from "hono";
import type { ErrorAnswer } from "../lib/protocol/api.ts";
import { renewCookie } from "../lib/server/http/cookie.ts";
import type { AppEnv } from "../lib/server/http/env.ts";
import { Refusal } from "../lib/server/refusal.ts";
import type { Rooms } from "../lib/server/rooms/rooms.ts";
import type { Settings } from "../lib/server/settings.ts";
import type { Store } from "../lib/server/store/store.ts";
import { createApi } from "./_api.ts";
import { errorPage } from "./_error.tsx";
import { admitInTurn } from "./_limits.ts";
import { type Log, logRequests, protect, provideVariables } from "./_middleware.ts";
import { pages } from "./_pages.ts";

function refuse(c: Context<AppEnv>, { code, message, status, details }: Refusal): Response {
  if (details.retryAfterSeconds) c.header("Retry-After", String(details.retryAfterSeconds));
  if (!/^\/(api(\/|$)|healthz$)/.test(c.req.path)) return errorPage(c, status, message);
  return c.json({ error: { code, message, problems: details.problems } } satisfies ErrorAnswer, status);
}

export function createRouter(store: Store, rooms: Rooms | null, settings: Settings, log: Log): Hono<AppEnv> {
  // Any other error's own message is for the log: it might say more than a visitor should learn.
  const fault = new Refusal("server_error", "Something went wrong on the server. Try again shortly.");
  return new Hono<AppEnv>()
    .use(logRequests(log), provideVariables(store, rooms, settings, log), protect, renewCookie, admitInTurn)
    .route("/", createApi())
    .route("/", pages)
    .notFound((c) => refuse(c, new Refusal("not_found", "There is nothing at this address.")))
    .onError((error, c) => refuse(c, error instanceof Refusal ? error : fault));
}
