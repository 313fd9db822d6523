/** A site that has match replays, with the real pages around them. */
import { readSettings } from "../../lib/server/settings.ts";
import { listen } from "../../lib/server/listen.ts";
import { openStore } from "../../lib/server/store/open.ts";
import { createRouter } from "../../routes/_router.ts";
import { matchReplayPage } from "../../routes/replays/_match.tsx";

/** Serves each replay's page at `/test/ID`. A page must be given `answerReplays` as well. */
export async function serveReplays(replays, names) {
  const settings = readSettings((name) => ({ HOST: "127.0.0.1", PORT: "0", KV_PATH: ":memory:" })[name]);
  const { store } = await openStore(settings);
  const router = createRouter(store, settings, () => {}).get("/test/:id", (c) => {
    const id = c.req.param("id"), { mode, ticks, inputs } = replays[id];
    return matchReplayPage(c, { id, mode, ticks, title: "Classic", names: names.slice(0, inputs.length), at: 0 });
  });
  const http = listen(settings, router.fetch);
  return {
    url: `http://127.0.0.1:${http.addr.port}`,
    answerReplays: (page) =>
      page.route(
        "**/api/replays/*",
        (route) => route.fulfill({ json: replays[route.request().url().split("/").at(-1)] }),
      ),
    [Symbol.asyncDispose]: () => http.shutdown().then(() => store.close()),
  };
}
