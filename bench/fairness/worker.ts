/** Sends one load from a thread of its own, so that the work of sending it is not in the times that are measured. */
import { LOADS } from "./loads.ts";
import type { Site } from "./site.ts";

const MAX_REQUESTS = 50_000;

onmessage = async ({ data: { name, site } }: MessageEvent<{ name: string; site: Site }>): Promise<void> => {
  const { connections, prepare } = LOADS[name];
  const request = await prepare(site);
  let sent = 0;
  for (let i = 0; i < connections; i++) {
    (async () => {
      while (sent < MAX_REQUESTS) await request(sent++).catch(() => {});
    })();
  }
  postMessage("started");
};
