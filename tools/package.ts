/** Writes dist/mazechomp.tar.gz, or the file given: the server's source, the built browser side, and their packages. */
import { Buffer } from "node:buffer";
import { mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "./build.ts";
import { tar } from "./tar.ts";

const ROOT = join(import.meta.dirname!, "..");
/** Islands are here because the server renders them too. */
const CONTENTS =
  /^(main\.ts|LICENSE|README\.md|(build|docs|islands|lib|routes|tools\/admin)(\/.*)?|tools(\/admin\.ts)?)$/;
/** What the server imports. All are plain JavaScript, which is why one package serves every system. */
const PACKAGES = ["@preact/signals", "hono", "obscenity", "preact", "preact-render-to-string", "valibot"];
const UNUSED_IN_PACKAGES = /\.map$|\.d\.[cm]?ts$|^node_modules$/;

const files = new Map<string, Uint8Array>();

/** Adds the files under a folder that `wanted` picks by their path within it. */
function addFolder(folder: string, as: string, wanted: (path: string) => boolean, within = ""): void {
  for (const entry of readdirSync(join(folder, within), { withFileTypes: true })) {
    const path = within + entry.name;
    if (entry.name.startsWith(".") || !wanted(path)) continue;
    if (entry.isDirectory()) addFolder(folder, as, wanted, `${path}/`);
    else files.set(as + path, readFileSync(join(folder, path)));
  }
}

/** Deno links packages together. The archive has plain copies side by side, since Windows may not unpack links. */
function addPackage(name: string, modules: string): void {
  if (files.has(`node_modules/${name}/package.json`)) return;
  const folder = realpathSync(join(modules, name));
  addFolder(folder, `node_modules/${name}/`, (path) => !UNUSED_IN_PACKAGES.test(path));
  const siblings = folder.slice(0, -name.length);
  const { dependencies = {} } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  for (const dependency of Object.keys(dependencies)) addPackage(dependency, siblings);
}

/** The project's settings without what building needs, and with Deno told to install nothing. */
function packagedConfig(): Uint8Array {
  const { unstable, tasks, imports, compilerOptions } = JSON.parse(readFileSync(join(ROOT, "deno.json"), "utf8"));
  const config = {
    nodeModulesDir: "manual",
    lock: false,
    unstable,
    tasks: { start: tasks.start.split("&& ").at(-1), admin: tasks.admin },
    imports: Object.fromEntries(PACKAGES.map((name) => [name, imports[name]])),
    compilerOptions,
  };
  return Buffer.from(`${JSON.stringify(config, null, 2)}\n`);
}

await build();
addFolder(ROOT, "", (path) => CONTENTS.test(path));
for (const name of PACKAGES) addPackage(name, join(ROOT, "node_modules"));
files.set("deno.json", packagedConfig());

const [target = join(ROOT, "dist/mazechomp.tar.gz")] = Deno.args;
const archive = gzipSync(tar(new Map([...files].map(([path, bytes]) => [`mazechomp/${path}`, bytes])), new Date()));
mkdirSync(dirname(target), { recursive: true });
writeFileSync(target, archive);
console.log(`Wrote ${target}: ${files.size} files, ${Math.round(archive.length / 1000)} kB.`);
