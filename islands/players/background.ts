/** What entry.ts fetches once a page is alive. */
import { startSync } from "./sync.ts";

startSync();
