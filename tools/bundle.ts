/** Makes build/public, the files that browsers fetch, and build/manifest.json, which tells the server their names. */
import { globSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build, type InlineConfig, type Manifest, type Plugin } from "vite";
import { CAMPAIGN, CLASSIC } from "../lib/maze/levels/mod.ts";
import type { BuildManifest } from "../lib/server/assets.ts";
import { levelCourse, pictureLink } from "../lib/ui/links.ts";
import { makeFont } from "./font.ts";
import { webManifest } from "./web-manifest.ts";

const ENTRY = "islands/entry.ts";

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
        this.emitFile({ type: "asset", name: basename(path), originalFileName: path, source });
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
    plugins: [textImports, copyFiles(root, "static/icons/*")],
    build: {
      outDir: "build/public",
      manifest: true,
      // The content security policy allows no data: addresses.
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      reportCompressedSize: false,
      rolldownOptions: {
        input: [ENTRY, ...globSync("static/*.css", { cwd: root })],
        output: {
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

/** A module's address, and those of all that it imports statically. */
function withImports(manifest: Manifest, key: string, found = new Set<string>()): Set<string> {
  const { file, imports = [] } = manifest[key];
  if (found.has(`/${file}`)) return found;
  found.add(`/${file}`);
  for (const imported of imports) withImports(manifest, imported, found);
  return found;
}

function summarise(manifest: Manifest, id: string): BuildManifest {
  const summary: BuildManifest = { id, entry: [...withImports(manifest, ENTRY)], islands: {}, files: {} };
  for (const [key, { file }] of Object.entries(manifest)) {
    if (/^islands\/\w+\.tsx$/.test(key)) summary.islands[basename(key, ".tsx")] = [...withImports(manifest, key)];
    else if (/^(static|build)\//.test(key)) summary.files[basename(key)] = `/${file}`;
  }
  return summary;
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
  await build(siteConfig(root, id));
  const manifest = summarise(JSON.parse(readFileSync(join(served, ".vite/manifest.json"), "utf8")), id);
  rmSync(join(served, ".vite"), { recursive: true });
  writeFileSync(join(served, "app.webmanifest"), webManifest(manifest));
  await build(workerConfig(root, id));
  compress(served);
  // Written last, so that a build that was cut short is never taken for a fresh one.
  writeFileSync(join(out, "manifest.json"), JSON.stringify(manifest, null, 2));
}
