/**
 * Bundles the browser's scripts.
 *
 * Left alone, the bundler gives /play twenty scripts, and each costs a request, its headers and worse compression. So
 * the modules that are always wanted together are joined: see `groupsForSite`. The rest are split as it sees fit.
 *
 * The islands of matches are bundled apart, with all that a room needs in one script. So /play carries nothing for
 * them, and a room nothing of solo play. They cannot share a page with other islands.
 */
import { createHash } from "node:crypto";
import { globSync } from "node:fs";
import { basename, join } from "node:path";
import {
  build,
  type BuildOptions,
  type ChunkingContext,
  type CodeSplittingGroup,
  type OutputChunk,
  type Plugin,
} from "rolldown";
import type { BuildManifest } from "../../lib/plumbing/http/assets.ts";
import { catalogues, readTexts } from "../../lib/plumbing/messages/current.ts";
import { SCRIPT_TARGETS } from "./targets.ts";

/** It only passes names on, so importing one of them must not count as needing the whole engine. */
const ENGINE_INDEX = /[/\\]lib[/\\]mod\.ts$/;

const MATCH_ISLANDS = ["Together", "Room", "Party", "Pad", "MatchReplay", "Quick", "QuickRoom"];
/** entry.ts can load these by itself, and the rest through `OTHER_PAGES`. */
const FIRST_ISLANDS = ["Game", "Rush", "Room"];
const OTHER_PAGES = "islands/other-pages.ts";
/** entry.ts fetches it on every page that shows no game. */
const SYNC = "islands/players/sync.ts";
/** An island is a file in a feature's folder whose name begins with a capital. */
const ISLAND_FILE = /^[A-Z]\w*\.tsx$/;

/** Messages are put in after bundling, and a script's name must change with them. */
function hashMessages(): Plugin {
  const texts = JSON.stringify([...catalogues.keys()].map((tag) => [...readTexts(tag)]));
  const hash = createHash("sha256").update(texts).digest("hex");
  return { name: "hash-messages", augmentChunkHash: () => hash };
}

/** `constants` are expressions that take the place of global names. */
export function scriptOptions(root: string, input: string, constants: Record<string, string> = {}): BuildOptions {
  return {
    cwd: root,
    input: join(root, input),
    platform: "browser",
    resolve: {
      alias: {
        "./current.ts": join(root, "lib/plumbing/messages/current.browser.ts"),
        "./english.ts": join(root, "lib/engine/english.browser.ts"),
      },
    },
    // As `import text from "./maze.txt" with { type: "text" }` means in Deno.
    moduleTypes: { ".txt": "text" },
    transform: { target: SCRIPT_TARGETS, jsx: { runtime: "automatic", importSource: "preact" }, define: constants },
    checks: { pluginTimings: false },
    onLog: (level, log, report) => report(log.code === "UNRESOLVED_IMPORT" ? "error" : level, log),
  };
}

function findIslands(root: string): string[] {
  const files = globSync("islands/*/*.tsx", { cwd: root }).filter((file) => ISLAND_FILE.test(basename(file)));
  return files.sort().map((file) => join(root, file));
}

/** The chunk that holds a module, then all that it imports statically. */
function chunksFor(path: string, chunks: OutputChunk[]): OutputChunk[] {
  const found = new Set(chunks.filter(({ moduleIds }) => moduleIds.includes(path)));
  for (const { imports } of found) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) found.add(chunk);
  }
  return [...found];
}

/** Tells the bundler to join some files, and all that they import and no earlier group has, into one script. */
function group(root: string, name: string, ...files: string[]): CodeSplittingGroup {
  const paths = files.map((file) => join(root, file));
  return { name, test: (id) => paths.includes(id) };
}

/** Files, and all that loading them brings in at once. */
function importedBy(paths: string[], context: ChunkingContext): Set<string> {
  const found = new Set(paths);
  for (const path of found) {
    if (!ENGINE_INDEX.test(path)) context.getModuleInfo(path)?.importedIds.forEach((next) => found.add(next));
  }
  return found;
}

/** Like `group`, and it also takes what `part` shares with the pages that show no game. Those can then do without `part`. */
function groupWithShared(root: string, name: string, files: string[], part: string): CodeSplittingGroup {
  let members: Set<string> | undefined;
  function findMembers(context: ChunkingContext): Set<string> {
    const showsGame = (island: string): boolean =>
      importedBy([island], context).has(join(root, "lib/plumbing/browser/loop.ts"));
    const others = findIslands(root).filter((island) => !showsGame(island));
    const shared = importedBy([join(root, part)], context).intersection(
      importedBy([...others, join(root, SYNC)], context),
    );
    return shared.union(new Set(files.map((file) => join(root, file))));
  }
  return { debugName: name, name: (id, context) => (members ??= findMembers(context)).has(id) ? name : null };
}

