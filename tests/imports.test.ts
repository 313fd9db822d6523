/** Imports run one way. */
import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";

const ROOT = join(import.meta.dirname!, "..");
const ENGINE = ["lib/maze/", "lib/rules/", "lib/replay/", "lib/mod.ts"];
const SHARED = [...ENGINE, "lib/playthrough/", "lib/match/", "lib/protocol/", "lib/ui/", "preact"];
const BROWSER = [...SHARED, "lib/browser/", "lib/editor/", "lib/bot/", "lib/online/", "@preact/signals"];
const SERVER = [
  ...ENGINE,
  "lib/playthrough/",
  "lib/match/",
  "lib/bot/",
  "lib/protocol/",
  "lib/server/",
  "iovalkey",
  "hono",
  "@hono/node-server",
  "ws",
  "lru-cache",
  "valibot",
  "obscenity",
  "bowser",
  "d3-dsv",
  "@simplewebauthn/server",
  "@resvg/resvg-wasm",
  "node:",
];

/** What the files under each path may import, besides each other. */
const ALLOWED = {
  "lib/maze/": [],
  "lib/rules/": ["lib/maze/"],
  "lib/replay/": ["lib/maze/", "lib/rules/"],
  "lib/mod.ts": ENGINE,
  "lib/playthrough/": ENGINE,
  "lib/match/": ENGINE,
  "lib/bot/": ["lib/mod.ts"],
  "lib/protocol/": ENGINE,
  "lib/editor/": [...ENGINE, "lib/protocol/", "@preact/signals", "d3-dsv", "moo"],
  "lib/online/": [...ENGINE, "lib/playthrough/", "lib/bot/", "lib/protocol/", "@preact/signals", "partysocket"],
  "lib/ui/": SHARED,
  "lib/browser/": [...SHARED, "@preact/signals"],
  "lib/server/": SERVER,
  "islands/": [...BROWSER, "uqr", "@simplewebauthn/browser"],
  "static/": SHARED,
  "routes/": [...SERVER, ...SHARED, "islands/"],
  "main.ts": ["lib/server/", "routes/"],
};

const sources = globSync(["main.ts", "{lib,islands,routes,static}/**/*.{ts,tsx}"], { cwd: ROOT })
  .map((path) => path.replaceAll("\\", "/"))
  .map((path) => ({ path, code: readFileSync(join(ROOT, path), "utf8").replace(/\/\*[^]*?\*\/|^\s*\/\/.*/gm, "") }));

Deno.test("each folder imports only from those beneath it", () => {
  const imports = sources.flatMap(({ path, code }) =>
    [...code.matchAll(/(?:\bfrom |^import |\bimport\()"([^"]+)"/gm)]
      .map(([, name]) => [path, name.startsWith(".") ? posix.join(posix.dirname(path), name) : name])
  );
  assert.ok(imports.length > sources.length);
  const forbidden = imports.filter(([path, target]) => {
    const layer = Object.keys(ALLOWED).find((layer) => path.startsWith(layer));
    return !layer || ![layer, ...ALLOWED[layer]].some((allowed) => target.startsWith(allowed));
  });
  assert.deepEqual(forbidden, []);
});

Deno.test("the engine knows nothing of the page, the clock, the store or chance", () => {
  const outside =
    /\b(document|window|globalThis|localStorage|fetch|Deno|performance|crypto|setTimeout)\b|Math\.random|Date\.now|new Date\(\)/;
  const engine = sources.filter(({ path }) =>
    [...ENGINE, "lib/playthrough/", "lib/match/", "lib/bot/"].some((layer) => path.startsWith(layer))
  );
  assert.ok(engine.length > 20);
  assert.deepEqual(engine.filter(({ code }) => outside.test(code)).map(({ path }) => path), []);
});
