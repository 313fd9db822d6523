import assert from "node:assert/strict";
import { browserTest } from "../support/browser.ts";
import { startServer } from "../support/server.ts";

browserTest("a cold /play reaches live play within 50 kB, headers included", async (open) => {
  await using server = await startServer();
  const page = await open(), cdp = await page.context().newCDPSession(page);
  const paths = new Map(), sizes = [];
  cdp.on("Network.requestWillBeSent", ({ requestId, request }) => paths.set(requestId, request.url.slice(0, 80)));
  cdp.on("Network.loadingFinished", (done) => sizes.push([paths.get(done.requestId), done.encodedDataLength]));
  await cdp.send("Network.enable");
  await page.goto(`${server.url}/play`);
  await page.keyboard.press("Enter");
  await page.waitForSelector("[data-phase=playing]");
  await page.close();

  const total = sizes.reduce((sum, [, bytes]) => sum + bytes, 0), listing = `${total} bytes:\n${sizes.join("\n")}`;
  assert.ok(sizes.some(([path]) => path.endsWith(".js")), listing);
  assert.ok(total <= 50_000, listing);
});
