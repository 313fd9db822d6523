import * as fc from "fast-check";
import assert from "node:assert/strict";
import { textDamage } from "../support/damage.ts";
import { startServer } from "../support/server.ts";
import { corridor } from "../support/store.ts";

const RUNS = { seed: 1, numRuns: 150 };

Deno.test("a damaged address gets a frame or a 404 that says why, from /embed and from oEmbed alike", async () => {
  await using server = await startServer();
  const client = server.client();
  const level = await client.publish(corridor("name: Hall"));
  const courses = ["classic", "campaign", "rush", "daily", "rush-today", "random", "random-7", `level-${level}`];
  const dated = ["daily-2026-02-28", "rush-2026-02-28", "level-first-bite"];
  const damaged = (...texts) =>
    fc.tuple(fc.constantFrom(...texts), fc.option(textDamage, { freq: 2 }))
      .map(([text, damage]) => (damage?.(text) ?? text).toWellFormed());
  const pages = ["/embed/", "/play?course=", "/levels/"].map((path) => server.url + path);

  await fc.assert(
    fc.asyncProperty(
      damaged(...courses, ...dated),
      damaged("easy", "hunter"),
      damaged(...pages),
      damaged("400"),
      async (course, difficulty, page, maxwidth) => {
        server.skip(1000);
        const frame = await client.get(`/embed/${encodeURIComponent(course)}?${new URLSearchParams({ difficulty })}`);
        assert.ok([200, 404].includes(frame.status), `${frame.status} ${server.log.at(-1)}`);

        const { status, body } = await client.get(
          `/api/oembed?${new URLSearchParams({ url: page + course, maxwidth })}`,
        );
        assert.ok(status < 500, server.log.at(-1));
        if (status !== 200) return assert.match(body.error.message, /\w/);
        assert.ok(body.width >= 1 && body.width <= 480);
        const [, path] = body.html.match(new RegExp(`^<iframe src="${server.url}(/embed/[^"]+)"`));
        assert.equal((await client.get(path)).status, 200, path);
      },
    ),
    RUNS,
  );
});
