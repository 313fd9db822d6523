// What a server does to its store unasked: it migrates an older one, and finishes merges and erasures that were cut
// short. Neither may keep it from listening, since a hosted instance has only seconds to start.
import { setTimeout as sleep } from "node:timers/promises";
import { backUpBeside } from "./migration/back-up.ts";
import { migrate, needsMigration } from "./migration/migrate.ts";
import { deleteOldKeys } from "./migration/steps.ts";
import { finishDepartures } from "./parts/departures.ts";
import { isImporting, upgrading, writeOnlyWhileUsable } from "./store/meta.ts";
import type { Store } from "./store/store.ts";
import { deleteExpiredMatches } from "./store/write-matches.ts";

/** A small store is done within this, and is then never seen half way. */
const WAIT_AT_START_MS = 2000;
const RETRY_MS = 3000;
const INTERVAL_MS = 60_000;

/** Ends when the server may listen, and goes on behind it. Until it has been migrated, `store` refuses every use. */
export async function startUpkeep(
  store: Store,
  storeFile: string | undefined,
  log: (line: string) => void,
  stop: AbortSignal,
): Promise<void> {
  const ownHandle = store.anotherHandle();
  const upToDate = Promise.withResolvers<void>();

  async function backUp(format: number): Promise<void> {
    const backup = storeFile && await backUpBeside(ownHandle, storeFile, format);
    if (backup) log(`Backed the store up to ${backup}.`);
  }

  async function keepUp(): Promise<void> {
    if (await needsMigration(ownHandle)) {
      store.refusal = upgrading();
      await migrate(ownHandle, { backUp, log });
    }
    store.refusal = null;
    upToDate.resolve();
    if (await isImporting(ownHandle)) return;
    await finishDepartures(ownHandle);
    await deleteOldKeys(ownHandle);
    await deleteExpiredMatches(ownHandle);
  }

  async function repeat(): Promise<void> {
    while (!stop.aborted) {
      await keepUp().catch((error) => {
        if (store.refusal) log(`The store's upgrade has stopped, and will be tried again: ${error.cause ?? error}`);
      });
      await sleep(store.refusal ? RETRY_MS : INTERVAL_MS, undefined, { signal: stop }).catch(() => {});
    }
  }

  writeOnlyWhileUsable(store);
  store.refusal = upgrading();
  repeat();
  await Promise.race([upToDate.promise, sleep(WAIT_AT_START_MS)]);
}
