import assert from "node:assert/strict";
import { globSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { bundleStyles } from "../../tools/bundle/styles.ts";
import { tempFolder } from "../support/server.ts";

const MODULES = {
  "routes/shop/index.tsx": `import "../../islands/shop/Cart.tsx";\nimport Arcade from "../../islands/shop/Arcade.tsx";`,
  "islands/shop/Cart.tsx": `import type { Prize } from "./prize.tsx";`,
  "islands/shop/Arcade.tsx": `import {\n  MazeArea,\n} from "../plumbing/maze-area.tsx";\nimport("./prize.tsx");` +
    `withStyles(import("./card.tsx"));\nexport let card: Signal<typeof import("./card.tsx")>;`,
  "islands/shop/prize.tsx": "",
  "islands/shop/card.tsx": "",
  "islands/plumbing/maze-area.tsx": "",
};
const SHEETS = {
  base: "lib/plumbing/ui/base.css",
  languages: "lib/plumbing/ui/languages.css",
  page: "routes/shop/_shop.css",
  cart: "islands/shop/Cart.css",
  card: "islands/shop/card.css",
  prize: "islands/shop/prize.css",
  layout: "islands/plumbing/maze-area.layout.css",
};

/** Builds a small site. In place of each stylesheet's address, it gives the names of its sheets, in order. */
function build(sheets: Record<string, string>) {
  using folder = tempFolder();
  const styles = Object.entries(sheets).map(([name, path], order) => [path, `.${name} { order: ${order} }`]);
  for (const [path, text] of [...Object.entries(MODULES), ...styles]) {
    mkdirSync(dirname(folder.file(path)), { recursive: true });
    writeFileSync(folder.file(path), text);
  }
  return bundleStyles(folder.file("."), {}, (_name, css) => css.match(/(?<=\.)\w+/g)!.join(" "));
}

Deno.test("styles follow imports, and a game's stay off the text pages", () => {
  assert.deepEqual(build(SHEETS), {
    text: "base cart page",
    languages: "languages",
    games: { Arcade: { alone: "base layout prize", afterText: "layout card prize" } },
  });
});

Deno.test("a stylesheet that belongs to no module stops the build", () => {
  assert.throws(() => build({ ...SHEETS, lost: "islands/shop/lost.css" }), /no islands\/shop\/lost\.tsx/);
});

Deno.test("no :has tests an attribute, which makes Chromium restyle a page whenever an element is added", () => {
  const sheets = globSync("{lib,islands,routes}/**/*.css");
  assert.ok(sheets.length > 0);
  assert.deepEqual(sheets.filter((sheet) => /:has\([^)]*\[/.test(readFileSync(sheet, "utf8"))), []);
});
