import assert from "node:assert/strict";
import { emptyRoom } from "../../lib/editor/drawing.ts";
import { resize } from "../../lib/editor/rows.ts";
import { takeOverFrames } from "../play/driver.ts";
import { A, B, DOWN, hold, plugIn, press, RIGHT } from "../play/gamepad.ts";
import { browserTest } from "../support/browser.ts";
import { startServer } from "../support/server.ts";
import { EditorPage } from "./driver.ts";

const picture = (editor) => editor.grid.locator("canvas").evaluate((canvas) => canvas.toDataURL());

browserTest("drawing with a mouse", async (open, t) => {
  await using server = await startServer();
  const editor = await EditorPage.open(await open(), `${server.url}/editor`);
  const { page } = editor;

  await t.step("a quick drag leaves no gap, is mirrored, and is one step to undo", async () => {
    await editor.drag([[2, 3], [7, 3]]);
    assert.equal((await editor.rows())[3], "# ######     ###### #");
    await editor.button("Undo").click();
    assert.deepEqual(await editor.rows(), emptyRoom().rows);
    await editor.press("Control+Shift+Z");
    assert.equal((await editor.rows())[3], "# ######     ###### #");
  });

  await t.step("Shift makes a wobbly drag straight, and the right button erases", async () => {
    await page.keyboard.down("Shift");
    await editor.drag([[2, 5], [3, 7], [5, 4], [8, 6]]);
    await page.keyboard.up("Shift");
    await editor.drag([[4, 5]], "right");
    const empty = emptyRoom().rows[4];
    assert.deepEqual((await editor.rows()).slice(4, 7), [empty, "# ## ####   #### ## #", empty]);
  });

  await t.step("a problem shows before the stroke ends, and choosing it goes there", async () => {
    const [from, to] = await editor.places([2, 1], [1, 2]);
    const problem = editor.button(/cannot reach this power pellet/);
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y);
    await problem.waitFor();
    await page.mouse.up();
    await problem.click();
    await editor.sees("(column 2, row 2)");
    await problem.click();
    await editor.sees("(column 20, row 2)");
    assert.match(await page.locator(".guides .faults").getAttribute("d"), /M19 1h1v1/);
    await editor.press("t");
    await editor.sees("Mend this first");
    await editor.press("Delete");
    await editor.sees("Playable");
  });

  await t.step("the canvas, patched stroke by stroke, is what a reload paints whole", async () => {
    await editor.choose("House");
    await editor.drag([[10, 10], [7, 14]]);
    await editor.button("Fill dots").click();
    const patched = await picture(editor);
    await page.reload();
    await editor.ready();
    assert.ok(patched === await picture(editor));
  });

  await t.step("a size past the limit is refused", async () => {
    for (const [width, answer] of [["65", "from 3 to 64"], ["30", "30 by 21"]]) {
      await page.getByLabel("Width").fill(width);
      await editor.press("Enter");
      await editor.sees(answer);
    }
    assert.equal((await editor.rows())[0], "#".repeat(30));
  });
});

browserTest("at every pixel ratio the canvas is sharp and a click paints the tile under it", async (open) => {
  await using server = await startServer();
  for (const deviceScaleFactor of [1, 1.25, 2, 3]) {
    const page = await open("desktop", { deviceScaleFactor, viewport: { width: 903, height: 611 } });
    const editor = await EditorPage.open(page, `${server.url}/editor`);
    await editor.choose("Pellet");
    const [place, next] = await editor.places([17, 18], [18, 19]);
    const nearCorner = (next.x - place.x) * 0.42;
    await page.mouse.click(place.x + nearCorner, place.y + nearCorner);
    assert.equal((await editor.rows())[18][17], "o");
    const { stretch, red } = await editor.grid.locator("canvas").evaluate((canvas, { x, y }) => {
      const { left, top, width } = canvas.getBoundingClientRect();
      const ratio = devicePixelRatio;
      const [red] = canvas.getContext("2d").getImageData((x + 4 - left) * ratio, (y - top) * ratio, 1, 1).data;
      return { stretch: Math.abs(width * ratio - canvas.width), red };
    }, place);
    assert.ok(stretch < 0.1 && red > 240, `at ${deviceScaleFactor}: stretched by ${stretch}, red ${red}`);
  }
});

