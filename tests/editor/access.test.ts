import assert from "node:assert/strict";
import axe from "axe-core";
import { browserTest, DEVICES } from "../support/browser.ts";
import { startServer } from "../support/server.ts";
import { EditorPage } from "./driver.ts";

for (const device of Object.keys(DEVICES)) {
  browserTest(`the editor's panels and dialogs have no axe violations on a ${device}`, async (open) => {
    await using server = await startServer();
    const editor = await EditorPage.open(await open(device), `${server.url}/editor`), { page } = editor;
    await page.evaluate(axe.source);
    const audit = async (state) => {
      const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"], preload: false }));
      assert.deepEqual(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)), [], state);
    };

    for (const name of ["New", "Publish"]) {
      await editor.button(name).click();
      await audit(name);
      await editor.press("Escape");
    }
    await editor.drag([[10, 15]]);
    await editor.openFile("XXX\nXSX\nXXX");
    await editor.sees("What do these mean?");
    await audit("the legend");
    await editor.press("Escape");
    await audit("problems, in the grid and in the text");
  });
}
