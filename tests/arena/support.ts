import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { runDeno, tempFolder } from "../support/server.ts";

export const LEFT = "while read line; do echo left; done";

/** A temporary folder that holds these files. */
export function folderOf(files: Record<string, string>) {
  const folder = tempFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(folder.file(name)), { recursive: true });
    writeFileSync(folder.file(name), text);
  }
  return folder;
}

/** Runs the task as if it had been typed in that folder. */
export async function arena(folder: string, ...args: string[]) {
  const result = await runDeno({ INIT_CWD: folder }, ["task", "--quiet", "arena", "--json", ...args]);
  const rows = result.stdout ? JSON.parse(result.stdout) : [];
  return { ...result, rows, row: Object.fromEntries(rows.map((row) => [row.bot, row])) };
}
