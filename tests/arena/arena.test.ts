import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { playReplay } from "../../lib/mod.ts";
import { eventually } from "../support/eventually.ts";
import { PYTHON, SHELL, testWith } from "../support/programs.ts";
import { ROOT, startServer } from "../support/server.ts";
import { corridor } from "../support/store.ts";
import { testExceptOnWindows } from "../support/windows.ts";
import { arena, folderOf, LEFT } from "./support.ts";

const TS_LEFT = 'export default () => "left";';
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

function isRunning(pid) {
  const { stdout } = new Deno.Command("ps", { args: ["-o", "stat=", "-p", pid] }).outputSync();
  return /^\s*[^Z\s]/.test(new TextDecoder().decode(stdout));
}

testWith([PYTHON], "each bad bot in a class is told its fault, and the others play as if alone", async () => {
  using folder = folderOf({
    "my class/untidy.py": 'import sys, random\nfor l in sys.stdin:\n  print(l, file=sys.stderr)\n  print("LEFT\\r")',
    "my class/random.py": "1 / 0",
    "my class/vandal.ts": `export default async (view) => {
      console.log(view);
      view.maze.length = view.ghosts.length = view.lives = 0;
      return typeof localStorage === "undefined" ? "left" : "remembers";
    };`,
    "my class/nosy.ts": `Deno.writeTextFileSync("written", ""); ${TS_LEFT}`,
    "my class/deep.ts": "const dive = () => 1 + dive(); export default dive;",
    "my class/loop.ts": "let asked = 0; export default () => { while (asked++ > 0); };",
  });
  const sleeper = "sleep 100 & echo $! >> pids; read line; echo left; wait";
  const options = ["--games", "1", "--think", "0.4", "--replays", "out"];
  const { code, rows, row } = await arena(folder.path, ...options, "my class", LEFT, sleeper, "yes up", "echo hello");
  assert.equal(code, 0);
  assert.deepEqual(rows.slice(0, 3).map(({ bot }) => bot), ["untidy.py", "vandal.ts", LEFT]);
  for (const honest of rows.slice(0, 3)) assert.partialDeepStrictEqual(honest, { games: 1, mean: 90, faults: 0 });
  const faults = {
    "random.py": /ZeroDivisionError/,
    "nosy.ts": /NotCapable/,
    "deep.ts": /call stack size exceeded[^]*deep.ts:1/,
    "loop.ts": /no answer in 0.4 s/,
    [sleeper]: /no answer/,
    "yes up": /more answers/,
    "echo hello": /answered "hello"/,
  };
  for (const [bot, message] of Object.entries(faults)) {
    assert.partialDeepStrictEqual(row[bot], { mean: 0, faults: 1 });
    assert.match(row[bot].firstFault, message);
  }
  await eventually(() => assert.ok(!isRunning(readFileSync(folder.file("pids"), "utf8").trim())));
  assert.equal(readdirSync(folder.file("my class")).length, 6);
  assert.equal(readdirSync(folder.file("out")).length, rows.length);
});

