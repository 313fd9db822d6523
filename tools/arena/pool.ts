/** Shares games among runners, one for each core. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Job, Outcome } from "./play.ts";

interface Runner {
  play(job: Job): Promise<Outcome>;
  close(): Promise<unknown>;
}

function startRunner(): Runner {
  const args = ["run", "--quiet", "--allow-all", join(import.meta.dirname!, "runner.ts")];
  // Detached, so that Ctrl-C does not end it before it has stopped its bots.
  const child = spawn(Deno.execPath(), args, { stdio: ["pipe", "pipe", "inherit"], detached: true, windowsHide: true });
  const exited = once(child, "exit"), lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  let isClosed = false;
  return {
    async play(job) {
      if (!isClosed) child.stdin.write(`${JSON.stringify(job)}\n`);
      const { done, value } = await lines.next();
      if (done) throw new Error("A process that was playing games has ended.");
      return JSON.parse(value);
    },
    close() {
      isClosed = true;
      child.stdin.end();
      return exited;
    },
  };
}

export class Pool {
  #runners: Runner[] = [];

  constructor(readonly size: number) {}

  /** Calls `onOutcome` as each game ends, in any order. */
  async playAll<T extends Job>(jobs: T[], onOutcome: (outcome: Outcome, job: T) => void): Promise<void> {
    while (this.#runners.length < Math.min(this.size, jobs.length)) this.#runners.push(startRunner());
    const waiting = jobs.values();
    await Promise.all(this.#runners.map(async (runner) => {
      for (const job of waiting) onOutcome(await runner.play(job), job);
    }));
  }

  /** Resolves when every bot has been stopped. */
  async close(): Promise<void> {
    await Promise.all(this.#runners.map((runner) => runner.close()));
  }
}
