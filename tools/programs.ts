import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first of these names that is on PATH. */
export function findOnPath(names: string[]): string | undefined {
  const folders = Deno.env.get("PATH")?.split(delimiter) ?? [];
  const suffix = Deno.build.os === "windows" ? ".exe" : "";
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name + suffix)));
  return candidates.find((path) => existsSync(path));
}

/** The path in an environment variable, or else the first of these names that is on PATH. */
export function findProgram(variable: string, names: string[]): string | undefined {
  const chosen = Deno.env.get(variable);
  if (chosen && !existsSync(chosen)) throw new Error(`${variable} is ${chosen}, which does not exist.`);
  return chosen || findOnPath(names);
}
