/** Moderation and backups, straight on the store that KV_PATH names. The server may be running meanwhile. */
import { existsSync } from "node:fs";
import { Refusal } from "../lib/server/refusal.ts";
import { readSettings, SetupError } from "../lib/server/settings.ts";
import { readMeta } from "../lib/server/store/meta.ts";
import { describeLocation, openStore, storeFile as fileOf } from "../lib/server/store/open.ts";
import type { Store } from "../lib/server/store/store.ts";
import { exportTo, importFrom } from "./admin/backup.ts";
import { ACTIONS, moderate, printHidden, printReports, TARGETS } from "./admin/moderate.ts";

const USAGE = `Usage: deno task admin COMMAND

  reports                        list what players have reported
  hidden                         list what is hidden
  hide run|player|level ID       take it out of sight
  restore run|player|level ID    bring back what was hidden
  erase run|player|level ID      delete it for good
  dismiss run|level ID           drop its reports and leave it as it is
  export [FILE]                  write a backup to FILE or standard output
  import [FILE]                  read a backup from FILE or standard input, into an empty store

A player is named by the ID of any of their runs. A link to a replay or a level will do as an ID.
KV_PATH says which store, as it does for the server.`;

type Command = (store: Store, storeFile?: string) => Promise<void>;

function chooseCommand([name, ...rest]: string[]): Command | undefined {
  if (name === "reports" && rest.length === 0) return printReports;
  if (name === "hidden" && rest.length === 0) return printHidden;
  if (name === "export" && rest.length <= 1) return (store, storeFile) => exportTo(store, rest[0], storeFile);
  if (name === "import" && rest.length <= 1) return (store) => importFrom(store, rest[0]);
  const action = ACTIONS.find((action) => action === name);
  const target = TARGETS.find((target) => target === rest[0]);
  if (action && target && rest.length === 2) return (store) => moderate(store, action, target, rest[1]);
}

async function run(command: Command, isImport: boolean): Promise<void> {
  const settings = readSettings(Deno.env.get);
  const storeFile = fileOf(settings);
  // Otherwise a slip in KV_PATH would make a new store, and a backup of nothing.
  if (settings.kvPath === ":memory:" || (storeFile && !isImport && !existsSync(storeFile))) {
    throw new SetupError(`There is no store in ${describeLocation(settings)}. Check KV_PATH.`);
  }
  const { store } = await openStore(settings);
  try {
    if (!isImport) await readMeta(store);
    await command(store, storeFile);
  } finally {
    store.close();
  }
}

const command = chooseCommand(Deno.args);
if (["help", "--help", "-h"].includes(Deno.args[0])) console.log(USAGE);
else if (!command) {
  console.error(USAGE);
  Deno.exit(2);
} else {
  await run(command, Deno.args[0] === "import").catch((error) => {
    // The last are the system's own errors, such as a missing file.
    if (!(error instanceof SetupError || error instanceof Refusal || error.code)) throw error;
    console.error((error.cause ?? error).message);
    Deno.exit(1);
  });
}
