/** The one script that every page loads. It sets the theme, hydrates the islands and starts the offline copy. */
import { type ComponentType, h, hydrate } from "preact";
import { load } from "../lib/browser/storage.ts";

declare global {
  interface ImportMeta {
    /** Vite replaces the call with a table of lazy imports. */
    glob<Module>(pattern: string): Record<string, () => Promise<Module>>;
  }
}

/** Long enough that downloading the offline copy never competes with the page's own start. */
const WORKER_DELAY_MS = 3000;

document.documentElement.dataset.theme = load<{ theme?: string }>("settings", {}).theme ?? "neon";

const islands = import.meta.glob<{ default: ComponentType }>("./*.tsx");

for (const root of document.querySelectorAll<HTMLElement>("[data-island]")) {
  const { island, props } = root.dataset;
  islands[`./${island}.tsx`]().then((module) => hydrate(h(module.default, JSON.parse(props!)), root));
}

// Plain HTTP has no service workers, and a browser may refuse one. Only offline play depends on it.
setTimeout(() => navigator.serviceWorker?.register("/service-worker.js").catch(() => {}), WORKER_DELAY_MS);
