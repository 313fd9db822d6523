/**
 * A process that plays one game after another: a `Job` comes in on each line, and its `Outcome` goes out. Its input
 * closes however the arena ends, even by SIGKILL, and it then takes its bots with it.
 */
import process from "node:process";
import { createInterface } from "node:readline";
import { stopAllBots } from "./bot-process.ts";
import { play } from "./play.ts";

async function quit(): Promise<void> {
  await stopAllBots();
  process.exit();
}

process.on("exit", stopAllBots);
process.on("SIGTERM", quit);
createInterface(process.stdin)
  .on("line", async (line) => console.log(JSON.stringify(await play(JSON.parse(line)))))
  .on("close", quit);
