// Unfinished files hold the tickets' secret, so they must not outlive the command that made them.
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";

const PREFIX = ".mazechomp-partial-";
const STOP_SIGNALS = Deno.build.os === "windows"
  ? ["SIGINT", "SIGBREAK"] as const
  : ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

export interface Scratch extends Disposable {
  /** A folder that only its owner can enter. */
  path: string;
}

/**
 * A folder within `parent` that goes at the end of the block, or when the process is told to stop. One that was left
 * by a killed process goes when the next is made: a folder in use has a locked file in it.
 */
export function scratchFolder(parent: string): Scratch {
  removeAbandoned(parent);
  const path = mkdtempSync(join(parent, PREFIX));
  const lock = Deno.createSync(join(path, "lock"));
  lock.lockSync(true);

  function remove(): void {
    for (const [signal, stop] of listeners) Deno.removeSignalListener(signal, stop);
    lock.close();
    rmSync(path, { recursive: true, force: true });
  }
  const listeners = STOP_SIGNALS.map((signal) => [signal, () => Deno.exit(128 + constants.signals[signal])] as const);
  for (const [signal, stop] of listeners) Deno.addSignalListener(signal, stop);
  addEventListener("unload", remove);

  return {
    path,
    [Symbol.dispose]() {
      removeEventListener("unload", remove);
      remove();
    },
  };
}

function removeAbandoned(parent: string): void {
  for (const name of readdirSync(parent).filter((name) => name.startsWith(PREFIX))) {
    try {
      using lock = Deno.openSync(join(parent, name, "lock"), { write: true });
      if (lock.tryLockSync(true)) rmSync(join(parent, name), { recursive: true });
    } catch {
      // It is another user's, or has just gone.
    }
  }
}
