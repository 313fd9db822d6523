import assert from "node:assert/strict";
import { emptyRoom } from "../../lib/editor/drawing.ts";
import { CLASSIC, levelMaze } from "../../lib/engine/maze/levels/mod.ts";
import { browserTest } from "../support/browser.ts";
import { WITH_CLIPBOARD } from "../support/page.ts";
import { startServer } from "../support/server.ts";
import { EditorPage } from "./driver.ts";

const BOX = "name: Box\nauthor: Ada\n#####\n#P.G#\n#####\n";

browserTest("text, in and out", async (open, t) => {
  await using server = await startServer();
  const page = await open("desktop", WITH_CLIPBOARD);
  const editor = await EditorPage.open(page, `${server.url}/editor`);
  const text = page.getByLabel("Maze text");

  await t.step("the text and the grid follow each other, and download as one", async () => {
    await editor.button("Text").click();
    await text.fill(BOX);
    await editor.sees("1 dot, 1 ghost");
    await editor.choose("Pellet");
    await editor.drag([[2, 1]]);
    assert.equal(await text.inputValue(), BOX.replace(".", "o"));
    const [download] = await Promise.all([page.waitForEvent("download"), editor.button("Download").click()]);
    assert.equal(download.suggestedFilename(), "box.txt");
    assert.equal(await Deno.readTextFile(await download.path()), BOX.replace(".", "o"));
  });

  await t.step("text that cannot be read survives a reload, and its problem can be found", async () => {
    await text.fill(BOX.replace(".", "?"));
    await page.reload();
    await editor.button(/Unknown character/).click();
    await page.keyboard.type(".");
    assert.equal(await text.inputValue(), BOX);
  });

  await t.step("a pasted grid of digits is asked about, not guessed", async () => {
    await page.evaluate(() => navigator.clipboard.writeText("1,1,1,1\n1,2,0,1\n1,1,1,1"));
    await editor.grid.focus();
    await editor.press("Control+v");
    await editor.sees("4 by 3");
    await editor.button("Convert").click();
    assert.equal(await page.locator("select:invalid").count(), 3);
    for (const [symbol, label] of [["All the rest", "Wall"], [2, "Hero's start"], [0, "Dot"]]) {
      await page.getByRole("combobox", { name: new RegExp(`^${symbol}`) }).selectOption({ label });
    }
    await editor.button("Convert").click();
    assert.deepEqual(await editor.rows(), ["####", "#P.#", "####"]);
    await editor.button("Undo").click();
    assert.equal(await text.inputValue(), "1,1,1,1\n1,2,0,1\n1,1,1,1");
  });

  await t.step("a floor of dashes is asked about, and so is a flat array's width", async () => {
    await editor.openFile("%%%%%%\n%P---%\n%%%%%%");
    await page.getByRole("combobox", { name: /^- / }).selectOption({ label: "Dot" });
    await editor.button("Convert").click();
    assert.deepEqual(await editor.rows(), ["######", "#P...#", "######"]);
    await editor.openFile(JSON.stringify([..."#####P.#####"]));
    await page.getByLabel("How wide").selectOption("4");
    await editor.button("Convert").click();
    assert.deepEqual(await editor.rows(), ["####", "#P.#", "####"]);
  });

  await t.step(
    "a spreadsheet's cells are taken in place of their picture, and walls of = are asked about",
    async () => {
      await page.evaluate(() => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text", "=\t=\t=\t=\t=\n=\tP\t.\t.\t=\n=\t=\t=\t=\t=");
        clipboardData.items.add(new File(["PNG\0"], "image.png", { type: "image/png" }));
        document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
      });
      await editor.sees("would leave no walls");
      await editor.button("Convert").click();
      await page.locator("select:invalid").selectOption({ label: "Wall" });
      await editor.button("Convert").click();
      assert.deepEqual(await editor.rows(), ["#####", "#P..#", "#####"]);
    },
  );

  await t.step("a dropped file opens, and files that are no maze are refused", async () => {
    const dataTransfer = await page.evaluateHandle((text) => {
      const data = new DataTransfer();
      data.items.add(new File([text], "box.lay"));
      return data;
    }, BOX.replaceAll("#", "%"));
    await editor.grid.dispatchEvent("drop", { dataTransfer });
    await editor.sees(/Opened the maze in .box.lay/);
    await editor.openFile("#".repeat(300_000), "huge.txt");
    await editor.sees(/huge.txt. is too large/);
    await editor.openFile("PNG\0\0", "picture.png");
    await editor.sees(/picture.png. is not a UTF-8 text file/);
    await editor.openFile(Buffer.from(`name: Café\n${BOX}`, "latin1"));
    await editor.sees("Windows-1252");
    await editor.openFile("Some words that are no maze.");
    await editor.sees(/There is no grid in .maze.txt/);
    assert.deepEqual(await editor.rows(), ["#####", "#P.G#", "#####"]);
  });
});

