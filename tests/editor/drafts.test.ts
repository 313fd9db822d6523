import assert from "node:assert/strict";
import { emptyRoom } from "../../lib/editor/drawing.ts";
import { CLASSIC, levelMaze } from "../../lib/maze/levels/mod.ts";
import { browserTest } from "../support/browser.ts";
import { startServer } from "../support/server.ts";
import { EditorPage } from "./driver.ts";

const BOX = "name: Box\nauthor: Ada\n#####\n#P.G#\n#####\n";

browserTest("text, in and out", async (open, t) => {
  await using server = await startServer();
  const page = await open("desktop", { permissions: ["clipboard-read", "clipboard-write"] });
  const editor = await EditorPage.open(page, `${server.url}/editor`), text = page.getByLabel("Maze text");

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
    await editor.button("Convert").click();
    assert.equal(await page.locator("select:invalid").count(), 3);
    for (const [symbol, label] of [[1, "Wall"], [2, "Hero's start"], [0, "Dot"]]) {
      await page.getByRole("combobox", { name: new RegExp(`^${symbol} `) }).selectOption({ label });
    }
    await editor.button("Convert").click();
    assert.deepEqual(await editor.rows(), ["####", "#P.#", "####"]);
    await editor.button("Undo").click();
    assert.equal(await text.inputValue(), "1,1,1,1\n1,2,0,1\n1,1,1,1");
  });

  await t.step("a dropped file opens, and files that are no maze are refused", async () => {
    const dataTransfer = await page.evaluateHandle((text) => {
      const data = new DataTransfer();
      data.items.add(new File([text], "box.lay"));
      return data;
    }, BOX.replaceAll("#", "%"));
    await editor.grid.dispatchEvent("drop", { dataTransfer });
    await editor.sees("Opened the maze in box.lay");
    await editor.openFile("#".repeat(100_000), "huge.txt");
    await editor.sees("huge.txt is too large");
    await editor.openFile("PNG\0\0", "picture.png");
    await editor.sees("picture.png is not a UTF-8 text file");
    assert.deepEqual(await editor.rows(), ["#####", "#P.G#", "#####"]);
  });
});

browserTest("starting from another maze never costs the draft", async (open) => {
  await using server = await startServer();
  const id = await server.client().publish(BOX);
  const editor = await EditorPage.open(await open(), `${server.url}/editor`), { page } = editor;
  await page.getByLabel("Title").fill("Mine");
  await editor.drag([[10, 15]]);
  const mine = await editor.rows();

  await page.goto(`${server.url}/editor?from=nothing`);
  await editor.sees("That level could not be opened");
  await editor.sees("There is no start");
  await page.goto(`${server.url}/editor?from=${id}`);
  await editor.sees("Started from Box");
  assert.equal(await page.getByLabel("Author").inputValue(), "");
  await editor.press("Control+z");
  assert.deepEqual(await editor.rows(), mine);

  await editor.button("New").click();
  await editor.button("Classic").click();
  await page.reload();
  await editor.ready();
  assert.deepEqual(await editor.rows(), levelMaze(CLASSIC).rows);
  await editor.button("New").click();
  await page.getByLabel("Link to a published level").fill(`${server.url}/levels/${id}`);
  await editor.press("Enter");
  await editor.sees("Started from Box");
  await editor.button("New").click();
  await editor.button("Generated").click();
  await page.getByRole("application", { name: "Maze, 28 by 31" }).waitFor();
  await editor.button("New").click();
  await editor.button("Mine").click();
  assert.deepEqual(await editor.rows(), mine);
});

browserTest("two tabs that change one draft both keep their work", async (open) => {
  await using server = await startServer();
  const first = await EditorPage.open(await open(), `${server.url}/editor`);
  await first.page.getByLabel("Title").fill("Shared");
  const second = await EditorPage.open(await first.page.context().newPage(), `${server.url}/editor`);
  const shelved = (editor, ...names) =>
    editor.page.waitForFunction(
      (names) => JSON.parse(localStorage["mazechomp.drafts"]).map(({ drawing }) => drawing.name).join() === names,
      names.join(),
      { polling: 20 },
    );

  await first.page.getByLabel("Title").fill("First");
  await shelved(second, "First");
  await second.page.getByLabel("Title").fill("Second");
  await shelved(first, "Second", "First");
  await first.page.getByLabel("Title").fill("First again");
  await shelved(second, "First again", "Second");
  await second.button("Undo").click();
  await shelved(first, "Shared", "First again");
});

browserTest("broken or full storage stops nothing, and an unsaved draft says so", async (open) => {
  await using server = await startServer();
  const editor = await EditorPage.open(await open(), `${server.url}/editor`), { page } = editor;
  await page.evaluate(() => localStorage["mazechomp.drafts"] = '[{"drawing":');
  await page.reload();
  await editor.ready();
  assert.deepEqual(await editor.rows(), emptyRoom().rows);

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
