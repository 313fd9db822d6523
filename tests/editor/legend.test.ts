import assert from "node:assert/strict";
import * as fc from "fast-check";
import { findForeignGrid, translate } from "../../lib/editor/legend.ts";

const MEANINGS = new Map(
  Object.entries({ X: "#", 1: "#", 10: "#", "█": "#", S: "P", 2: "P", 0: ".", ".": ".", " ": " " }),
);
const MAZE = "####\n#P.#\n####\n";

const CASES = {
  "letters": ["XXXX\nXS.X\nXXXX", MAZE],
  "blocks, indented, with CRLF": ["\r\n  ████\r\n  █S.█\r\n  ████\r\n", MAZE],
  "digits": ["1111\n1201\n1111\n", MAZE],
  "commas": ["1, 1, 1, 1,\n1, 2, 0, 1,\n1, 1, 1, 1,", MAZE],
  "commas, but none after the last row": ["1,1,1,1,\n1,2,0,1,\n1,1,1,1", MAZE],
  "spaces": ["10 10 10 10\n10  2  0 10\n10 10 10 10", MAZE],
  "a spreadsheet": ["X\tX\tX\tX\nX\tS\t\t\nX\tX\tX\tX", "####\n#P  \n####\n"],
  "an array of numbers": ["const map = [\n  [1,1,1,1],\n  [1,2,0,1],\n  [1,1,1,1]\n];", MAZE],
  "an array of strings": ['[\n  "XXXX",\n  "XS X",\n  "XXXX",\n]', "####\n#P #\n####\n"],
  "a title": ["Level #1\n1,1,1,1\n1,2,0,1\n1,1,1,1", `Level #1\n${MAZE}`],
  "a header": ["name: Box\ncolour: #112233\nXXXX\nXS.X\nXXXX", `name: Box\ncolour: #112233\n${MAZE}`],
};

for (const [name, [text, expected]] of Object.entries(CASES)) {
  Deno.test(`a foreign grid: ${name}`, () => assert.equal(translate(findForeignGrid(text), MEANINGS), expected));
}

Deno.test("only the format's own symbols come with a meaning", () => {
  assert.deepEqual(findForeignGrid("XXXXX\nX.%%X\nXXXXX").symbols, [
    { symbol: "X", count: 12, tile: undefined },
    { symbol: "%", count: 2, tile: "#" },
    { symbol: ".", count: 1, tile: "." },
  ]);
});

Deno.test("64 columns fit, however long their separators make a line", () => {
  const grid = (columns) => `${Array(columns).fill(1).join(", ")}\n`.repeat(64);
  assert.equal(findForeignGrid(grid(64)).cells[0].length, 64);
  assert.equal(findForeignGrid(grid(65)), null);
});

Deno.test("prose, and maze text with some other fault, are not foreign grids", () => {
  const prose = "Dear all,\nThe quick brown fox jumps over the lazy dog.\nPack my box with five dozen liquor jugs!";
  for (const text of ["", "hello", prose, `colour: red\n${MAZE}`]) assert.equal(findForeignGrid(text), null);
});

Deno.test("any text gives either no grid or one that can be translated", async () => {
  const text = fc.array(fc.constantFrom(...'\n\n\t ,;[]"X01#a:', "😀"), { maxLength: 30 }).map((all) => all.join(""));
  await fc.assert(
    fc.property(text, (text) => {
      const grid = findForeignGrid(text);
      if (grid) assert.match(translate(grid, new Map(grid.symbols.map(({ symbol }) => [symbol, "#"]))), /#/);
    }),
    { seed: 1, numRuns: 3000 },
  );
});