browserTest("starting from another maze never costs the draft", async (open) => {
  await using server = await startServer();
  const id = await server.client().publish(BOX);
  const editor = await EditorPage.open(await open(), `${server.url}/editor`);
  const { page } = editor;
  await page.getByLabel("Title").fill("Mine");
  await editor.drag([[10, 15]]);
  const mine = await editor.rows();

  await page.goto(`${server.url}/editor?from=nothing`);
  await editor.sees("That maze could not be opened");
  await editor.sees("There is no start");
  await page.goto(`${server.url}/editor?from=${id}`);
  await editor.sees(/Started from .Box/);
  assert.equal(await page.getByLabel("Author").inputValue(), "");
  assert.equal(await editor.button("Undo").getAttribute("aria-disabled"), "true");

  await editor.button("New").click();
  await editor.button("Classic").click();
  await page.reload();
  await editor.ready();
  assert.deepEqual(await editor.rows(), levelMaze(CLASSIC).rows);
  await editor.button("New").click();
  await page.getByLabel("Link to a published maze").fill(`${server.url}/levels/${id}`);
  await editor.press("Enter");
  await editor.sees(/Started from .Box/);
  await editor.button("New").click();
  await editor.button("Generated").click();
  await page.getByRole("application", { name: "Maze, 28 by 31" }).waitFor();
  const paste = (text) =>
    page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", text);
      document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, text);
  // This adds nothing to the list that is counted below.
  await paste("Milk and eggs");
  await editor.sees("There is no grid in the clipboard");
  await paste(`${server.url}/levels/${id}.`);
  await editor.sees(/Started from .Box/);

  await editor.button("Drafts").click();
  await editor.button("Rename Mine").click();
  await page.keyboard.type("Ours");
  await editor.press("Enter");
  await editor.button("Delete Classic remix").click();
  await editor.button("Delete Ours").click();
  await page.locator("button:focus", { hasText: "Put back" }).waitFor();
  await editor.press("Escape");
  await page.reload();
  await editor.ready();
  await editor.button("Drafts").click();
  await page.getByText("Deleted drafts (2)").click();
  await editor.button("Put back Ours").click();
  await editor.button(/^Ours/).click();
  assert.deepEqual(await editor.rows(), mine);
  await editor.button("Drafts").click();
  assert.equal(await page.locator("button.draft-opener").count(), 3);
});

browserTest("a draft in one tab and in two", async (open, t) => {
  await using server = await startServer();
  const editor = await EditorPage.open(await open(), `${server.url}/editor`);
  const { page } = editor;
  const reload = () => page.reload().then(() => editor.ready());

  await t.step("the mirror and the undo history outlive a reload", async () => {
    await editor.press("m");
    await reload();
    await editor.drag([[3, 3]]);
    await editor.drag([[5, 3]]);
    await reload();
    await editor.press("Control+z");
    assert.equal((await editor.rows())[3], "#  #                #");
  });

  await t.step("Control-drag erases, and a stroke confirms a width that was only typed", async () => {
    await page.keyboard.down("Control");
    await editor.drag([[3, 3]]);
    await page.keyboard.up("Control");
    assert.deepEqual(await editor.rows(), emptyRoom().rows);
    await page.getByLabel("Width").fill("23");
    await editor.drag([[10, 3]]);
    assert.equal((await editor.rows())[3], "#          #          #");
  });

  await t.step("the warning of a shrink outlasts the stroke that confirms it", async () => {
    await page.getByLabel("Width").fill("17");
    await editor.drag([[10, 5]]);
    await editor.sees("which cuts off");
    await editor.press("Control+z", "Control+z");
  });

  await t.step("Cmd ends a stroke, since a Mac will not say that Space was released", async () => {
    await editor.grid.focus();
    await page.keyboard.down("Space");
    await editor.press("Meta");
    const before = await editor.rows();
    await editor.press("ArrowDown", "ArrowDown");
    await page.keyboard.up("Space");
    assert.deepEqual(await editor.rows(), before);
  });

  await t.step("a double click on a draft opens it, and paints nothing under the list", async () => {
    const before = await editor.rows();
    await editor.button("Drafts").click();
    const { x, y, width, height } = await page.getByRole("dialog").getByText("23 by").boundingBox();
    await page.mouse.dblclick(x + width / 2, y + height / 2);
    await page.getByRole("dialog").waitFor({ state: "hidden" });
    assert.deepEqual(await editor.rows(), before);
  });

  await t.step("Back from test play leads to the editor", async () => {
    await editor.button("Test").click();
    await page.locator("[data-phase]").waitFor();
    await page.goBack();
    await page.locator("[role=application]:focus").waitFor();
  });

  await t.step("a new maze has its maker's name, not that of the last file", async () => {
    await page.getByLabel("Author").fill("Grace");
    await editor.openFile(BOX);
    await editor.sees("Opened the maze");
    await editor.button("New").click();
    await editor.button("Empty room").click();
    assert.equal(await page.getByLabel("Author").inputValue(), "Grace");
  });

  await t.step("a second tab says who has the draft, follows it and can take it over", async () => {
    const other = await EditorPage.open(await page.context().newPage(), `${server.url}/editor`);
    await other.sees("Another tab has this draft");
    await editor.drag([[3, 3]]);
    await other.sees("323 dots");
    await other.drag([[3, 5]]);
    await editor.sees("Another tab has this draft");
    await editor.sees("321 dots");
    await other.button("Drafts").click();
    await other.page.getByRole("button", { name: /^Delete/ }).first().click();
    await editor.sees("deleted in another tab");
  });
});

