/** Makes build/public, the files that browsers fetch, and build/manifest.json, which tells the server their names. */
import { globSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build, type InlineConfig, type Plugin, type Rolldown } from "vite";
import { CAMPAIGN, CLASSIC } from "../lib/maze/levels/mod.ts";
import type { BuildManifest } from "../lib/server/assets.ts";
import { levelCourse, pictureLink } from "../lib/ui/links.ts";
import { makeFont } from "./font.ts";
import { webManifest } from "./web-manifest.ts";

const ENTRY = "islands/entry.ts";

/** What the islands of text pages share with the game. */
const SHELL = [
  ENTRY,
  "lib/browser/api.ts",
  "lib/browser/history.ts",
  "lib/browser/input/gamepad-watch.ts",
  "lib/browser/settings.ts",
  "lib/ui/format.ts",
  "lib/ui/hydrated.ts",
  "lib/ui/links.ts",
  "lib/ui/share-button.tsx",
];

/**
 * Each group takes its modules and all that they import. Left alone, the bundler gives /play twenty scripts, whose
 * headers and separate compression weigh nine kilobytes. With these it has two, and most text pages skip the second.
 */
const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  { name: "shell", test: (id) => SHELL.some((path) => id.endsWith(`/${path}`)) },
  { name: "game", test: (id) => id.endsWith("/islands/Game.tsx") },
];

/**
 * Vite wraps each import() in a helper that fetches its imports and its CSS. Our pages name both in their HTML, which
 * is sooner; so a script must not import a stylesheet.
 */
const noPreloadHelper: Plugin = {
  name: "no-preload-helper",
  enforce: "pre",
  load: (id) => id === "\0vite/preload-helper.js" ? "export const __vitePreload = (load) => load();" : null,
};

/** Gives `import text from "./maze.txt" with { type: "text" }` the meaning that it has in Deno. */
const textImports: Plugin = {
  name: "text-imports",
  enforce: "pre",
  load: (id) =>
    id.endsWith(".txt")
      ? { code: `export default ${JSON.stringify(readFileSync(id, "utf8"))}`, moduleType: "js" }
      : null,
};

/** Gives hashed names to files that only the server's HTML refers to. */
function copyFiles(root: string, pattern: string): Plugin {
  return {
    name: "copy-files",
    buildStart() {
      for (const path of globSync(pattern, { cwd: root })) {
        const source = readFileSync(join(root, path));
        this.emitFile({ type: "asset", name: basename(path), source });
      }
    },
  };
}

const COMMON: InlineConfig = { configFile: false, publicDir: false, logLevel: "warn" };

function siteConfig(root: string, id: string): InlineConfig {
  return {
    ...COMMON,
    root,
    oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
    plugins: [textImports, noPreloadHelper, copyFiles(root, "static/icons/*")],
    build: {
      outDir: "build/public",
      // The content security policy allows no data: addresses.
      assetsInlineLimit: 0,
      modulePreload: false,
      reportCompressedSize: false,
      rolldownOptions: {
        input: [ENTRY, ...globSync("static/*.css", { cwd: root })],
        preserveEntrySignatures: false,
        output: {
          codeSplitting: { groups: CHUNKS },
          // A font holds the time at which it was made. Servers that each build one release must agree on its name.
          assetFileNames: ({ names }) => `assets/[name]-${names[0].endsWith(".otf") ? id : "[hash]"}[extname]`,
        },
      },
    },
  };
}

/** The worker is built second, because it holds the names of all the other files. */
function workerConfig(root: string, id: string): InlineConfig {
  const assets = globSync("assets/*.{js,css,svg,otf}", { cwd: join(root, "build/public") }).sort();
  const files = [
    ...assets.map((path) => `/assets/${basename(path)}`),
    ...[CLASSIC, ...CAMPAIGN].map((level) => pictureLink(levelCourse(level.id))),
  ];
  return {
    ...COMMON,
    root,
    plugins: [textImports],
    define: { BUILD: JSON.stringify({ id, files }) },
    build: {
      outDir: "build/public",
      emptyOutDir: false,
      rolldownOptions: { input: "static/service-worker.ts", output: { entryFileNames: "[name].js", format: "iife" } },
    },
  };
}

/** A chunk's address, and those of all that it imports statically. */
function withImports(chunk: Rolldown.OutputChunk, all: Rolldown.OutputChunk[], found = new Set<string>()): string[] {
  found.add(`/${chunk.fileName}`);
  for (const other of all) {
    if (chunk.imports.includes(other.fileName) && !found.has(`/${other.fileName}`)) withImports(other, all, found);
  }
  return [...found];
}

/** Vite's own manifest will not do: it has no line for an island that went into one of the groups. */
function summarise({ output }: Rolldown.RolldownOutput, root: string, id: string): BuildManifest {
  const chunks = output.filter((file) => file.type === "chunk");
  const scriptsOf = (name: string): string[] => {
    const chunk = chunks.find(({ moduleIds }) => moduleIds.some((module) => module.endsWith(`/islands/${name}`)))!;
    return withImports(chunk, chunks);
  };
  const islands = globSync("*.tsx", { cwd: join(root, "islands") }).sort();
  const assets = output.filter((file) => file.type === "asset");
  return {
    id,
    entry: scriptsOf(basename(ENTRY)),
    islands: Object.fromEntries(islands.map((name) => [basename(name, ".tsx"), scriptsOf(name)])),
    files: Object.fromEntries(assets.map(({ names, fileName }) => [basename(names[0]), `/${fileName}`])),
  };
}

function compress(folder: string): void {
  for (const name of globSync("**/*.{js,css,svg,otf,webmanifest}", { cwd: folder })) {
    const path = join(folder, name), content = readFileSync(path);
    writeFileSync(`${path}.br`, brotliCompressSync(content));
    writeFileSync(`${path}.gz`, gzipSync(content, { level: 9 }));
  }
}

export async function bundle(root: string, id: string): Promise<void> {
  const out = join(root, "build"), served = join(out, "public");
  rmSync(join(out, "manifest.json"), { force: true });
  writeFileSync(join(out, "mazechomp.otf"), makeFont(readFileSync(join(root, "static/font.txt"), "utf8")));
  const manifest = summarise(await build(siteConfig(root, id)) as Rolldown.RolldownOutput, root, id);
  writeFileSync(join(served, "app.webmanifest"), webManifest(manifest));
  await build(workerConfig(root, id));
  compress(served);
  // Written last, so that a build that was cut short is never taken for a fresh one.
  writeFileSync(join(out, "manifest.json"), JSON.stringify(manifest, null, 2));
}
