import type { Settings } from "./settings.ts";
import type { Store } from "./store/store.ts";

/** What every route can read from `c.var`. routes/_middleware.ts fills it in. */
export interface AppEnv {
  Bindings: { remoteAddr: { hostname: string } };
  Variables: {
    store: Store;
    settings: Settings;
    /** The key of the asking browser, derived from its cookie; null if it sent none. */
    browser: string | null;
    /** The scheme and host that the browser used, such as `https://example.org`. */
    origin: string;
  };
}