browserTest("broken or full storage stops nothing, and an unsaved draft says so", async (open) => {
  await using server = await startServer();
  const editor = await EditorPage.open(await open(), `${server.url}/editor`);
  const { page } = editor;
  await page.evaluate(() => localStorage["mazechomp.of/guest/draft.a"] = '{"drawing":');
  await page.reload();
  await editor.ready();
  await editor.sees("325 dots");

  await page.evaluate(() => {
    localStorage.clear();
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage[size] = "x".repeat(size);
      } catch { /* The next, smaller piece may fit. */ }
    }
  });
  await editor.drag([[3, 3]]);
  await editor.sees("Not saved");
  await editor.sees("323 dots");
  await page.evaluate(() => localStorage.clear());
  await editor.drag([[3, 5]]);
  await page.getByText("Not saved").waitFor({ state: "hidden" });
});

browserTest("until its script has come, the editor takes no input that it would lose", async (open) => {
  await using server = await startServer();
  const page = await open();
  const scripts = Promise.withResolvers();
  await page.route("**/*.js", (route) => scripts.promise.then(() => route.continue()));
  await page.goto(`${server.url}/editor`, { waitUntil: "commit" });
  await page.locator(".editor-files").waitFor();
  const usable = () =>
    page.locator(".editor input:not([hidden])").evaluateAll((all) => all.map((one) => !one.disabled && !one.readOnly));
  assert.deepEqual(new Set(await usable()), new Set([false]));
  // Firefox would enable any other again on a reload.
  assert.equal(await page.locator(".editor input:disabled:not([autocomplete=off])").count(), 0);
  scripts.resolve();
  await page.getByLabel("Title").fill("Early");
  assert.deepEqual(new Set(await usable()), new Set([true]));
  await page.waitForFunction(() => localStorage[`mazechomp.of/guest/draft.${history.state.draft}`]?.includes("Early"));
});

/** As Chrome does it: neighbouring texts are joined, and each is replaced by its translation. */
function translateToCapitals() {
  document.body.normalize();
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter(({ parentNode }) => parentNode.nodeName !== "FONT")) {
    text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data.toUpperCase() }));
  }
}

browserTest("in a translated page, counts and notices change, and the rest stays translated", async (open) => {
  await using server = await startServer();
  const editor = await EditorPage.open(await open(), `${server.url}/editor`);
  const { page } = editor;
  const textOf = (selector) => page.locator(selector).textContent();
  for (const [y, dots] of [[3, 323], [5, 321]]) {
    await page.evaluate(translateToCapitals);
    await editor.drag([[3, y]]);
    await editor.sees(`${dots} dots`);
    assert.equal(await textOf(".verdict p"), `PLAYABLE ${dots} dots, 4 ghosts`);
  }
  await editor.press("Control+z");
  await editor.sees("Undone.");
  assert.deepEqual([await textOf(".editor-notice"), await textOf("h1")], ["Undone.", "MAZE EDITOR"]);
});
