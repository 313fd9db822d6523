/**
 * Bundles the browser's scripts.
 *
 * Left alone, the bundler gives /play twenty scripts, whose headers and separate compression weigh nine kilobytes. So
 * a first pass finds what each island needs, and a second joins all that /play needs into two scripts: the shell,
 * which every page loads, and the game. Whatever else is imported is split as the bundler sees fit.
 *
 * The islands of matches are bundled apart, with all that a room needs in one script. So /play carries nothing for
 * them, and a room nothing of solo play. They cannot share a page with other islands.
 */
import { globSync } from "node:fs";
import { basename, join } from "node:path";
import { build, type BuildOptions, type CodeSplittingGroup, type OutputChunk, type Plugin } from "rolldown";
import type { BuildManifest } from "../../lib/server/http/assets.ts";
import { SCRIPT_TARGETS } from "./targets.ts";

/** An island that needs less than this share of the game's code has that code moved to the shell, and skips the rest. */
const SMALL_SHARE = 0.15;

const MATCH_ISLANDS = ["Room", "Together", "MatchReplay"];

/** A page fetches only the rulesets that it plays: see lib/rules/catalogue.ts. */
const NO_PRELOADED_RULES: Plugin = {
  name: "no-preloaded-rules",
  load: { filter: { id: /[/\\]rulesets[/\\]preloaded\.ts$/ }, handler: () => "export default [];" },
};

/**
 * The bundler's own helpers are a script of their own unless the shell uses one, and no option moves them. Taking a whole
 * module as a value uses one.
 */
const HELPERS_IN_SHELL: Plugin = {
  name: "helpers-in-shell",
  transform: {
    filter: { id: /[/\\]islands[/\\]entry\.ts$/ },
    handler: (code) =>
      `${code}\nimport * as wholeModule from "../lib/browser/optional.ts"; Object.freeze(wholeModule);`,
  },
};

/** `constants` are expressions that take the place of global names. */
export function scriptOptions(root: string, input: string, constants: Record<string, string> = {}): BuildOptions {
  return {
    cwd: root,
    input: join(root, input),
    platform: "browser",
    // As `import text from "./maze.txt" with { type: "text" }` means in Deno.
    moduleTypes: { ".txt": "text" },
    transform: { target: SCRIPT_TARGETS, jsx: { runtime: "automatic", importSource: "preact" }, define: constants },
    checks: { pluginTimings: false },
    onLog: (level, log, report) => report(log.code === "UNRESOLVED_IMPORT" ? "error" : level, log),
  };
}

/** The chunk that holds a module, then all that it imports statically. */
function chunksFor(path: string, chunks: OutputChunk[]): OutputChunk[] {
  const found = new Set(chunks.filter(({ moduleIds }) => moduleIds.includes(path)));
  for (const { imports } of found) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) found.add(chunk);
  }
  return [...found];
}

/** The length of each module that loading one brings in. */
function modulesFor(path: string, chunks: OutputChunk[]): Map<string, number> {
  const modules = chunksFor(path, chunks).flatMap((chunk) => Object.entries(chunk.modules));
  return new Map(modules.map(([id, { renderedLength }]) => [id, renderedLength]));
}

/** Says which modules to join, from the paths of the islands and the chunks of a first pass. */
type Grouping = (root: string, islands: string[], chunks: OutputChunk[]) => CodeSplittingGroup[];

function groupsForRoom(root: string, _islands: string[], chunks: OutputChunk[]): CodeSplittingGroup[] {
  const needs = ["islands/entry.ts", "islands/Room.tsx", "lib/rules/rulesets/together.ts"];
  const modules = new Set(needs.flatMap((path) => [...modulesFor(join(root, path), chunks).keys()]));
  return [{ name: "room", test: (id) => modules.has(id) }];
}

