/** Servers with players and levels on them, for the pages to show. */
import { formatMaze, generateMaze } from "../../lib/mod.ts";
import type { TestServer } from "../support/server.ts";

export const HOSTILE_NAMES = ["</script><img src=x>", `"'><b id=x>&amp;`];
export const LONG_NAMES = ["WWWWWWWWWWWWWWWWWWWW", "小明".repeat(10), "عبد الرحمن بن خالد", "👩‍🚀".repeat(20)];

/** One corridor and a ghost too far behind to matter: holding right clears it. */
export function corridor(name: string, author = "Ada"): string {
  return `name: ${name}\nauthor: ${author}\n##############\n#G      P....#\n##############`;
}
export const CLEARING_RUN = { ticks: 600, inputs: "0R" };

/** Runs that stop later eat more dots, and neighbours tie. */
export async function fillBoard(server: TestServer, names: string[]): Promise<void> {
  for (const [i, name] of names.entries()) {
    await server.client().play({ name, ticks: 600 - i * 10, inputs: "0L290U30R30D30L30U30R" });
  }
}

export function numberedNames(count: number): string[] {
  return Array.from({ length: count }, (_, i) => `Player ${i + 1}`);
}

/** Publishes generated mazes under these titles, and gives their ids. */
export async function fillLevels(server: TestServer, titles: string[]): Promise<string[]> {
  const ids = [];
  for (const [seed, name] of titles.entries()) {
    ids.push(await server.client().publish(formatMaze({ ...generateMaze(seed), name, author: name })));
    server.skip(1000);
  }
  return ids;
}
