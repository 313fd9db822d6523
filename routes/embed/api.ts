import { EMBED_API } from "../../lib/embed/api.ts";
import { embedCode, FRAME_SIZE } from "../../lib/embed/code.ts";
import { levelCourse } from "../../lib/engine/rules/course.ts";
import { siteName, t } from "../../lib/plumbing/messages/mod.ts";
import { Refusal } from "../../lib/plumbing/server/refusal.ts";
import { implement, ok } from "../plumbing/_endpoints.ts";
import { findEmbedded } from "./_maze.ts";

/** The course that an address of this site shows, if any. */
function courseAt({ pathname, searchParams }: URL): string | undefined {
  // A challenge's address names a run, and not the maze that it was on.
  if (searchParams.has("rival") || searchParams.has("from")) return undefined;
  if (/^\/play\/?$/.test(pathname)) return searchParams.get("course") || "classic";
  const [, page, id] = pathname.match(/^\/(levels|embed)\/([^/]+)\/?$/) ?? [];
  return page === "levels" ? levelCourse(id) : id;
}

export const embedApi = implement(EMBED_API, {
  async "GET /api/oembed"({ c, query }) {
    const { url, format = "json", maxwidth = Infinity, maxheight = Infinity } = query;
    if (format !== "json") throw new Refusal("unsupported_format", '"format" must be json.');
    const { origin, publicOrigin } = c.var;
    const address = URL.parse(url);
    const ownHosts = [origin, publicOrigin].map((own) => new URL(own).host);
    const course = address && ownHosts.includes(address.host) && courseAt(address);
    if (!course) throw new Refusal("not_found", t("embed:notEmbeddable"));
    const { setup, author } = await findEmbedded(c, course, address.searchParams.get("difficulty"));
    const size = { width: Math.min(FRAME_SIZE.width, maxwidth), height: Math.min(FRAME_SIZE.height, maxheight) };
    // The code keeps an alias, so that a frame of the daily maze stays today's.
    return ok(
      {
        version: "1.0",
        type: "video",
        title: setup.title,
        author_name: author,
        provider_name: siteName(),
        provider_url: `${publicOrigin}/`,
        html: embedCode(publicOrigin, { ...setup, course }, size),
        ...size,
      } as const,
    );
  },
});
