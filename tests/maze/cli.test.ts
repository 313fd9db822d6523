import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { formatMaze, generateMaze } from "../../lib/mod.ts";

function maze(...args) {
  const { status, stdout, stderr } = spawnSync(Deno.execPath(), ["task", "--quiet", "maze", ...args], {
    encoding: "utf8",
  });
  return { status, stdout, stderr };
}

function check(text) {
  const file = Deno.makeTempFileSync();
  try {
    Deno.writeTextFileSync(file, text);
    const result = maze("check", file);
    return { ...result, stderr: result.stderr.replaceAll(file, "FILE") };
  } finally {
    Deno.removeSync(file);
  }
}

Deno.test("maze check prints the clean form", () => {
  assert.deepEqual(check("\uFEFFCafé\r\n\r\n  %%%%%\r\n  %P O%\r\n  %%%%%"), {
    status: 0,
    stdout: "name: Café\n#####\n#P.o#\n#####\n",
    stderr: "",
  });
});

Deno.test("maze check lists every problem and exits with 1", () => {
  assert.deepEqual(check("######\n#P?#.#\n######\n"), {
    status: 1,
    stdout: "",
    stderr: 'FILE: line 2, column 3: unknown character "?"\nFILE: line 2, column 5: the hero cannot reach this dot\n',
  });
});

Deno.test("maze generate prints the seed's maze", () => {
  assert.deepEqual(maze("generate", "4294967295"), {
    status: 0,
    stdout: formatMaze(generateMaze(4294967295)),
    stderr: "",
  });
});

Deno.test("a bad command line exits with 1 and names the cause", () => {
  const cases = [
    [[], /^Usage/],
    [["draw", "1"], /^Usage/],
    [["check", "no-such-maze.txt"], /^Cannot read no-such-maze.txt/],
    [["generate", "4294967296"], /whole number from 0 to 4294967295/],
    [["generate", ""], /whole number/],
    [["generate", "1.5"], /whole number/],
  ];
  for (const [args, cause] of cases) {
    const { status, stdout, stderr } = maze(...args);
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, cause);
  }
});