testExceptOnWindows(
  "a module may take a game of its own, and imports only from its folder and the engine",
  async () => {
    const demo = JSON.stringify(import.meta.resolve("../../lib/bot/mod.ts"));
    using folder = folderOf({
      "marks.json": "{}",
      "class/marks.csv": "",
      "class/way.json": '"left"',
      "class/demo.ts": `export { chooseStick } from ${demo};`,
      "class/cheat.ts": `import way from "./way.json" with { type: "json" };
      export const chooseStick = (game) => (game.seats[0].score = 1e6, way);`,
      "class/mistaken.ts": `export { chooseStick as default } from ${demo};`,
      "class/copier.ts": `export { copyGame as default } from "${import.meta.resolve("../../lib/mod.ts")}";`,
      "class/thief.ts": 'export default (await import("./_fence.ts")).chooseStick;',
      "class/_fence.ts": 'export * from "./demo.ts";',
      "class/reader.ts": `import "./marks.csv" with { type: "text" }; ${TS_LEFT}`,
      "class/nosy.ts": `import "./link.json" with { type: "json" }; ${TS_LEFT}`,
      "class/packaged.ts": `import "npm:preact"; ${TS_LEFT}`,
    });
    symlinkSync(folder.file("marks.json"), folder.file("class/link.json"));
    const { row } = await arena(folder.path, "--games", "1", "--minutes", "1", "class");
    assert.ok(row["demo.ts"].mean > 2000);
    assert.partialDeepStrictEqual(row["cheat.ts"], { mean: 90, faults: 0 });
    assert.match(row["mistaken.ts"].firstFault, /export the function as chooseStick/);
    assert.match(row["copier.ts"].firstFault, /The engine cannot use a view/);
    assert.match(row["thief.ts"].firstFault, /another bot/);
    assert.match(row["reader.ts"].firstFault, /only modules and JSON/);
    assert.match(row["nosy.ts"].firstFault, /no file of its own folder/);
    assert.match(row["packaged.ts"].firstFault, /packages/);
  },
);

Deno.test("a maze's file is a course, whose runs go to the site that has published it", async () => {
  await using server = await startServer();
  const course = `level-${await server.client().publish(corridor())}`;
  using folder = folderOf({ "maze.txt": corridor().replaceAll("\n", "\r\n") });
  const options = ["--games", "1", "--course", "maze.txt", "--replays", "out", "--submit", server.url, "--name", "Bot"];
  const { rows: [{ mean }] } = await arena(folder.path, ...options, LEFT.replace("left", "right"));
  assert.ok(mean > 0);
  assert.equal(playReplay(readJson(folder.file(`out/${readdirSync(folder.file("out"))}`))).score, mean);
  assert.partialDeepStrictEqual(await server.client().leaderboard(`league=bots&course=${course}`), [{ score: mean }]);
});

Deno.test("a bot that eats memory is stopped", { ignore: Deno.build.os !== "linux" }, async () => {
  using folder = folderOf({
    "greedy.ts": "const held = new Uint8Array(1100 * 2 ** 20).fill(1); export default () => { while (held[0]); };",
  });
  const { rows } = await arena(folder.path, "--games", "1", "--think", "5", "greedy.ts");
  assert.match(rows[0].firstFault, /more than 1024 MB/);
});

Deno.test("a bot that always hangs forfeits, and a game that could go on is stopped", async () => {
  using folder = folderOf({});
  const hangs = "echo >> starts; read line; echo left; sleep 100";
  const options = ["--course", "rush", "--minutes", "1", "--games", "5", "--think", "0.2", "--replays", "."];
  const { row } = await arena(folder.path, ...options, hangs, LEFT);
  assert.partialDeepStrictEqual(row, { [hangs]: { games: 5, faults: 5 }, [LEFT]: { games: 5, faults: 0 } });
  assert.equal(readFileSync(folder.file("starts"), "utf8"), "\n\n\n");
  const last = readdirSync(folder.path).find((name) => name.endsWith("seed-5.json"));
  assert.equal(readJson(folder.file(last)).ticks, 3600);
});

Deno.test("a match outlives a bot's crash, repeats on any number of cores, and its replays give its scores", async () => {
  using folder = folderOf({ "dice.ts": "export default ({ you }) => you.open[Math.floor(Math.random() * 2)];" });
  const args = ["--mode", "battle", "--games", "2", "--minutes", "1", "dice.ts", "read line; echo up"];
  const { rows } = await arena(folder.path, "--replays", "out", ...args);
  assert.deepEqual((await arena(folder.path, "--jobs", "1", ...args)).rows, rows);
  const scores = readdirSync(folder.file("out")).sort().map((name, seat) => {
    const replay = readJson(folder.file(`out/${name}`));
    assert.ok(replay.ticks > 1500);
    return playReplay(replay).scores[seat];
  });
  assert.partialDeepStrictEqual(rows, [{ mean: (scores[0] + scores[1]) / 2, faults: 0 }, { games: 2, faults: 2 }]);
});

