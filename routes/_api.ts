/** Which request leads to which part of the API, and the limits on them all. */
import { Hono, type MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { compress } from "hono/compress";
import { methodNotAllowed } from "hono/method-not-allowed";
import { MAX_BODY_BYTES } from "../lib/protocol/limits.ts";
import { clientAddress } from "../lib/server/client.ts";
import type { AppEnv } from "../lib/server/env.ts";
import { Refusal } from "../lib/server/refusal.ts";
import { getLevels, postLevel } from "./api/levels.ts";
import { deleteLevel, getLevel } from "./api/levels/[id].ts";
import { getReplay } from "./api/replays/[id].ts";
import { postReport } from "./api/reports.ts";
import { postRun } from "./api/runs.ts";
import { getScores, postScore } from "./api/scores.ts";
import { deleteScore } from "./api/scores/[id].ts";
import { getHealth } from "./healthz.ts";

const neverCache: MiddlewareHandler = async (c, next) => {
  await next();
  c.header("Cache-Control", "no-store");
};

const limitBody = bodyLimit({
  maxSize: MAX_BODY_BYTES,
  onError() {
    throw new Refusal("too_large", "The body is over the limit of 1 MiB.");
  },
});

/** Hono deals with later handlers' errors inside `next`, so any that arrives here came from reading the body. */
const smallBody: MiddlewareHandler = (c, next) =>
  limitBody(c, next).catch((error) => {
    throw error instanceof Refusal ? error : new Refusal("bad_request", "The body was cut short.");
  });

export function createApi(countWrite: (address: string) => void): Hono<AppEnv> {
  const limited: MiddlewareHandler<AppEnv> = (c, next) => {
    countWrite(clientAddress(c.req.raw.headers, c.env.remoteAddr.hostname, c.var.settings.trustProxy));
    return next();
  };

  const api = new Hono<AppEnv>();
  const rightMethod = methodNotAllowed({
    app: api,
    onMethodNotAllowed(c, methods) {
      c.header("Allow", methods.join(", "));
      throw new Refusal("method_not_allowed", `This address takes ${methods.join(", ")}.`);
    },
  });

  return api
    .get("/healthz", neverCache, getHealth)
    .use("/api/*", neverCache, rightMethod)
    .post("/api/runs", smallBody, postRun)
    .get("/api/scores", compress(), getScores)
    .post("/api/scores", limited, smallBody, postScore)
    .delete("/api/scores/:id", limited, deleteScore)
    .get("/api/replays/:id", compress(), getReplay)
    .get("/api/levels", compress(), getLevels)
    .post("/api/levels", limited, smallBody, postLevel)
    .get("/api/levels/:id", compress(), getLevel)
    .delete("/api/levels/:id", limited, deleteLevel)
    .post("/api/reports", limited, smallBody, postReport)
    .all("/api/*", (c) => c.notFound());
}
