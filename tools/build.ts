/** Builds the browser side into build/, unless what is there was made from these very sources. */
import { createHash } from "node:crypto";
import { existsSync, globSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const ROOT = join(import.meta.dirname!, "..");
/** Routes and server code count too: the service worker keeps copies of pages, and must notice when they change. */
const SOURCES = ["{islands,lib,routes,static,tools}/**/*.*", "deno.lock"];

function hashSources(): string {
  const hash = createHash("sha256");
  for (const path of globSync(SOURCES, { cwd: ROOT }).sort()) hash.update(path).update(readFileSync(join(ROOT, path)));
  return hash.digest("hex").slice(0, 12);
}

/** Returns whether there was anything to do. */
export async function build(): Promise<boolean> {
  const id = hashSources();
  const manifest = join(ROOT, "build/manifest.json");
  const isFresh = (): boolean => existsSync(manifest) && JSON.parse(readFileSync(manifest, "utf8")).id === id;
  if (isFresh()) return false;
  // Two servers may start at once from one checkout. The second waits here, and then finds the work done.
  mkdirSync(join(ROOT, "build"), { recursive: true });
  using turn = await Deno.create(join(ROOT, "build/lock"));
  await turn.lock(true);
  if (isFresh()) return false;
  // Loading the bundlers takes longer than all of the above.
  const { bundle } = await import("./bundle.ts");
  await bundle(ROOT, id);
  return true;
}

if (import.meta.main && await build()) console.log("Built the browser side into build/.");