testExceptOnWindows("no process outlives an arena that is interrupted or killed", async () => {
  for (const signal of ["SIGINT", "SIGKILL"]) {
    using folder = folderOf({});
    const bot = "sleep 100 & echo $$ $! > part; mv part pids; wait";
    const args = ["run", "--allow-all", join(ROOT, "tools/arena.ts"), "--think", "100", "--games", "1", bot];
    const child = new Deno.Command(Deno.execPath(), { args, env: { INIT_CWD: folder.path } }).spawn();
    await eventually(() => assert.ok(existsSync(folder.file("pids"))));
    const pids = readFileSync(folder.file("pids"), "utf8").match(/\d+/g);
    assert.ok(pids.every(isRunning));
    child.kill(signal);
    assert.ok(!(await child.status).success);
    await eventually(() => assert.ok(!pids.some(isRunning)));
  }
});

Deno.test("a site's refusal is passed on, after the ranking", async () => {
  await using server = await startServer();
  const submit = ["--submit", server.url, "--name", "Lefty", "--course", "daily-2020-01-01"];
  const { code, rows, stderr } = await arena(ROOT, "--games", "1", ...submit, LEFT);
  assert.deepEqual([code, rows.length], [1, 1]);
  assert.match(stderr, /was not submitted: .* answered 4\d\d: \w+/);
});

testWith([PYTHON, SHELL], "the manual's examples run, and put a bot in its league as one player", async () => {
  await using server = await startServer();
  const blocks = ["bots", "engine"].flatMap((page) => {
    const text = readFileSync(join(ROOT, `docs/${page}.md`), "utf8");
    return [...text.matchAll(/(?:`(\w+\.\w+)`[^`]*)?```(python|ts|sh)\n([^`]+)```/g)];
  });
  using folder = folderOf({});
  for (const name of ["bots", "lib", "tools"]) symlinkSync(join(ROOT, name), folder.file(name), "junction");
  // Fewer games than by default, to be quick. A later --games wins.
  const prelude = `deno() { shift 2; "$DENO" task --quiet --config "$CONFIG" arena --games 1 "$@"; }`;
  const env = { DENO: Deno.execPath(), CONFIG: join(ROOT, "deno.json"), INIT_CWD: folder.path, NO_COLOR: "1" };
  async function run(program, ...args) {
    const output = await new Deno.Command(program, { args, env, cwd: folder.path }).output();
    const [stdout, stderr] = [output.stdout, output.stderr].map((bytes) => new TextDecoder().decode(bytes));
    assert.ok(output.success && !stderr.includes("fault"), stderr);
    return stdout;
  }
  let printed = "";
  for (const [, name, language, code] of blocks) {
    const script = `${prelude}\n${code.replace("http://localhost:8000", server.url)}`;
    if (code.includes("--submit")) await run(SHELL.path, "-c", script);
    if (language === "sh") printed += await run(SHELL.path, "-c", script);
    else if (/^(wander|search)/.test(name)) {
      Deno.writeTextFileSync(folder.file(name), code.replace("./lib/", import.meta.resolve("../../lib/")));
    } else {
      Deno.writeTextFileSync(folder.file("example.ts"), code);
      assert.match(await run(env.DENO, "run", "-A", "--config", env.CONFIG, "example.ts"), /\d/);
    }
  }
  assert.match(printed, /^ +1 .* starter\.\w+\n.* starter\.\w+\n +3 .* wander\.py$/m);
  assert.match(printed, /^bot,games,mean,faults/m);
  assert.ok(playReplay(readJson(folder.file("run.json"))).score > 2000);
  assert.deepEqual((await server.client().leaderboard("league=bots")).map(({ name }) => name), ["Wanderer"]);
  assert.deepEqual(await server.client().leaderboard(), []);
});