function groupsForRoom(root: string): CodeSplittingGroup[] {
  return [
    group(root, "room", "islands/entry.ts", "islands/together/Room.tsx", "lib/engine/rules/rulesets/together.ts"),
  ];
}

function groupsForSite(root: string): CodeSplittingGroup[] {
  const menu = [
    "assists/Assists",
    "site/DifficultyPicker",
    "site/LearnOffer",
    "rush/RushToday",
    "settings/Settings",
    "runs/TopFive",
  ].map((name) => `islands/${name}.tsx`);
  // The menu's demo and Rush both need these, and Rush must not wait for all that the menu has.
  const rushRules = ["rush/state", "rush/train/train", "masks", "day-seed", "hunter/maze-tables"].map((name) =>
    `lib/engine/rules/${name}.ts`
  );
  return [
    groupWithShared(
      root,
      "shell",
      ["islands/entry.ts", "lib/engine/maze/roll.ts"],
      "islands/play/Game.tsx",
    ),
    group(root, "game", "islands/play/Game.tsx"),
    group(root, "twists", "lib/rush/twists.ts"),
    groupWithShared(root, "site", [...menu, SYNC], "islands/play/after-play.ts"),
    group(root, "train", ...rushRules),
    group(root, "after-play", "islands/play/after-play.ts", "islands/site/Demo.tsx"),
    group(root, "rush", "islands/rush/Rush.tsx", "lib/engine/rules/rulesets/rush.ts"),
  ];
}

type Scripts = Pick<BuildManifest, "entry" | "islands">;

async function bundleIslands(
  root: string,
  served: string,
  islands: string[],
  groups: CodeSplittingGroup[],
): Promise<Scripts> {
  const nameOf = (island: string): string => basename(island, ".tsx");
  const isFirst = (island: string): boolean => FIRST_ISLANDS.includes(nameOf(island));
  const loadersOf = (some: string[]): string =>
    `{ ${some.map((island) => `${nameOf(island)}: () => import(${JSON.stringify(island)})`).join(", ")} }`;
  const fileNames = "assets/[name]-[hash].js";
  const options = scriptOptions(root, "islands/entry.ts", {
    FIRST_ISLANDS: loadersOf(islands.filter(isFirst)),
    OTHER_ISLANDS: loadersOf(islands.filter((island) => !isFirst(island))),
  });
  // A page fetches only the rulesets that it plays: see lib/engine/rules/catalogue.ts.
  const noRulesets = { "./rulesets/preloaded.ts": join(root, "lib/engine/rules/rulesets/preloaded.browser.ts") };
  const { output } = await build({
    ...options,
    resolve: { alias: { ...options.resolve?.alias, ...noRulesets } },
    // What most pages fetch late, such as the outbox, is in a room's one script from the start.
    checks: { ...options.checks, ineffectiveDynamicImport: false },
    preserveEntrySignatures: false,
    // A constant in place weighs less than its name does in two scripts' lists of imports and exports.
    optimization: { inlineConst: { mode: "all", pass: 3 } },
    treeshake: { moduleSideEffects: [{ test: ENGINE_INDEX, sideEffects: false }] },
    plugins: [hashMessages()],
    output: {
      dir: served,
      entryFileNames: fileNames,
      chunkFileNames: fileNames,
      codeSplitting: { groups },
      minify: true,
      comments: false,
      generatedCode: { symbols: false },
    },
  });

  const chunks = output.filter((file) => file.type === "chunk");
  const addresses = (path: string): string[] => chunksFor(path, chunks).map(({ fileName }) => `/${fileName}`);
  const entry = addresses(join(root, "islands/entry.ts"));
  const others = addresses(join(root, OTHER_PAGES));
  function scriptsOf(island: string): string[] {
    const loaders = isFirst(island) ? entry : [...others, ...entry];
    return [...new Set([...addresses(island), ...loaders])];
  }
  return {
    entry: [...new Set([...entry, ...others])],
    islands: Object.fromEntries(islands.map((island) => [nameOf(island), scriptsOf(island)])),
  };
}

/** Writes the scripts of all pages, and gives their addresses. */
export async function bundleScripts(root: string, served: string): Promise<Scripts> {
  const isOfMatches = (island: string): boolean => MATCH_ISLANDS.includes(basename(island, ".tsx"));
  const islands = findIslands(root);
  const [site, matches] = await Promise.all([
    bundleIslands(root, served, islands.filter((island) => !isOfMatches(island)), groupsForSite(root)),
    bundleIslands(root, served, islands.filter(isOfMatches), groupsForRoom(root)),
  ]);
  return { entry: site.entry, islands: { ...site.islands, ...matches.islands } };
}

export async function bundleServiceWorker(
  root: string,
  served: string,
  about: { id: string; fonts: Record<string, string[]> },
): Promise<void> {
  await build({
    ...scriptOptions(root, "static/service-worker.ts", { BUILD: JSON.stringify(about) }),
    output: { dir: served, format: "iife", minify: true, comments: false },
  });
}