browserTest("drawing with a keyboard", async (open, t) => {
  await using server = await startServer();
  const editor = await EditorPage.open(await open(), `${server.url}/editor`);
  const { page } = editor;

  await t.step("Shift and the arrows paint one stroke, and the cursor's tile is read out", async () => {
    await editor.grid.focus();
    await editor.press("m", "ArrowDown");
    await page.keyboard.down("Shift");
    await editor.press("ArrowRight", "ArrowRight", "ArrowDown");
    await page.keyboard.up("Shift");
    await editor.sees("Column 5, row 5: wall");
    assert.deepEqual((await editor.rows()).slice(3, 5).map((row) => row.trimEnd().slice(0, -1).trim()), [
      "# ###",
      "#   #",
    ]);
    await editor.press("Control+z");
    assert.deepEqual(await editor.rows(), emptyRoom().rows);
  });

  await t.step("on AZERTY, steering and tools go by position", async () => {
    const session = await page.context().newCDPSession(page);
    for (const [code, key] of [["KeyW", "z"], ["KeyA", "q"], ["Digit6", "-"]]) {
      for (const type of ["keyDown", "keyUp"]) await session.send("Input.dispatchKeyEvent", { type, code, key });
    }
    await editor.press("Space");
    assert.equal((await editor.rows())[3][3], "G");
  });

  await t.step("keys typed in a field are only text", async () => {
    const before = await editor.rows();
    await page.getByLabel("Title").pressSequentially("wasd tfx 12?");
    assert.equal(await page.getByLabel("Title").inputValue(), "wasd tfx 12?");
    assert.deepEqual(await editor.rows(), before);
    assert.ok(await page.getByRole("radio", { name: "Ghost" }).isChecked());
  });

  await t.step("a dialog gives the focus back", async () => {
    await editor.grid.focus();
    await editor.press("?");
    await page.getByRole("dialog", { name: "Keys" }).waitFor();
    await editor.press("Escape");
    await page.locator("[role=application]:focus").waitFor();
  });
});

browserTest("drawing with a gamepad", async (open) => {
  await using server = await startServer();
  const page = await open();
  await plugIn(page);
  await page.addInitScript(takeOverFrames);
  await page.goto(`${server.url}/editor`);
  const editor = new EditorPage(page);
  await page.waitForFunction(() => (frame(), document.querySelector(".gamepad .canvas-area canvas[style]")), null, {
    polling: 50,
  });
  await editor.button(/^Clear dots/).focus();
  await press(page, DOWN, A, DOWN);
  await editor.sees("Hold A to paint");
  await hold(page, A, true);
  await press(page, RIGHT, RIGHT);
  await hold(page, A, false);
  await press(page, RIGHT, B, DOWN);
  assert.equal((await editor.rows())[3].slice(0, 7), "# ###  ");
  assert.equal(await page.locator(":focus").getAttribute("aria-label"), "Zoom out");
});

browserTest("drawing the largest maze with fingers", async (open) => {
  await using server = await startServer();
  const editor = await EditorPage.open(await open("phone"), `${server.url}/editor`);
  const { page } = editor;
  const [from, to] = await editor.places([3, 2], [3, 17]);
  await editor.touch([to], [{ x: to.x, y: to.y - 40 }], [from]);
  assert.equal((await editor.rows()).map((row) => row[17]).join(""), `# ${"#".repeat(16)}  #`);

  const largest = resize(emptyRoom().rows, { width: 64, height: 64 });
  await editor.openFile(largest.join("\n"));
  await editor.sees("Opened the maze");
  const [at] = await editor.places([12, 20]);
  const fingers = (gap, down = 0) => [-gap, gap].map((dx) => ({ x: at.x + dx, y: at.y + down }));
  await editor.touch(fingers(10).slice(0, 1), fingers(10), fingers(30), fingers(60), fingers(60, 50));
  assert.deepEqual(await editor.rows(), largest, "a pinch paints nothing");

  // The tile that was between the fingers has followed them, and is now wide enough to miss its middle by 8 pixels.
  await page.getByRole("radio", { name: "Pellet" }).tap();
  await editor.touch([{ x: at.x - 8, y: at.y + 50 }]);
  assert.equal((await editor.rows())[20][12], "o");
  assert.deepEqual(await page.evaluate(() => [scrollY, visualViewport.scale]), [0, 1]);
});
