/** Which language a reader gets. tests/screens/ looks at every screen in other languages. */
import * as fc from "fast-check";
import assert from "node:assert/strict";
import { catalogueOf, catalogues } from "../../lib/plumbing/messages/current.ts";
import { browserTest } from "../support/browser.ts";
import { textDamage } from "../support/damage.ts";
import { startServer } from "../support/server.ts";
import { makeRoom } from "../together/rooms/support.ts";

const says = (tag: string, key: string) => catalogueOf(tag).get(key) as string;

async function languageOf(url: string, headers = {}) {
  const response = await fetch(url, { headers });
  const [html] = (await response.text()).match(/<html[^>]*>/)!;
  const [tag, direction] = [/lang="(.*?)"/, /dir="(.*?)"/].map((pattern) => html.match(pattern)?.[1]);
  return { tag, direction, headers: response.headers };
}

Deno.test("a page is in the nearest language that the browser asks for, and caches are told so", async () => {
  await using server = await startServer();
  const expected = {
    "pt-PT,en;q=0.5": "pt-BR",
    "zh-CN": "zh-Hans",
    "sv,de;q=0.3,fr;q=0.8": "fr",
    sv: "en",
    ";;": "en",
  };
  for (const [wish, wanted] of [...Object.entries(expected), ...[...catalogues.keys()].map((tag) => [tag, tag])]) {
    const { tag, direction, headers } = await languageOf(`${server.url}/play`, { "Accept-Language": wish });
    assert.deepEqual([tag, direction], [wanted, wanted === "ar" ? "rtl" : "ltr"]);
    assert.match(`${headers.get("Vary")} ${headers.get("Cache-Control")}`, /Accept-Language|private|no-store/);
  }
  assert.equal(catalogues.size, 10);
});

Deno.test("a damaged header, cookie or query still gets a page in one of the site's languages", async () => {
  await using server = await startServer();
  // A header holds only bytes, and no line breaks.
  const asHeader = (text) => text.replace(/[^\t -~\x80-\xff]/g, "\xff");
  await fc.assert(
    fc.asyncProperty(textDamage, textDamage, textDamage, async (damageWish, damageCookie, damageQuery) => {
      server.skip(1000);
      const query = new URLSearchParams({ lang: damageQuery("zh-Hans") });
      const { tag, headers } = await languageOf(`${server.url}/privacy?${query}`, {
        "Accept-Language": asHeader(damageWish('sv-SE, *;q=0.1, pt-PT;q=0.8;x="y", ar;q=0')),
        Cookie: asHeader(damageCookie("lang=%73v; other=1")),
      });
      assert.match(server.log.at(-1), / 200 /);
      assert.ok(catalogues.has(tag));
      assert.equal(headers.get("Set-Cookie")?.split(";")[0] ?? `lang=${tag}`, `lang=${tag}`);
    }),
    { seed: 1, numRuns: 100 },
  );
});

Deno.test("a refusal keeps its code in every language, and is English unless another is asked for", async () => {
  await using server = await startServer();
  const refusal = async (headers) => (await (await fetch(`${server.url}/api/replays/none`, { headers })).json()).error;
  const [plain, japanese] = [await refusal({}), await refusal({ "Accept-Language": "ja" })];
  assert.deepEqual([plain.message, japanese.message], ["en", "ja"].map((tag) => says(tag, "runs:noSuchRun")));
  assert.equal(plain.code, japanese.code);
});

Deno.test("the site's own preview picture differs by language, which only its address chooses", async () => {
  await using server = await startServer();
  const headers = { "Accept-Language": "ru" };
  const page = await (await fetch(server.url, { headers })).text();
  const address = page.match(/property="og:image" content="([^"]+)"/)![1].replace("&amp;", "&");
  const picture = async (url, headers = {}) => await (await fetch(url, { headers })).bytes();
  const english = await picture(address.replace("&lang=ru", ""));
  assert.notDeepEqual(await picture(address), english);
  assert.deepEqual(await picture(address.replace("&lang=ru", ""), headers), english);
});

browserTest("the picker's choice is remembered, and people in one room each read their own", async (open) => {
  await using server = await startServer();
  const [ada, bo] = [await open("desktop", { locale: "fr-CA" }), await open("desktop", { locale: "ar-EG" })];
  await ada.goto(`${server.url}/how-to-play`);
  await ada.locator("footer summary").click();
  await ada.getByText(says("fr", "site:modelTranslations")).waitFor();
  await ada.getByRole("link", { name: "日本語" }).click();
  await ada.getByRole("heading", { name: says("ja", "site:howToPlay") }).waitFor();

  const code = await makeRoom(server.client());
  for (const page of [ada, bo]) {
    await page.goto(`${server.url}/rooms/${code}`);
    await page.locator(".seat-list").waitFor();
  }
  for (const [page, tag] of [[ada, "ja"], [bo, "ar"]] as const) {
    await page.locator(".seat-list").getByText(says(tag, "together:numberedGuest")[0].trim()).nth(1).waitFor();
  }
});
