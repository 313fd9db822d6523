import type { Context } from "hono";
import { renderToString } from "preact-render-to-string";
import type { AppEnv } from "../../lib/server/env.ts";
import { MazePicture } from "../../lib/ui/picture.tsx";
import { findCourse } from "../_course.ts";

/** A published maze never changes, but a moderator may hide it, so a cache keeps its picture for a day only. */
const CACHE_CONTROL = "public, max-age=86400";

export default async function picture(c: Context<AppEnv>): Promise<Response> {
  const { maze } = await findCourse(c, c.req.param("course")!.replace(/\.svg$/, ""));
  const headers = { "Content-Type": "image/svg+xml", "Cache-Control": CACHE_CONTROL };
  return c.body(renderToString(<MazePicture maze={maze} />), 200, headers);
}