function groupsForPlay(root: string, islands: string[], chunks: OutputChunk[]): CodeSplittingGroup[] {
  const entry = join(root, "islands/entry.ts"), game = join(root, "islands/Game.tsx");
  const shell = new Set(modulesFor(entry, chunks).keys());
  const gameOnly = new Map([...modulesFor(game, chunks)].filter(([id]) => !shell.has(id)));
  const length = (ids: string[]): number => ids.reduce((sum, id) => sum + gameOnly.get(id)!, 0);
  const limit = SMALL_SHARE * length([...gameOnly.keys()]);
  for (const island of islands) {
    const shared = [...modulesFor(island, chunks).keys()].filter((id) => gameOnly.has(id));
    if (length(shared) < limit) shared.forEach((id) => shell.add(id));
  }
  // The shell takes its dependencies, or the bundler's own helpers would be a third script.
  return [
    { name: "shell", test: (id) => shell.has(id) },
    { name: "game", test: (id) => gameOnly.has(id), includeDependenciesRecursively: false },
  ];
}

type Scripts = Pick<BuildManifest, "entry" | "islands">;

async function bundleIslands(root: string, served: string, names: string[], groupsOf: Grouping): Promise<Scripts> {
  const inIslands = (file: string): string => join(root, "islands", file);
  const loaders = names.map((name) => `${name}: () => import("./${name}.tsx")`);

  async function pass(groups?: CodeSplittingGroup[]): Promise<OutputChunk[]> {
    const isFinal = groups !== undefined, fileNames = "assets/[name]-[hash].js";
    const { output } = await build({
      ...scriptOptions(root, "islands/entry.ts", { ISLANDS: `{ ${loaders.join(", ")} }` }),
      preserveEntrySignatures: false,
      // A constant in place weighs less than its name does in two scripts' lists of imports and exports.
      optimization: { inlineConst: { mode: "all", pass: 3 } },
      // Or importing one name from the engine would count as needing all of it.
      treeshake: { moduleSideEffects: [{ test: /[/\\]lib[/\\]mod\.ts$/, sideEffects: false }] },
      plugins: [NO_PRELOADED_RULES, HELPERS_IN_SHELL],
      write: isFinal,
      output: {
        dir: served,
        entryFileNames: fileNames,
        chunkFileNames: fileNames,
        codeSplitting: { groups },
        minify: isFinal,
        comments: false,
        topLevelVar: true,
      },
    });
    return output.filter((file) => file.type === "chunk");
  }

  const islands = names.map((name) => inIslands(`${name}.tsx`));
  const chunks = await pass(groupsOf(root, islands, await pass()));
  const addresses = (file: string): string[] =>
    chunksFor(inIslands(file), chunks).map(({ fileName }) => `/${fileName}`);
  const entry = addresses("entry.ts");
  const scriptsOf = (name: string): string[] => [...new Set([...addresses(`${name}.tsx`), ...entry])];
  return { entry, islands: Object.fromEntries(names.map((name) => [name, scriptsOf(name)])) };
}

/** Writes the scripts of all pages, and gives their addresses. */
export async function bundleScripts(root: string, served: string): Promise<Scripts> {
  const names = globSync("*.tsx", { cwd: join(root, "islands") }).map((file) => basename(file, ".tsx")).sort();
  const others = names.filter((name) => !MATCH_ISLANDS.includes(name));
  const [site, matches] = await Promise.all([
    bundleIslands(root, served, others, groupsForPlay),
    bundleIslands(root, served, MATCH_ISLANDS, groupsForRoom),
  ]);
  return { entry: site.entry, islands: { ...site.islands, ...matches.islands } };
}

/** `files` are the addresses that it keeps for use with no network. */
export async function bundleServiceWorker(root: string, served: string, id: string, files: string[]): Promise<void> {
  await build({
    ...scriptOptions(root, "static/service-worker.ts", { BUILD: JSON.stringify({ id, files }) }),
    output: { dir: served, format: "iife", minify: true, comments: false },
  });
}
