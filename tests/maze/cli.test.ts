import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { formatMaze, generateMaze } from "../../lib/mod.ts";

function maze(...args) {
  const { status, stdout, stderr } = spawnSync(Deno.execPath(), ["task", "--quiet", "maze", ...args], {
    encoding: "utf8",
  });
  return { status, stdout, stderr };
}

function withFile(command, text, ...args) {
  const file = Deno.makeTempFileSync();
  try {
    Deno.writeFileSync(file, Buffer.from(text));
    const result = maze(command, file, ...args);
    return { ...result, stderr: result.stderr.replaceAll(file, "FILE") };
  } finally {
    Deno.removeSync(file);
  }
}

Deno.test("maze check prints the clean form", () => {
  assert.deepEqual(withFile("check", "\uFEFFCafé\r\n\r\n  %%%%%\r\n  %P O%\r\n  %%%%%"), {
    status: 0,
    stdout: "name: Café\n#####\n#P.o#\n#####\n",
    stderr: "",
  });
});

Deno.test("maze check lists every problem and exits with 1", () => {
  assert.deepEqual(withFile("check", "######\n#P?#.#\n######\n"), {
    status: 1,
    stdout: "",
    stderr: 'FILE: line 2, column 3: unknown character "?"\nFILE: line 2, column 5: the hero cannot reach this dot\n',
  });
});

const ARRAY = "// 1 = wall\nvar map = [[1,1,1,1,2],\n[1,9,0,-1,3],\n[1,1,1,1,1]];";

Deno.test("maze import converts a grid, given what its symbols mean", () => {
  assert.deepEqual(withFile("import", ARRAY, "0=.", "9=P", "-1==", "--rest", "#"), {
    status: 0,
    stdout: "#####\n#P.=#\n#####\n",
    stderr: "",
  });
  const flat = "a = [1,1,1,1,9,1,1,0,1,1,1,1]\nb = [1,1,1,1,1,9,0,1,1,1,1,1]";
  assert.equal(withFile("import", flat, "1=#", "0=.", "9=P", "--grid=2", "--width", "4").stdout, "####\n#P.#\n####\n");
});

Deno.test("a foreign or doubtful grid exits with 1 and says what to do", () => {
  const cases = [
    [["check", ARRAY], /^FILE is not maze text.*\n.*deno task maze import FILE.*\n$/],
    [["check", Buffer.from("name: Café\n#P.#", "latin1")], /^FILE is not UTF-8: line 1 .*Windows-1252/],
    [["import", ARRAY, "1=#", "0=.", "9=P"], /5 by 3 at line 2.*no meaning yet: "2" \(1\), "-1" \(1\), "3" \(1\)/],
    [["import", ARRAY, "0=.", "--rest=#"], /cannot be played.\n.*there is no start/],
    [["import", ARRAY, "1=wall"], /"wall" is no tile/],
    [["import", `${ARRAY}\n${ARRAY}`], /--grid 2 +5 by 3 at line 6/],
    [["import", "1".repeat(300_000)], /limit is 256 KiB/],
  ];
  for (const [args, cause] of cases) {
    const { status, stdout, stderr } = withFile(...args);
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, cause);
  }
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
