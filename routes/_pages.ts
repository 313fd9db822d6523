/** Which address leads to which page. */
import { Hono } from "hono";
import { compress } from "hono/compress";
import { serveAssets } from "../lib/server/assets.ts";
import type { AppEnv } from "../lib/server/env.ts";
import editorPage from "./editor.tsx";
import playPage from "./play.tsx";
import replayPage from "./replays/[id].tsx";

export const pages = new Hono<AppEnv>()
  .get("/assets/*", serveAssets)
  .use(compress())
  .get("/play", playPage)
  .get("/replays/:id", replayPage)
  .get("/editor", editorPage);
